#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>

#include "widgets/editor/session.h"

namespace slipway {

/// A message box that shows its text as it is.
class PlainMessage final : public QMessageBox {
public:
    PlainMessage(Icon icon, const QString& title, const QString& text, StandardButtons buttons);
};

void complain(const QString& title, const QString& text);

/// Returns what `work` does. If that throws, it complains with the cause and returns false.
bool attempt(const QString& complaint, const std::function<bool()>& work);

/// Says that something was done, with a list of what was left out.
void inform(const QString& title, const QString& text, const std::vector<std::string>& notes);

/// The last row of a dialog. `verb` names the button that accepts it; without one it can only be closed.
QDialogButtonBox* makeButtons(QDialog& dialog, const QString& verb = {});

/// Where a file dialog starts: in the session's folder, or else in that of the last file that was used.
QString startFolder(const Session* session = nullptr);

/// Empty if the designer cancels. A name without an ending gets that of the filter that is chosen, and
/// `filter` gets that filter.
QString askWhereToSave(const QString& title, const QString& offered, const QString& filters,
                       QString* filter = nullptr);

/// The same, offering the session's name with `ending`.
QString askWhereToSave(const Session& session, const QString& title, const QString& ending,
                       const QString& filters, QString* filter = nullptr);

}  // namespace slipway
