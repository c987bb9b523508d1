#include <QAbstractButton>
#include <QMessageBox>

#include "app/kinds.h"
#include "core/json/write.h"
#include "tests/designer/every_kind.h"
#include "tests/support/designs.h"
#include "widgets/paint/picture.h"
#include "widgets/panels/alerts_panel.h"

namespace slipway {
namespace {

using test::addKinds;
using test::currentUi;
using test::Designer;
using test::verifyFresh;

class EditingTest : public QObject {
    Q_OBJECT

private slots:
    void afterUndoAndRedoAllIsAsIfFreshlyOpened_data() { addKinds(); }
    void afterUndoAndRedoAllIsAsIfFreshlyOpened() {
        const KindUi& ui = currentUi();
        Designer designer;
        designer.window.workspace().add(starterOf(*ui.kind));
        designer.settle();
        for (const char* keys : {"Ctrl+A", "Right", "Ctrl+A", "Del"}) designer.keys({keys});
        QCOMPARE(designer.session().history().index(), 2U);
        for (const char* keys : {"Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "Ctrl+Z"}) {
            designer.keys({keys});
            QVERIFY(designer.session().alertsAreCurrent());
            verifyFresh(designer);
            designer.awaitTrial();
            const Report report =
                Analysis::run(test::read<Document>(*ui.kind, designer.text()), {}, {},
                              {.trials = Trials::Brief, .earlier = designer.session().report().study});
            const std::unique_ptr<Scene> fresh = ui.makeScene(report.document);
            fresh->showStudy(report.study);
            QCOMPARE(Picture(designer.page().editor().scene()).image(400), Picture(*fresh).image(400));
        }
    }

    void aFixIsOneStepAndAStaleOneDoesNothing() {
        Designer designer;
        designer.write("a.json",
                       "{\"format\": \"slipway.airship\", \"width\": 9, \"height\": 9, \"modules\": "
                       "[{\"type\": \"ladde\", \"x\": 1, \"y\": 1}]}");
        designer.open("a.json");
        designer.fix("airship.unknown-type");
        QCOMPARE(designer.session().history().index(), 1U);
        designer.keys(QKeySequence::Undo);
        QCOMPARE(designer.text(), designer.read("a.json"));

        // The module goes, and the fix for it is clicked before the list has heard of that.
        designer.page().editor().selectAll();
        designer.page().editor().deleteSelection();
        const Snapshot emptied = designer.session().document();
        designer.page().alerts().fixCurrent();
        QVERIFY(designer.session().document() == emptied);
    }

    void anyDragCanBeInterrupted_data() { addKinds(); }
    void anyDragCanBeInterrupted() {
        const KindUi& ui = currentUi();
        const Snapshot design = starterOf(*ui.kind);
        const Box bounds = ui.makeScene(design)->bounds();
        Designer designer;
        Workspace& workspace = designer.window.workspace();
        const std::array<std::function<void(DocumentPage&)>, 4> interruptions{
            [&](DocumentPage& page) { page.session().goTo(0); },
            [&](DocumentPage&) { workspace.setCurrentIndex(0); },
            [&](DocumentPage&) { workspace.close(*workspace.add(design)); },
            [&](DocumentPage& page) { page.session().reload(design); }};
        for (qsizetype tool = 0, tools = 1; tool < tools; ++tool) {
            DocumentPage& page = *workspace.add(design);
            tools = page.editor().toolActions().size();
            const auto begin = [&] {
                workspace.setCurrentWidget(&page);
                page.editor().toolActions()[tool]->trigger();
                page.editor().press({.at = bounds.center(), .pixel = 0.05, .button = Qt::LeftButton});
                page.editor().move(Pointer{.at = lerp(bounds.center(), bounds.min, 0.4), .pixel = 0.05});
            };
            for (const auto& interrupt : interruptions) {
                begin();
                interrupt(page);
                QVERIFY(!page.editor().drag() && !page.session().isPreviewing());
                page.editor().release({.at = bounds.min, .button = Qt::LeftButton});
                page.session().goTo(0);
                QCOMPARE(page.session().document()->text(), design->text());
            }
            begin();
            designer.otherwise = [](QDialog& dialog) {
                auto* question = dynamic_cast<QMessageBox*>(&dialog);
                question ? question->button(QMessageBox::Discard)->click() : dialog.reject();
            };
            const QPointer<DocumentPage> closed = &page;
            workspace.close(page);
            designer.settle();
            QVERIFY(!closed);
        }
    }

    void aTrialCanBeInterrupted_data() { addKinds(); }
    void aTrialCanBeInterrupted() {
        const Snapshot design = starterOf(*currentUi().kind);
        Designer designer;
        designer.window.workspace().add(design);
        designer.settle();
        designer.fill("Name", "Edited");
        designer.keys({"F5"});
        QVERIFY(designer.page().editor().isPlaying());
        designer.keys(QKeySequence::Undo);
        QVERIFY(!designer.page().editor().isPlaying());
        designer.keys({"F5"});
        designer.window.workspace().add(design);
        designer.keys({"Ctrl+W"});
        QCOMPARE(designer.text(), design->text());
        designer.keys({"Ctrl+W"});
        QVERIFY(designer.window.workspace().pages().empty());
    }

    void aTabsCrossDoesNotCloseItUnderACommand() {
        Designer designer;
        designer.push("New airship");
        designer.find<QAbstractButton>("Close").click();
        designer.saveAs("kept.json");
        QCOMPARE(designer.read("kept.json"), designer.text());
    }

    void noKeyHasTwoMeaningsAtOnce_data() { addKinds(); }
    void noKeyHasTwoMeaningsAtOnce() {
        Designer designer;
        designer.window.workspace().add(starterOf(*currentUi().kind));
        designer.settle();
        for (const bool isPlaying : {false, true}) {
            QCOMPARE(designer.page().editor().isPlaying(), isPlaying);
            std::map<QKeySequence, QString> meanings;
            for (const QAction* action : designer.window.findChildren<QAction*>() +
                                             designer.page().editor().findChildren<QAction*>()) {
                for (const QKeySequence& key :
                     action->isEnabled() ? action->shortcuts() : QList<QKeySequence>())
                    QCOMPARE(meanings.try_emplace(key, action->text()).first->second, action->text());
            }
            designer.keys(Qt::Key_F5);
        }
    }
};

SLIPWAY_SUITE(EditingTest);

}  // namespace
}  // namespace slipway

#include "editing_test.moc"
