#include "widgets/editor/file_dialogs.h"

#include <QRegularExpression>
#include <QUrl>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "widgets/controls/recent_files.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

QStringList endingsIn(const QString& filters) {
    static const QRegularExpression pattern(R"((\.\w+)[ )])");
    QStringList endings;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filters))
        endings.append(match.captured(1));
    return endings;
}

/// A name may have dots of its own, as "hull v1.5" has. That of a file that is there is taken as it is.
QString withEnding(const QString& name, const SaveQuestion& question, const QString& filter) {
    const auto endsIt = [&](const QString& ending) { return name.endsWith(ending, Qt::CaseInsensitive); };
    if (std::ranges::any_of(endingsIn(question.filters), endsIt) || QFileInfo(name).isFile()) return name;
    const QString ofFilter = endingsIn(filter).value(0);
    return name + (question.ending.endsWith(ofFilter) ? question.ending : ofFilter);
}

}  // namespace

QString startFolder(const Session* session) {
    if (session && !session->document()->folder.empty()) return fromPath(session->document()->folder);
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::currentPath() : QFileInfo(files.front()).path();
}

QString stemFor(const Session& session) {
    if (!session.path().empty()) {
        const QString path = fromPath(session.path());
        const QString usual = toQt(session.document()->kind().fileEnding);
        if (path.endsWith(usual, Qt::CaseInsensitive)) return path.chopped(usual.size());
        return path.endsWith(".json", Qt::CaseInsensitive) ? path.section('.', 0, -2) : path;
    }
    static const QRegularExpression gaps("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = session.displayName().toLower().split(gaps, Qt::SkipEmptyParts).join('-');
    return QDir(startFolder(&session)).filePath(session.document()->title().empty() ? "untitled" : name);
}

Task<std::optional<Output>> askWhereToSave(SaveQuestion question, OutputGuard guard, Output output) {
    const QFileInfo offered(question.stem + question.ending);
    QFileDialog dialog(dialogParent(), question.title, offered.path(), question.filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(offered.fileName());
    const bool isAccepted = co_await ask(dialog);
    if (!isAccepted) co_return std::nullopt;
    if (question.chosenFilter) *question.chosenFilter = dialog.selectedNameFilter();
    output.path = toPath(withEnding(dialog.selectedFiles().front(), question, dialog.selectedNameFilter()));

    const std::optional<WouldLoseWork> objection = guard.objectionTo(output);
    if (objection && objection->sort != output.sort) {
        complain(question.title, toQt(objection->what()) + " Choose another name.");
        co_return std::nullopt;
    }
    if (!isThere(output.path) || isSameFile(output.path, output.ownFile)) co_return output;
    output.isForced = objection.has_value();
    const QString loss = objection ? toQt(objection->what()) : fromPath(output.path) + " is there already.";
    const bool isConfirmed = co_await confirm(question.title, loss + " Replace it?", "Replace");
    co_return isConfirmed ? std::optional(output) : std::nullopt;
}

Task<QStringList> askForFiles(QString title, QString start, QString filters, QFileDialog::FileMode mode) {
    QFileDialog dialog(dialogParent(), title, start, filters);
    dialog.setFileMode(mode);
    dialog.setOption(QFileDialog::ShowDirsOnly, mode == QFileDialog::Directory);
    const bool isAccepted = co_await ask(dialog);
    co_return isAccepted ? dialog.selectedFiles() : QStringList();
}

Task<std::filesystem::path> askForPath(QString title, QString start, QString filters) {
    const QStringList paths = co_await askForFiles(
        title, start, filters, filters.isEmpty() ? QFileDialog::Directory : QFileDialog::ExistingFile);
    co_return toPath(paths.value(0));
}

std::vector<std::filesystem::path> droppedFiles(const QMimeData& data) {
    std::vector<std::filesystem::path> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) paths.push_back(toPath(url.toLocalFile()));
    }
    return paths;
}

std::vector<std::filesystem::path> droppedPictures(const QMimeData& data) {
    std::vector<std::filesystem::path> paths = droppedFiles(data);
    std::erase_if(paths, [](const std::filesystem::path& path) {
        return !hasEnding(path.string(), ".png") && !hasEnding(path.string(), ".svg");
    });
    return paths;
}

}  // namespace slipway
