#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>
#include <optional>
#include <string>
#include <vector>

#include "core/document/output.h"
#include "widgets/controls/task.h"

namespace slipway {

/// The window that dialogs stand over. It outlasts any of them.
QWidget* dialogParent();

/// Shows a modal dialog, and returns whether it was accepted once it has closed.
Task<bool> ask(QDialog& dialog);
/// No larger than the screen.
void showOnScreen(QDialog& dialog);

enum class TextLines { One, Many };
/// Without the spaces around it. None if the designer cancels.
Task<std::optional<QString>> askForText(QString title, QString question, QString text = {},
                                        TextLines lines = TextLines::One);

Task<std::optional<QColor>> askForColor(QString title, QColor initial, bool hasAlpha = false);

/// A message box that shows its text as it is.
class PlainMessage final : public QMessageBox {
public:
    PlainMessage(Icon icon, const QString& title, const QString& text, StandardButtons buttons);
};

Task<> complain(QString title, QString text);
/// With the cause of the exception that is being handled, unless that says that the command was cancelled.
void complainOfFailure(const QString& complaint);
/// Whether the designer goes on with something that cannot be undone. `verb` names the button that does.
Task<bool> confirm(QString title, QString text, QString verb);

/// A line for each of the first few, and one that counts the rest.
QString bulleted(const std::vector<std::string>& items);

/// Says that something was done, with a list of what was left out.
Task<> inform(QString title, QString text, std::vector<std::string> notes);

/// The last row of a dialog. `verb` names the button that accepts it; without one it can only be closed.
QDialogButtonBox* makeButtons(QDialog& dialog, const QString& verb = {});

}  // namespace slipway
