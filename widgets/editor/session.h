#pragma once

#include <QObject>
#include <QTimer>
#include <any>
#include <optional>
#include <set>
#include <vector>

#include "core/check/analysis_runner.h"
#include "core/document/history.h"
#include "core/document/output.h"
#include "widgets/controls/background_work.h"
#include "widgets/editor/project_store.h"

namespace slipway {

/// Tells the contents of files apart.
QByteArray digestOf(std::string_view bytes);

/// The file's name, or for a design with no file its title.
QString displayNameOf(const Document& document, const std::filesystem::path& path);

/// One open document: its history, its file, and the latest that the analysis says of it.
class Session : public QObject {
    Q_OBJECT

public:
    /// `path` is empty for a document that has no file yet.
    Session(const Snapshot& document, std::filesystem::path path, ProjectStore& store);

    /// It does not wait for the analysis.
    ~Session() override;
    /// What is shown: the preview during a drag, and otherwise the current step.
    const Snapshot& document() const { return preview_ ? preview_ : history_.current(); }
    const History& history() const { return history_; }
    bool isPreviewing() const { return preview_ != nullptr; }

    /// Shows and analyzes `document` without making it a step. Null ends the preview.
    void preview(Snapshot document);

    /// Makes `document` one undo step, unless it says what the current one says. Ends any preview.
    void commit(const QString& name, const Snapshot& document);

    /// The same for a change that the editor did not make itself, such as a fix.
    void replace(const QString& name, const Snapshot& document);

    /// Commits the result of calling `change` on a copy of the current step.
    template <class Model, class Change>
    void edit(const QString& name, const Change& change) {
        commit(name, edited(dynamic_cast<const Model&>(*history_.current()), change));
    }

    /// Each step remembers what `get` gives as it is left, for `stepRestored` to bring back.
    void trackSelection(std::function<std::any()> get) { selectionNow_ = std::move(get); }
    void goTo(std::size_t step);

    ProjectStore& store() const { return store_; }
    /// Its folder, and its project as that is now.
    Home home() const { return store_.homeIn(history_.current()->folder); }
    /// During the signals of a change: whether it is only of the files that the design uses.
    bool isFollowingProject() const { return isFollowingProject_; }
    /// For a change to a project or a catalog that is made from here, which Undo then takes back in its turn.
    ProjectStore::Author asAuthor() const { return {this, history_.index()}; }
    /// The definitions whose changes the designer has said are for everyone.
    std::set<std::pair<const CatalogSection*, std::string>> sharedByChoice;

    /// For all that is written of this design, or from it.
    const OutputGuard& outputs() const { return store_.outputs(); }
    const std::filesystem::path& path() const { return path_; }
    QString displayName() const { return displayNameOf(*history_.current(), path_); }
    bool isModified() const { return savedStep_ != history_.index(); }

    /// For work that no file holds yet, such as an import.
    void markUnsaved();

    /// Of the file as the designer knows it: as it was opened or saved, or as they chose to replace it.
    const QByteArray& fileDigest() const { return fileDigest_; }
    void setFileDigest(QByteArray digest) { fileDigest_ = std::move(digest); }

    /// True if the file is there and holds anything else.
    bool hasFileChanged() const;
    /// The file is gone or broken, so that even an unmodified design has no good copy there.
    void setFileLost(bool isLost);
    /// Modified, or without its file.
    bool holdsOnlyCopy() const { return isModified() || isFileLost_; }

    /// Takes what the file now says as the saved state. It is a step, so the designer can go back.
    void reload(const Snapshot& document);

    /// Throws std::runtime_error, and then stays modified.
    void saveAs(const Output& output);

    /// Its study may be of a slightly earlier snapshot than `document()`, and is null at first.
    const Report& report() const { return report_; }

    /// The last that were found. Their fixes apply only while `alertsAreCurrent()`.
    const Alerts& alerts() const { return *alerts_; }
    bool alertsAreCurrent() const { return alerted_ == history_.current() && !preview_; }

    enum class Checking { Done, UnderWay, Cancelled, Failed };
    Checking checking() const { return checking_; }
    bool isAnalyzing() const { return checking_ == Checking::UnderWay; }
    /// False while the alerts may not be all that the design has. An analysis gets a moment first, so that
    /// nothing flickers at each edit.
    bool isChecked() const {
        return checking_ == Checking::Done || (isAnalyzing() && alerted_ && grace_.isActive());
    }
    /// True if the study is of another state of the design, and that is to be shown.
    bool isStudyStale() const {
        return report_.document != document() && !isChecked() && !(preview_ && isAnalyzing());
    }
    /// A sentence, for while it is not checked.
    QString whyNotChecked() const;
    void cancelAnalysis();
    void checkAgain(Trials trials = Trials::Brief);
    /// From now on its alerts include the regressions from that.
    void holdTo(std::shared_ptr<const Baseline> baseline);

    /// The rules have run, and a trial that may add alerts is under way. Any edit goes back to brief ones.
    bool isTrying() const { return checking_ == Checking::Done && report_.awaitsTrial; }
    Trials trials() const { return trials_; }
    /// How long the analysis last took to bring its first results.
    std::chrono::milliseconds lastWait() const { return runner_->lastWait(); }

    /// The figures as they were before the last edit or undo. Empty if they are not known.
    std::vector<Reading> figuresBefore() const;

signals:
    /// The history is about to change, which no drag may outlive.
    void aboutToChange();

    /// Comes before `documentChanged` if the editor did not make the change, so its indices may be wrong.
    void documentReplaced();
    void documentChanged();
    /// After `documentChanged`, once undo or redo has made an earlier step current.
    void stepRestored();
    void historyChanged();

    void reportChanged();
    void alertsChanged();
    void analyzingChanged();
    /// What `isChecked` or `whyNotChecked` says may have changed.
    void checkedChanged();
    void progressed(const slipway::Progress& progress);
    void analysisFailed(const QString& cause);

private:
    bool push(const QString& name, const Snapshot& document);
    void receive(const Report& report, std::size_t request);
    void noteSelection();
    void announce(Trials trials = Trials::Brief);
    /// Only those of the current step: a drag that is cancelled must leave nothing behind.
    void keepResults();
    void setChecking(Checking checking);

    void followProject();
    void followEdit(const SharedEdit& edit);
    AnalysisRunner::Listener listenerFor(std::size_t request);

    ProjectStore& store_;
    History history_;
    Snapshot preview_;
    bool isFollowingProject_ = false;
    std::function<std::any()> selectionNow_;
    std::filesystem::path path_;

    bool isFileLost_ = false;
    QByteArray fileDigest_;
    std::optional<std::size_t> savedStep_ = 0;
    std::vector<std::vector<Reading>> figuresByStep_{1};
    std::optional<std::size_t> stepBefore_;  ///< Which the last edit, undo or redo has left.

    Snapshot requested_;
    /// Only the newest ends the check. An earlier one may be of the same snapshot, and report after it is
    /// made.
    std::size_t newestRequest_ = 0;
    Trials trials_ = Trials::Brief;
    std::shared_ptr<const Study> lastTried_;
    std::shared_ptr<const Baseline> baseline_;
    Report report_;
    Snapshot alerted_;
    std::shared_ptr<const Alerts> alerts_ = std::make_shared<const Alerts>();
    Checking checking_ = Checking::Done;
    QString failure_;
    QTimer grace_;

    Mailbox mailbox_;
    std::shared_ptr<AnalysisRunner> runner_ = std::make_shared<AnalysisRunner>();
};

}  // namespace slipway
