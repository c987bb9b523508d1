#include "widgets/editor/save_file.h"

#include <QSaveFile>
#include <stdexcept>

namespace slipway {

void saveFile(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (file.open(QIODevice::WriteOnly) && file.write(bytes.data(), size) == size && file.commit()) return;
    throw std::runtime_error(
        QString("%1 could not be written: %2.").arg(path, file.errorString()).toStdString());
}

}  // namespace slipway
