#include "widgets/shell/reviewing.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSlider>
#include <QTextBrowser>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/check/file_rules.h"
#include "core/check/fixing.h"
#include "core/compare/comparison.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/standards/since.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/apply_fix.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/fleet/saving_results.h"

namespace slipway {
namespace {

/// What the page's design is compared with.
struct Compared {
    Snapshot other;
    std::shared_ptr<const Comparison> changes;
};

/// Fades the canvas from the one to the other, for as long as it lives.
QLayout* makeFader(DocumentPage& page, const Compared& compared) {
    constexpr int steps = 10;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName("Before and after");
    slider->setRange(0, steps);
    QObject::connect(slider, &QSlider::valueChanged, &page,
                     [&page, shown = page.canvas().showOther(compared.other, OtherVersion::Time::Earlier,
                                                             compared.changes)](int value) {
                         shown->opacity = 1 - 1.0 * value / steps;
                         page.canvas().update();
                     });
    slider->setValue(steps * 6 / 10);
    auto* row = new QHBoxLayout;
    addButton(*row, "Before", "Show the other version.", [slider] { slider->setValue(0); });
    row->addWidget(slider, 1);
    addButton(*row, "After", "Show the design as it is now.", [slider] { slider->setValue(steps); });
    return row;
}

void showComparison(DocumentPage& page, const Compared& compared, const QString& otherName) {
    auto* dialog = new QDialog(&page, Qt::Tool);  // Such a window leaves the editor's keys at work.
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Changes");
    // Over the panels on the right, where it hides none of the places that it points out.
    dialog->resize(290, page.height());
    dialog->move(page.window()->geometry().right() - dialog->width(), page.mapToGlobal(QPoint()).y());
    auto* list = new QListWidget;
    list->setAccessibleName("Changes");
    list->setWordWrap(true);
    list->setSpacing(2);
    for (const auto& [heading, changes] : compared.changes->sections()) {
        (new QListWidgetItem(toQt(heading), list))->setForeground(themeColors().accent);
        for (const Change& change : changes) {
            auto* item = new QListWidgetItem(toQt(change.text), list);
            if (!change.bounds.isEmpty()) item->setData(Qt::UserRole, toQt(change.bounds));
        }
    }
    QObject::connect(list, &QListWidget::currentItemChanged, &page, [&page](const QListWidgetItem* item) {
        if (!item || !item->data(Qt::UserRole).isValid()) return;
        const QRectF place = item->data(Qt::UserRole).toRectF();
        page.canvas().pointOut({{place.left(), place.top()}, {place.right(), place.bottom()}});
    });
    QObject::connect(dialog, &QDialog::finished, &page, [&page] { page.canvas().showEvidence(nullptr); });
    auto* column = new QVBoxLayout(dialog);
    // It would be out of date.
    QObject::connect(&page.session(), &Session::historyChanged, dialog, &QDialog::reject);
    QObject::connect(&page, &DocumentPage::left, dialog, &QDialog::reject);
    QLabel* since = plainLabel("Since " + otherName);
    since->setWordWrap(true);
    column->addWidget(since);
    column->addLayout(makeFader(page, compared));
    column->addWidget(list);
    column->addWidget(plainLabel("Click a change to see its place.", "muted"));
    column->addWidget(makeButtons(*dialog));
    dialog->show();
}

/// `load` runs in the background, and throws what keeps it from the other version.
Task<> compareWithVersion(DocumentPage& page, QString name, std::function<Snapshot(const Snapshot&)> load) {
    const auto compare = [load, design = page.session().document()](const Job& job) {
        const Snapshot other = load(design);
        return Compared{
            other, std::make_shared<const Comparison>(Analysis::run(other, job), Analysis::run(design, job))};
    };
    try {
        const std::optional<Compared> compared = co_await resultWithProgress("Comparing", compare);
        if (!compared) co_return;
        if (compared->changes->isEmpty())
            co_return emit page.editor().noticed("The design is the same as in " + name + '.');
        // Of another kind, there is nothing to lay over it.
        const bool isOfKind = &compared->other->kind() == page.ui().kind;
        showComparison(page, {isOfKind ? compared->other : page.session().document(), compared->changes},
                       name);
    } catch (...) {
        complainOfFailure("Cannot compare with " + name);
    }
}

}  // namespace

Task<> reportOnCurrent(Workspace& workspace) {
    DocumentPage* page = workspace.page();
    if (!page) {
        auto* fleet = qobject_cast<FleetPage*>(workspace.currentWidget());
        if (!fleet) fleet = co_await workspace.browseForFleet();
        if (fleet) fleet->report();
        co_return;
    }
    page->finishEditing();
    const Session& session = page->session();
    const TrialOrder order{
        .trials = Trials::Brief, .file = session.path(), .earlier = session.report().study};
    const DesignSource source = [design = session.document(), name = toPath(session.displayName()), order](
                                    const auto& receive, const Job& job) {
        const CheckedFile file = checkDesign(design, name, {}, order, job);
        receive(file);
        CheckTotals totals;
        totals.add(file);
        return totals;
    };
    const Task<QString> saving =
        saveReport(startFolder(&session) + "/report", source, workspace.outputs(), workspace.kinds());
    const QString path = co_await saving;
    if (!path.isEmpty()) emit page->editor().noticed("Saved " + QFileInfo(path).fileName());
}

Task<> compareWith(DocumentPage& page, std::filesystem::path path, std::vector<const Kind*> kinds) {
    page.finishEditing();
    if (path.empty())
        path = co_await askForPath("Compare with", startFolder(&page.session()), "Designs (*.json)");
    if (path.empty()) co_return;
    const auto load = [path, kinds](const Snapshot& design) {
        // Wherever the other version lies, it is of the same game.
        return readDocument(json::parse(readFile(path)), kinds,
                            {folderOf(path), design->project, design->fileName});
    };
    const Task<> comparing = compareWithVersion(page, fromPath(path.filename()), load);
    co_await comparing;
}

Task<std::shared_ptr<const Baseline>> holdToRevision(DocumentPage& page, std::string revision) {
    const auto read = [revision, design = page.session().document(),
                       projects = page.session().store().projects()](const Job& job) {
        return std::make_shared<const Baseline>(
            Since(revision, {design->folder}, *projects).baselineOf(*design, {}, job));
    };
    std::optional<std::shared_ptr<const Baseline>> baseline;
    try {
        baseline = co_await resultWithProgress("Reading the revision", read);
    } catch (...) {
        complainOfFailure("Cannot compare with " + toQt(revision));
    }
    if (baseline) page.session().holdTo(*baseline);
    co_return baseline.value_or(nullptr);
}

Task<> compareWithRevision(DocumentPage& page) {
    page.finishEditing();
    if (page.session().path().empty())
        co_return emit page.editor().noticed("This design has not been saved yet.");
    const std::optional<QString> revision = co_await askForText(
        "Compare with a git revision", "A branch, a tag or a commit. HEAD is the last one.", "HEAD");
    if (!revision || revision->isEmpty()) co_return;
    const Task<std::shared_ptr<const Baseline>> holding = holdToRevision(page, revision->toStdString());
    const std::shared_ptr<const Baseline> baseline = co_await holding;
    if (!baseline) co_return;
    const auto load = [baseline](const Snapshot&) {
        if (!baseline->report)
            throw std::runtime_error(baseline->problem.empty() ? "That revision does not have this design."
                                                               : baseline->problem);
        return baseline->report->document;
    };
    const Task<> comparing = compareWithVersion(page, *revision, load);
    co_await comparing;
}

void applySafeFixes(DocumentPage& page) {
    page.finishEditing();
    applyFix(page.editor(), {"Apply safe fixes", [](const Document& design, const Job& job) {
                                 const FixRun run = slipway::applySafeFixes(design.clone(), job);
                                 return FixResult{
                                     run.document,
                                     run.log.empty() && run.stuck.empty()
                                         ? "No alert has a fix that leaves the design's meaning alone."
                                         : run.summary()};
                             }});
}

Task<> showRules(Workspace& workspace) {
    QDialog dialog(dialogParent());
    dialog.setWindowTitle("Rules");
    dialog.resize(720, 520);
    auto* search = new QLineEdit;
    search->setAccessibleName("Find a rule");
    search->setPlaceholderText("Type to find a rule");
    auto* list = new QTextBrowser;
    list->setAccessibleName("Rules");
    const std::shared_ptr<const Project> project = workspace.currentHome().project;
    const auto fill = [&, rules = rulesOfAll(kindsOf(workspace.kinds()), *project)](const QString& wanted) {
        QString page;
        for (const Rule* rule : rules) {
            const QString summary = toQt(rule->summary).toHtmlEscaped();
            if (!(toQt(rule->id) + summary).contains(wanted, Qt::CaseInsensitive)) continue;
            const auto set = project->settings.levels.find(rule->id);
            const bool isSet = set != project->settings.levels.end();
            const std::string_view level =
                isSet ? ruleLevelNames.at(static_cast<std::size_t>(set->second)) : nameOf(rule->severity);
            const QColor color = level == "error" ? themeColors().error
                                 : level == "off" ? themeColors().muted
                                                  : themeColors().warning;
            page += QString("<p><b>%1</b> <font color='%2'>%3</font><br>%4 <font color='%5'>%6</font></p>")
                        .arg(toQt(rule->id), color.name(), toQt(level) + (isSet ? " in this project" : ""),
                             summary, themeColors().muted.name(), toQt(rule->remedy).toHtmlEscaped());
        }
        list->setHtml(page);
    };
    QObject::connect(search, &QLineEdit::textChanged, list, fill);
    fill({});
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(search);
    column->addWidget(list);
    column->addWidget(makeButtons(dialog));
    co_await ask(dialog);
}

}  // namespace slipway
