#pragma once

#include <QSettings>
#include <QStringList>

namespace slipway {

/// The newest first.
inline QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

inline void rememberFile(const QString& path) {
    constexpr qsizetype most = 10;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, most));
}

}  // namespace slipway
