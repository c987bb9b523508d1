#pragma once

#include <QDialogButtonBox>
#include <QMessageBox>
#include <optional>

#include "core/document/output.h"
#include "widgets/editor/session.h"

namespace slipway {

/// A message box that shows its text as it is.
class PlainMessage final : public QMessageBox {
public:
    PlainMessage(Icon icon, const QString& title, const QString& text, StandardButtons buttons);
};

void complain(const QString& title, const QString& text);
/// Whether the designer goes on with something that cannot be undone. `verb` names the button that does.
bool confirm(const QString& title, const QString& text, const QString& verb);

/// Returns what `work` does. If that throws, it complains with the cause and returns false.
bool attempt(const QString& complaint, const std::function<bool()>& work);

/// A line for each of the first few, and one that counts the rest.
QString bulleted(const std::vector<std::string>& items);

/// Says that something was done, with a list of what was left out.
void inform(const QString& title, const QString& text, const std::vector<std::string>& notes);

/// The last row of a dialog. `verb` names the button that accepts it; without one it can only be closed.
QDialogButtonBox* makeButtons(QDialog& dialog, const QString& verb = {});

/// Where a file dialog starts: in the session's folder, or else in that of the last file that was used.
QString startFolder(const Session* session = nullptr);

struct SaveQuestion {
    QString title;
    QString stem;    ///< The path to offer, without an ending.
    QString ending;  ///< For a name that is typed without one, under the first filter.
    QString filters;
    QString* chosenFilter = nullptr;
};

/// The session's file without its ending, or else a path that is made from the design's title.
QString stemFor(const Session& session);

/// `output` with the path that the designer chooses. None if they cancel, or if the guard objects: a file
/// of work gives way only to another of its sort, and only once they have confirmed that.
std::optional<Output> askWhereToSave(const SaveQuestion& question, const OutputGuard& guard,
                                     Output output = {});

}  // namespace slipway
