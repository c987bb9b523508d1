#pragma once

#include <QFileDialog>
#include <QMimeData>

#include "widgets/controls/dialogs.h"
#include "widgets/editor/session.h"

namespace slipway {

/// Where a file dialog starts: in the session's folder, or else in that of the last file that was used.
QString startFolder(const Session* session = nullptr);

struct SaveFormat {
    QString filter;
    QString ending;  ///< For the name that is offered, and for one that is typed without any.
    Output output;   ///< But for its path.
};

struct SaveQuestion {
    QString title;
    QString stem;  ///< The path to offer, without an ending.
    std::vector<SaveFormat> formats;
    std::size_t* chosenFormat = nullptr;  ///< At first, and afterward.
    /// Is offered in place of the stem, and is replaced without a question unless the guard objects.
    std::filesystem::path earlier;
};

/// The session's file without its ending, or else a path that is made from the design's title.
QString stemFor(const Session& session);

/// The format's output, with the path that the designer chooses. None if they cancel, or if the guard
/// objects: a file of work gives way only to another of its sort, and only once they have confirmed that.
Task<std::optional<Output>> askWhereToSave(SaveQuestion question, OutputGuard guard);

/// The files that the designer picks. Empty if they cancel.
Task<QStringList> askForFiles(QString title, QString start, QString filters,
                              QFileDialog::FileMode mode = QFileDialog::ExistingFile);
/// The same for one file, or with no filters a folder.
Task<std::filesystem::path> askForPath(QString title, QString start, QString filters = {});

/// The files of this machine that are being dragged; and those of them that are named as a PNG or an SVG is.
std::vector<std::filesystem::path> droppedFiles(const QMimeData& data);
std::vector<std::filesystem::path> droppedPictures(const QMimeData& data);

}  // namespace slipway
