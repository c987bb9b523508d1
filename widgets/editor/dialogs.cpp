#include "widgets/editor/dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>

#include "widgets/editor/recent_files.h"

namespace slipway {
namespace {

/// The file's name before its first dot, or one made from the design's title.
QString stemOf(const Session& session) {
    if (!session.path().isEmpty()) return QFileInfo(session.path()).baseName();
    if (session.document()->title().empty()) return "untitled";
    static const QRegularExpression gaps("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    return session.displayName().toLower().split(gaps, Qt::SkipEmptyParts).join('-');
}

}  // namespace

PlainMessage::PlainMessage(Icon icon, const QString& title, const QString& text, StandardButtons buttons)
    : QMessageBox(icon, title, text, buttons, QApplication::activeWindow()) {
    setTextFormat(Qt::PlainText);
}

void complain(const QString& title, const QString& text) {
    PlainMessage(QMessageBox::Warning, title, text, QMessageBox::Ok).exec();
}

bool attempt(const QString& complaint, const std::function<bool()>& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        complain(complaint, complaint + ".\n\n" + QString::fromStdString(refusal.withPosition()));
    } catch (const std::exception& error) {
        complain(complaint, complaint + ".\n\n" + QString::fromStdString(error.what()));
    }
    return false;
}

void inform(const QString& title, const QString& text, const std::vector<std::string>& notes) {
    constexpr qsizetype mostShown = 8;
    QStringList lines;
    for (const std::string& note : notes) lines.append("• " + QString::fromStdString(note));
    PlainMessage message(QMessageBox::Information, title,
                         (text + "\n\n" + lines.mid(0, mostShown).join('\n')).trimmed(), QMessageBox::Ok);
    if (lines.size() > mostShown) message.setDetailedText(lines.join('\n'));
    message.exec();
}

QDialogButtonBox* makeButtons(QDialog& dialog, const QString& verb) {
    auto* buttons = new QDialogButtonBox(verb.isEmpty() ? QDialogButtonBox::Close
                                                        : QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    if (!verb.isEmpty()) buttons->button(QDialogButtonBox::Ok)->setText(verb);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QString startFolder(const Session* session) {
    if (session && !session->path().isEmpty()) return QFileInfo(session->path()).path();
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::currentPath() : QFileInfo(files.front()).path();
}

QString askWhereToSave(const QString& title, const QString& offered, const QString& filters,
                       QString* filter) {
    const QFileInfo file(offered);
    QFileDialog dialog(QApplication::activeWindow(), title, file.path(), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(file.completeSuffix());
    dialog.selectFile(file.fileName());
    QObject::connect(&dialog, &QFileDialog::filterSelected, [&](const QString& chosen) {
        if (chosen.contains("*.")) dialog.setDefaultSuffix(chosen.section("*.", -1).chopped(1));
    });
    if (dialog.exec() != QDialog::Accepted) return {};
    if (filter) *filter = dialog.selectedNameFilter();
    return dialog.selectedFiles().front();
}

QString askWhereToSave(const Session& session, const QString& title, const QString& ending,
                       const QString& filters, QString* filter) {
    return askWhereToSave(title, QDir(startFolder(&session)).filePath(stemOf(session) + ending), filters,
                          filter);
}

}  // namespace slipway
