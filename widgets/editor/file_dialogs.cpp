#include "widgets/editor/file_dialogs.h"

#include <QRegularExpression>
#include <QUrl>

#include "core/base/expect.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "widgets/controls/recent_files.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

QStringList endingsIn(const QString& filter) {
    static const QRegularExpression pattern(R"((\.\w+)[ )])");
    QStringList endings;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(filter))
        endings.append(match.captured(1));
    return endings;
}

bool isNamedFor(const SaveFormat& format, const QString& name) {
    return std::ranges::any_of(endingsIn(format.filter), [&](const QString& ending) {
        return name.endsWith(ending, Qt::CaseInsensitive);
    });
}

/// The one of the filter, unless the name has the ending of another.
std::size_t formatOf(const QString& name, const QString& filter, const std::vector<SaveFormat>& formats) {
    auto format = std::ranges::find(formats, filter, &SaveFormat::filter);
    if (format == formats.end()) format = formats.begin();
    const auto named =
        std::ranges::find_if(formats, [&](const SaveFormat& each) { return isNamedFor(each, name); });
    return static_cast<std::size_t>((isNamedFor(*format, name) || named == formats.end() ? format : named) -
                                    formats.begin());
}

/// Qt changes only the last ending of the name to that of the filter, and two formats may differ in the one
/// before.
void followFilter(QFileDialog& dialog, const QString& filter, const SaveQuestion& question) {
    const QString name = QFileInfo(dialog.selectedFiles().value(0)).completeBaseName();
    QString stem = name;
    for (const SaveFormat& format : question.formats) {
        const QString inner = format.ending.section('.', 0, -2);
        if (name.endsWith(inner) && !inner.isEmpty()) stem = name.chopped(inner.size());
    }
    if (stem == name && stem != QFileInfo(question.stem).fileName()) return;
    // Qt leaves the line alone while it has the focus.
    if (QWidget* focused = dialog.focusWidget()) focused->clearFocus();
    dialog.selectFile(stem + findExpected(question.formats, filter, &SaveFormat::filter).ending);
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

Task<std::optional<Output>> askWhereToSave(SaveQuestion question, OutputGuard guard) {
    const SaveFormat& first = question.formats.at(question.chosenFormat ? *question.chosenFormat : 0);
    const QFileInfo offered(question.earlier.empty() ? question.stem + first.ending
                                                     : fromPath(question.earlier));
    QStringList filters;
    for (const SaveFormat& format : question.formats) filters.append(format.filter);
    QFileDialog dialog(dialogParent(), question.title, offered.path(), filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectNameFilter(first.filter);
    dialog.selectFile(offered.fileName());
    QObject::connect(
        &dialog, &QFileDialog::filterSelected, &dialog,
        [&](const QString& filter) { followFilter(dialog, filter, question); }, Qt::QueuedConnection);
    const bool isAccepted = co_await ask(dialog);
    if (!isAccepted) co_return std::nullopt;

    const QString name = dialog.selectedFiles().front();
    const std::size_t chosen = formatOf(name, dialog.selectedNameFilter(), question.formats);
    if (question.chosenFormat) *question.chosenFormat = chosen;
    const SaveFormat& format = question.formats[chosen];
    Output output = format.output;
    // A name may have dots of its own, as "hull v1.5" has. That of a file that is there is taken as it is.
    output.path = toPath(isNamedFor(format, name) || QFileInfo(name).isFile() ? name : name + format.ending);

    const std::optional<WouldLoseWork> objection = guard.objectionTo(output);
    if (objection && objection->sort != output.sort) {
        complain(question.title, toQt(objection->what()) + " Choose another name.");
        co_return std::nullopt;
    }
    if (!isThere(output.path) || isSameFile(output.path, output.ownFile) ||
        (!objection && isSameFile(output.path, question.earlier)))
        co_return output;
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
