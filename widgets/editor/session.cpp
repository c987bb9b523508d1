#include "widgets/editor/session.h"

#include <QFileInfo>

#include "core/document/catalog.h"
#include "core/document/kind.h"
#include "widgets/editor/save_file.h"
#include "widgets/theme/convert.h"

namespace slipway {
namespace {

/// Lets another program finish writing a catalog before it is read.
constexpr std::chrono::milliseconds catalogSettling{150};

}  // namespace

Session::Session(const Snapshot& document, QString path)
    : history_({path.isEmpty() ? "New" : "Open", document}), path_(std::move(path)) {
    connect(&runner_, &AnalysisRunner::reported, this, &Session::receive);
    connect(&runner_, &AnalysisRunner::progressed, this, &Session::progressed);
    connect(&runner_, &AnalysisRunner::failed, this, [this](const QString& cause) {
        setAnalyzing(false);
        emit analysisFailed(cause);
    });
    catalogDelay_.setSingleShot(true);
    catalogDelay_.setInterval(catalogSettling);
    connect(&catalogDelay_, &QTimer::timeout, this,
            [this] { preview_ ? catalogDelay_.start() : reloadCatalogs(); });
    connect(this, &Session::historyChanged, this, &Session::watchCatalogs);
    watchCatalogs();
    announce();
}

Session::Session(const Report& finished)
    : history_({"Open", finished.document}), requested_(finished.document) {}

void Session::preview(Snapshot document) {
    if (document == preview_) return;
    preview_ = std::move(document);
    announce();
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
    History::Step step{name.toStdString(), document};  // `document` may be the preview, which ends here.
    emit aboutToChange();
    preview_.reset();
    if (step.document->text() == history_.current()->text()) return false;
    if (savedStep_ > history_.index()) savedStep_.reset();
    history_.push(std::move(step));
    figuresByStep_.resize(history_.index());
    figuresByStep_.emplace_back();
    keepFigures();
    return true;
}

void Session::goTo(std::size_t step) {
    if (step >= history_.steps().size()) return;
    emit aboutToChange();
    preview_.reset();
    history_.goTo(step);
    readCatalogsAgain();
    emit documentReplaced();
    announce();
    emit historyChanged();
}

void Session::reloadCatalogs() {
    goTo(history_.index());
}

void Session::readCatalogsAgain() {
    if (history_.current()->catalogs.empty()) return;
    history_.replaceCurrent(edited(*history_.current(), [](Document& document) { document.loadCatalogs(); }));
}

void Session::watchCatalogs() {
    const Document& document = *history_.current();
    QStringList paths;
    for (const CatalogLink& link : document.catalogs) {
        // A file that is replaced whole is no longer watched, and one that is missing cannot be.
        const QFileInfo file(fromPath(document.folder / link.path));
        if (const QString path = file.exists() ? file.filePath() : file.path(); QFileInfo::exists(path))
            paths.append(path);
    }
    if (paths.isEmpty()) return catalogWatcher_.reset();
    paths.removeDuplicates();
    catalogWatcher_ = std::make_unique<QFileSystemWatcher>(paths);
    connect(catalogWatcher_.get(), &QFileSystemWatcher::fileChanged, &catalogDelay_,
            qOverload<>(&QTimer::start));
    connect(catalogWatcher_.get(), &QFileSystemWatcher::directoryChanged, &catalogDelay_,
            qOverload<>(&QTimer::start));
}

QString Session::displayName() const {
    if (!path_.isEmpty()) return QFileInfo(path_).fileName();
    const std::string title = history_.current()->title();
    return title.empty() ? "Untitled " + toQt(history_.current()->kind().id)
                         : toQt(title).simplified().left(40);
}

void Session::markUnsaved() {
    savedStep_.reset();
    emit historyChanged();
}

void Session::saveAs(const QString& path) {
    emit aboutToChange();
    const QFileInfo file(path);
    Snapshot saved = history_.current();
    if (const auto folder = toPath(file.absolutePath()); folder != saved->folder) {
        saved = edited(*saved, [&](Document& document) { moveToFolder(document, folder); });
    }
    saveFile(path, saved->text());
    history_.replaceCurrent(saved);
    path_ = file.absoluteFilePath();
    savedStep_ = history_.index();
    announce();
    emit historyChanged();
}

void Session::announce() {
    if (std::exchange(requested_, document()) != document()) {
        runner_.request(document());
        setAnalyzing(true);
    }
    emit documentChanged();
}

void Session::receive(const Report& report) {
    report_ = report;
    keepFigures();
    emit reportChanged();
    if (report.document != document()) return;
    if (report.alerts) {
        alerts_ = report.alerts;
        alerted_ = report.document;
        emit alertsChanged();
    }
    if (report.isComplete) setAnalyzing(false);
}

void Session::keepFigures() {
    if (report_.document == history_.current()) figuresByStep_[history_.index()] = report_.study->figures();
}

std::vector<Figure> Session::figuresBefore() const {
    if (preview_) return figuresByStep_[history_.index()];
    return history_.canUndo() ? figuresByStep_[history_.index() - 1] : std::vector<Figure>();
}

void Session::cancelAnalysis() {
    runner_.cancel();
    setAnalyzing(false);
}

void Session::setAnalyzing(bool isAnalyzing) {
    if (std::exchange(isAnalyzing_, isAnalyzing) != isAnalyzing) emit analyzingChanged();
}

}  // namespace slipway
