#include "widgets/editor/dialogs.h"

#include <QApplication>
#include <QFileDialog>
#include <QRegularExpression>

#include "widgets/editor/recent_files.h"

namespace slipway {
namespace {

/// The file's name before its first dot, or one made from the design's title.
QString stemOf(const Session& session) {
    if (!session.path().isEmpty()) return QFileInfo(session.path()).baseName();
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

QString startFolder(const Session* session) {
    if (session && !session->path().isEmpty()) return QFileInfo(session->path()).path();
    const QStringList files = recentFiles();
    return files.isEmpty() ? QDir::currentPath() : QFileInfo(files.front()).path();
}

QString askWhereToSave(const Session& session, const QString& title, const QString& ending,
                       const QString& filters, QString* filter) {
    QFileDialog dialog(QApplication::activeWindow(), title, startFolder(&session), filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(stemOf(session) + ending);
    if (dialog.exec() != QDialog::Accepted) return {};
    if (filter) *filter = dialog.selectedNameFilter();
    return dialog.selectedFiles().front();
}

}  // namespace slipway
