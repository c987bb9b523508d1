#include "widgets/exchange/export_target.h"

#include <QSettings>

#include "widgets/paint/convert.h"

namespace slipway {
namespace {

constexpr const char* exportProperty = "lastExport";
const QStringList exportFormatNames{"baked", "json", "plain", "tiled"};

}  // namespace

QString settingsGroupOf(const QString& topic, const std::filesystem::path& path) {
    return topic + '/' + digestOf(path.string()).toHex();
}

std::optional<ExportTarget> lastExportOf(const Session& session) {
    // After Save As it is another design, which must not replace the export of the first.
    const QStringList stored =
        (session.path().empty() ? session.property(exportProperty)
                                : QSettings().value(settingsGroupOf("exports", session.path())))
            .toStringList();
    const qsizetype format = exportFormatNames.indexOf(stored.value(0));
    if (format < 0) return std::nullopt;
    return ExportTarget{static_cast<ExportTarget::Format>(format), toPath(stored.value(1))};
}

void rememberExport(Session& session, const ExportTarget& target) {
    const QStringList stored{exportFormatNames[static_cast<qsizetype>(target.format)], fromPath(target.path)};
    session.setProperty(exportProperty, stored);
    if (!session.path().empty()) QSettings().setValue(settingsGroupOf("exports", session.path()), stored);
}

}  // namespace slipway
