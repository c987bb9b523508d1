#include "widgets/devices/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace slipway {

void useOwnSettings() {
    QCoreApplication::setOrganizationName("Slipway");
    QCoreApplication::setApplicationName("Slipway");
#ifdef Q_OS_WIN
    QSettings::setDefaultFormat(QSettings::IniFormat);  // The registry could not be moved, or copied.
    if (const QString moved = qEnvironmentVariable("XDG_CONFIG_HOME"); !moved.isEmpty())
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, moved);
#endif
}

QString dataFolder() {
#ifdef Q_OS_WIN
    if (const QString moved = qEnvironmentVariable("XDG_DATA_HOME"); !moved.isEmpty())
        return moved + "/Slipway";
#endif
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Slipway";
}

QString runtimeFolder() {
#ifdef Q_OS_WIN
    QDir().mkpath(dataFolder());
    return dataFolder();
#else
    return QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
#endif
}

}  // namespace slipway
