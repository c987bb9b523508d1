#include "tests/designer/every_kind.h"

#include "app/graphical/kind_uis.h"
#include "app/kinds.h"
#include "core/check/file_rules.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "tests/support/keepsakes.h"
#include "tests/support/suite.h"

namespace slipway::test {
namespace {

/// Without what a trial adds, which depends on the edits that came before, or comes later.
std::string findingsOf(const Study& study, const Alerts& alerts, const Study& untried) {
    std::vector<Reading> readings = study.readings(Figure::Listing::OnRequest);
    std::erase_if(readings, [&](const Reading& reading) {
        const std::string why = untried.read(*reading.figure).words();
        return why == "not flown" || why == "not dived" || why == "not studied";
    });
    json::Draft summary = draftOf(readings);
    study.addDetails(summary, {});
    std::string text = json::write(summary);
    for (const Alert& alert : alerts) {
        if (!ruleNamed(alert.rule, allKinds()).isOfTrial)
            text += std::to_string(alert.position->line) + ' ' + alert.message + '\n';
    }
    return text;
}

}  // namespace

void verifyFresh(Designer& designer) {
    designer.settle();
    const Session& session = designer.session();
    const std::string text = checkedText(*session.document());
    const Snapshot reopened =
        readAs(session.document()->kind(), json::parse(text), session.document()->folder);
    QCOMPARE(reopened->text(), text);
    // The designer may cancel an analysis.
    if (!session.report().isComplete || session.report().document != session.document()) return;
    const Report fresh = Analysis::runForVerdict(reopened, {});
    // The window plans each alert's fixes, which can add to its message.
    Alerts planned = *fresh.alerts;
    std::ranges::for_each(planned, &Alert::planFixes);
    QCOMPARE(findingsOf(*session.report().study, session.alerts(), *fresh.study),
             findingsOf(*fresh.study, planned, *fresh.study));
}

void addKinds() {
    QTest::addColumn<int>("kind");
    for (int i = 0; const Kind* kind : allKinds()) QTest::newRow(kind->id.data()) << i++;
}

const KindUi& currentUi() {
    QFETCH(int, kind);
    return allKindUis()[static_cast<std::size_t>(kind)];
}

std::string openKeepsake(Designer& designer, std::string_view kindId) {
    designer.write("kept.json", keepsakeOf(kindId));
    designer.open("kept.json");
    return designer.text();
}

}  // namespace slipway::test
