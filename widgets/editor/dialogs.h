#pragma once

#include <QMessageBox>

#include "widgets/editor/session.h"

namespace slipway {

/// A message box that shows its text as it is.
class PlainMessage final : public QMessageBox {
public:
    PlainMessage(Icon icon, const QString& title, const QString& text, StandardButtons buttons);
};

void complain(const QString& title, const QString& text);

/// Where a file dialog starts: in the session's folder, or else in that of the last file that was used.
QString startFolder(const Session* session = nullptr);

/// Offers the session's name with `ending`. Empty if the designer cancels. `filter` gets the one chosen.
QString askWhereToSave(const Session& session, const QString& title, const QString& ending,
                       const QString& filters, QString* filter = nullptr);

}  // namespace slipway
