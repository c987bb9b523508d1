#include "widgets/editor/session.h"

#include <QCryptographicHash>
#include <QScopedValueRollback>

#include "core/base/read_file.h"
#include "core/base/team.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/project/catalog.h"
#include "core/system/paths.h"
#include "widgets/controls/dialogs.h"
#include "widgets/paint/convert.h"

namespace slipway {

QByteArray digestOf(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1).toHex();
}

QString displayNameOf(const Document& document, const std::filesystem::path& path) {
    if (!path.empty()) return fromPath(path.filename());
    const std::string title = document.title();
    return title.empty() ? "Untitled " + toQt(document.kind().id) : toQt(title).simplified().left(40);
}

Session::Session(const Snapshot& document, std::filesystem::path path, ProjectStore& store)
    : store_(store),
      history_(
          {path.empty() ? "New" : "Open",
           withFileName(withProject(document, store.homeIn(document->folder).project), path.filename())}),
      path_(std::move(path)) {
    if (!path_.empty()) fileDigest_ = digestOf(document->origin.source().text);
    grace_.setSingleShot(true);
    grace_.setInterval(std::chrono::milliseconds(150));
    connect(&grace_, &QTimer::timeout, this, &Session::checkedChanged);
    connect(&store, &ProjectStore::edited, this, &Session::followEdit);
    connect(&store, &ProjectStore::changed, this, &Session::followProject);
    announce();
}

Session::~Session() {
    // Some steps of an analysis cannot be interrupted, and freeing a long history takes a while too.
    runner_->cancel();
    runDetached([runner = std::move(runner_), history = std::move(history_), report = std::move(report_),
                 tried = std::move(lastTried_)] {});
}

void Session::preview(Snapshot document) {
    if (document == preview_) return;
    noteSelection();
    preview_ = std::move(document);
    announce();
    // Later, since the drag that has just ended may not have let go yet.
    if (!preview_) QTimer::singleShot(0, this, &Session::followProject);
}

void Session::commit(const QString& name, const Snapshot& document) {
    const bool isStep = push(name, document);
    announce();
    if (isStep) emit historyChanged();
}

void Session::replace(const QString& name, const Snapshot& document) {
    if (!push(name, document)) return announce();
    emit documentReplaced();
    announce();
    emit historyChanged();
}

bool Session::push(const QString& name, const Snapshot& document) {
    History::Step step{name.toStdString(),
                       withFileName(withProject(document, history_.current()->project),
                                    path_.filename())};  // `document` may be the preview, which ends here.
    emit aboutToChange();
    noteSelection();
    preview_.reset();
    if (step.document->saysTheSameAs(*history_.current())) return false;
    if (Snapshot next = step.document->following(*history_.current())) step.document = std::move(next);
    if (savedStep_ > history_.index()) savedStep_.reset();
    stepBefore_ = history_.index();
    history_.push(std::move(step));
    figuresByStep_.resize(history_.index());
    figuresByStep_.emplace_back();
    keepResults();
    return true;
}

void Session::goTo(std::size_t step) {
    if (step >= history_.steps().size()) return;
    emit aboutToChange();
    noteSelection();
    preview_.reset();
    const Home now = home();
    if (step != history_.index()) stepBefore_ = history_.index();
    history_.goTo(step);
    // The step may be from before the design was saved elsewhere, or its project was last read.
    const Snapshot& restored = history_.current();
    history_.replaceCurrent(withFileName(
        restored->folder == now.folder ? withProject(restored, now.project)
                                       : edited(*restored, [&](Document& design) { moveTo(design, now); }),
        path_.filename()));
    emit documentReplaced();
    announce();
    emit stepRestored();
    emit historyChanged();
}

void Session::noteSelection() {
    // During a preview the selection is the preview's, and the step's own has been noted.
    if (selectionNow_ && !preview_) history_.noteSelection(selectionNow_());
}

void Session::followProject() {
    if (preview_ || history_.current()->project == home().project) return;
    const QScopedValueRollback following(isFollowingProject_, true);
    goTo(history_.index());
}

void Session::followEdit(const SharedEdit& edit) {
    // One that only writes files is news like any other program's.
    if (!edit.forward.concerns) return;
    if (edit.forward.concerns(*history_.current())) {
        emit aboutToChange();
        try {
            history_.rewriteAll(edit.forward.apply);
        } catch (const std::runtime_error& obstacle) {
            // Unsaved work is in the way. Its file has changed under it, which the banner then says.
            complain("Not changed here",
                     QString("%1 stays as it is. %2").arg(displayName(), toQt(obstacle.what())));
            return;
        }
    }
    const auto isOurs = [&](const FileChange& change) {
        return change.path.filename() == path_.filename() && isSameFile(change.path, path_);
    };
    const auto change = std::ranges::find_if(edit.files, isOurs);
    if (change != edit.files.end() && change->before && change->after &&
        digestOf(*change->before) == fileDigest_)
        fileDigest_ = digestOf(*change->after);
}

AnalysisRunner::Listener Session::listenerFor(std::size_t request) {
    const Mailbox::Post post = mailbox_.sender();
    return {[this, post, request](const Report& report) {
                post([this, report, request] { receive(report, request); });
            },
            [this, post](const Progress& progress) { post([this, progress] { emit progressed(progress); }); },
            [this, post, request](const std::string& cause) {
                post([this, cause, request] {
                    failure_ = toQt(cause);
                    if (request == newestRequest_) setChecking(Checking::Failed);
                    emit analysisFailed(toQt(cause));
                });
            }};
}

void Session::markUnsaved() {
    savedStep_.reset();
    emit historyChanged();
}

bool Session::hasFileChanged() const {
    try {
        return isThere(path_) && digestOf(readFile(path_)) != fileDigest_;
    } catch (const Refusal&) {
        return true;
    }
}

void Session::setFileLost(bool isLost) {
    if (std::exchange(isFileLost_, isLost) != isLost) emit historyChanged();
}

void Session::reload(const Snapshot& document) {
    replace("Reload", document);
    fileDigest_ = digestOf(document->origin.source().text);
    savedStep_ = history_.index();
    emit historyChanged();
}

void Session::saveAs(const Output& output) {
    emit aboutToChange();

    Snapshot saved = history_.current();
    if (const auto folder = folderOf(output.path); folder != saved->folder) {
        store_.projects()->refresh();
        saved = edited(*saved, [&](Document& document) { moveTo(document, store_.homeIn(folder)); });
    }
    saved = withFileName(saved, output.path.filename());
    const std::string text = checkedText(*saved);
    outputs().write(output, text);
    isFileLost_ = false;
    fileDigest_ = digestOf(text);
    history_.replaceCurrent(saved);
    // Another proof may lie beside it there.
    if (saved->kind().proofPath && !isSameFile(path_, output.path)) requested_.reset();
    path_ = absolutePathOf(output.path);
    savedStep_ = history_.index();
    announce();
    emit historyChanged();
    emit store_.designSaved();
}

void Session::announce(Trials trials) {
    if (std::exchange(requested_, document()) != document()) {
        trials_ = trials;
        runner_->request(document(),
                         {.trials = trials,
                          .file = path_,
                          .earlier = lastTried_,
                          .previous = report_.study,
                          .threads = trials == Trials::Full ? coreCount() : 1,
                          .givesWay = true,
                          .isInDrag = preview_ != nullptr,
                          .baseline = baseline_},
                         listenerFor(++newestRequest_));
        setChecking(Checking::UnderWay);
    }
    emit documentChanged();
}

void Session::receive(const Report& report, std::size_t request) {
    report_ = report;

    keepResults();
    emit reportChanged();
    if (report.document != document()) return;
    if (report.alerts && report.alerts != alerts_) {
        alerts_ = report.alerts;
        alerted_ = report.document;
        emit alertsChanged();
    }
    if (report.isComplete && request == newestRequest_) setChecking(Checking::Done);
}

void Session::keepResults() {
    if (report_.document != history_.current()) return;
    figuresByStep_[history_.index()] = report_.study->readings();
    if (report_.study->hasTrialResult()) lastTried_ = report_.study;
}

std::vector<Reading> Session::figuresBefore() const {
    if (preview_) return figuresByStep_[history_.index()];
    return stepBefore_ ? figuresByStep_.at(*stepBefore_) : std::vector<Reading>();
}

void Session::cancelAnalysis() {
    runner_->cancel();
    if (isAnalyzing()) setChecking(Checking::Cancelled);
}

void Session::checkAgain(Trials trials) {
    requested_.reset();
    announce(trials);
}

void Session::holdTo(std::shared_ptr<const Baseline> baseline) {
    baseline_ = std::move(baseline);
    checkAgain();
}

QString Session::whyNotChecked() const {
    if (checking_ == Checking::Cancelled) return "Not checked: the analysis was cancelled.";
    return checking_ == Checking::Failed ? "Not checked. " + failure_ : "Checking…";
}

void Session::setChecking(Checking checking) {
    const Checking before = std::exchange(checking_, checking);
    if (before == checking) return;
    if (before == Checking::Done) grace_.start();
    if (!isAnalyzing()) grace_.stop();
    if (before == Checking::UnderWay || isAnalyzing()) emit analyzingChanged();
    emit checkedChanged();
}

}  // namespace slipway
