#pragma once

#include <QFileDialog>
#include <QMimeData>

#include "widgets/controls/dialogs.h"
#include "widgets/editor/session.h"

namespace slipway {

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
Task<std::optional<Output>> askWhereToSave(SaveQuestion question, OutputGuard guard, Output output);

/// The files that the designer picks. Empty if they cancel.
Task<QStringList> askForFiles(QString title, QString start, QString filters,
                              QFileDialog::FileMode mode = QFileDialog::ExistingFile);
/// The same for one file, or with no filters a folder.
Task<std::filesystem::path> askForPath(QString title, QString start, QString filters = {});

/// The files of this machine that are being dragged; and those of them that are named as a PNG or an SVG is.
std::vector<std::filesystem::path> droppedFiles(const QMimeData& data);
std::vector<std::filesystem::path> droppedPictures(const QMimeData& data);

}  // namespace slipway
