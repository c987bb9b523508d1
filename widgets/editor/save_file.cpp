#include "widgets/editor/save_file.h"

#include <QFileInfo>
#include <QSaveFile>
#include <stdexcept>

namespace slipway {

void saveFile(const QString& path, std::string_view bytes) {
    const auto fail = [&](const QString& cause) {
        throw std::runtime_error(QString("%1 could not be written: %2.").arg(path, cause).toStdString());
    };
    // Replacing a device or a pipe would take it from everyone.
    if (const QFileInfo there(path); there.exists() && !there.isFile()) fail("It is no regular file");

    // Without the flush, Qt 6.4 commits a small file that did not fit on the disk.
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), size) != size || !file.flush() ||
        !file.commit())
        fail(file.errorString());
}

}  // namespace slipway
