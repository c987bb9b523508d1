// The window must not call a design sound before it knows, nor apply a fix that harms it unasked.

#include <QLabel>
#include <QTest>
#include <QToolButton>
#include <QTreeView>

#include "core/airship/model/airship.h"
#include "core/planet/model/planet.h"
#include "tests/designer/designer.h"
#include "tests/support/suite.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/paint/convert.h"
#include "widgets/panels/alerts_panel.h"

namespace slipway {
namespace {

using test::Designer;

const std::string cloudShip =
    R"({"format": "slipway.airship", "width": 9, "height": 9, "catalogs": ["types.json"],
    "modules": [{"type": "cloud", "x": 4, "y": 4}]})";

std::string cloudCatalog(int mass) {
    return R"({"types": {"cloud": {"w": 1, "h": 1, "lift": 5, "mass": )" + std::to_string(mass) + "}}}";
}

class VerdictWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aCancelledAnalysisIsNotNoAlerts() {
        Designer designer;
        designer.push("New planet");
        Session& session = designer.session();
        const AlertsPanel& panel = designer.page().alerts();
        QVERIFY(panel.notice().startsWith("No alerts"));

        const QToolButton& errors = designer.find<QToolButton>("Errors");

        // Large enough that no part of its analysis is done before it is cancelled.
        session.edit<planet::Planet>("Edit", [](planet::Planet& design) {
            design.gravity.y = -20;
            for (int i = 0; i < 100'000; ++i) design.vertices.append({"spare" + std::to_string(i)});
        });
        session.cancelAnalysis();
        QVERIFY(panel.notice().startsWith("Not checked"));
        QVERIFY(!designer.find<QLabel>("Thrust / gravity").isEnabled());
        QVERIFY(!errors.isVisible());

        designer.push("Not checked");
        QVERIFY(designer.alerts().contains("planet.weak-thrust"));
        QVERIFY(designer.find<QLabel>("Thrust / gravity").isEnabled());
    }

    void whatFollowsIsFoldedUnderItsCause() {
        Designer designer;
        designer.push("New submarine");
        designer.keys({"E"});
        designer.click(test::on(9, 6));
        const std::vector<ListedAlert>& rows = designer.page().alerts().rows();
        QCOMPARE(rows.size(), 1U);
        designer.fix("submarine.hole", rows.front().buttons.size() - 1);
        QCOMPARE(std::ssize(rows), designer.alerts().size());
        QCOMPARE(rows.back().buttons.size(), 1U);
        QCOMPARE(rows.back().buttons.front().caption, "Waive…");
    }

    void aFixWithACostSaysItAndThenWaitsForAnotherClick() {
        Designer designer;
        designer.write(
            "ship.json",
            R"({"format": "slipway.airship", "width": 20, "height": 9, "requirements": {"cost": 15},
            "modules": [{"type": "armor", "x": 9, "y": 6}]})");
        designer.open("ship.json");
        const ListedAlert* row = nullptr;
        const auto isAdvised = [&] {
            return !(row = &designer.page().alerts().rows().front())->notes.isEmpty();
        };
        QTRY_VERIFY(isAdvised());
        QVERIFY(row->notes.front().contains("Cost must be at most 15"));
        QCOMPARE(row->buttons.front().caption, "Add lift anyway");
        designer.fix("airship.too-heavy");
        QVERIFY(designer.alerts().contains("airship.requirement"));

        // Before the advice has come, the first click brings it.
        designer.session().goTo(0);
        designer.settle();
        const bool wasAdvised = isAdvised();
        designer.fix("airship.too-heavy");
        QCOMPARE(designer.session().history().index(), wasAdvised ? 1U : 0U);
    }

    void aLostCatalogCanBePointedTo() {
        Designer designer;
        designer.write("ship.json", cloudShip);
        designer.write("other.json", cloudCatalog(1));
        designer.open("ship.json");
        const std::vector<ListedAlert::Button> buttons = designer.page().alerts().rows().front().buttons;
        const auto button = std::ranges::find(buttons, "Point to the file…", &ListedAlert::Button::caption);
        designer.expectFileDialog("other.json");
        designer.fix("file.catalog", static_cast<std::size_t>(button - buttons.begin()));
        QCOMPARE(designer.session().document()->catalogs.at(0).path, "other.json");
        QVERIFY(!designer.alerts().contains("airship.unknown-type"));
    }

    void theFleetViewFollowsACatalog() {
        Designer designer;
        designer.write("ship.json", cloudShip);
        designer.write("types.json", cloudCatalog(1));
        designer.window.workspace().open(toPath(designer.folder.path()));
        const QAbstractItemModel& table = *designer.find<QTreeView>("Designs").model();
        const auto verdict = [&] { return table.index(0, FleetTable::Standing).data().toString(); };
        QTRY_COMPARE(verdict(), "Warns");
        QTRY_VERIFY(!dynamic_cast<FleetPage&>(*designer.window.workspace().currentWidget()).isChecking());
        designer.write("types.json", cloudCatalog(9));
        QTRY_COMPARE(verdict(), "Fails");
    }

    void theBoundsAreDraggedOnTheCanvas() {
        Designer designer;
        designer.push("New planet");
        designer.keys({"S"});
        Box terrain;
        for (const planet::Vertex& vertex : designer.model<planet::Planet>().vertices)
            terrain.include(vertex.position);
        const Vec2 handle{terrain.min.x, terrain.max.y + 18 / designer.page().canvas().camera().zoom};
        designer.drag(handle, handle + Vec2{2, 0});
        QCOMPARE(designer.model<planet::Planet>().bounds.left, terrain.min.x + 2);
        designer.fill("Left", "");
        QVERIFY(!designer.model<planet::Planet>().bounds.left);
    }
};

SLIPWAY_SUITE(VerdictWindowTest);

}  // namespace
}  // namespace slipway

#include "verdict_window_test.moc"
