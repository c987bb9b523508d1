#include "widgets/grid/saved_stamps.h"

#include <QSettings>

#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "widgets/paint/convert.h"

namespace slipway {

SavedStamps& SavedStamps::of(const Kind& kind) {
    static std::map<const Kind*, std::unique_ptr<SavedStamps>> byKind;
    std::unique_ptr<SavedStamps>& saved = byKind[&kind];
    if (!saved) saved.reset(new SavedStamps(kind));
    return *saved;
}

QString SavedStamps::key() const {
    return "stamps/" + toQt(kind_.id);
}

std::map<QString, std::shared_ptr<const GridDesign>> SavedStamps::stamps() const {
    std::map<QString, std::shared_ptr<const GridDesign>> found;
    const QVariantMap texts = QSettings().value(key()).toMap();
    for (auto text = texts.begin(); text != texts.end(); ++text) {
        try {
            found[text.key()] = std::static_pointer_cast<const GridDesign>(
                readAs(kind_, json::parse(text->toString().toStdString())));
        } catch (const Refusal& refusal) {
            qWarning("The stamp %s is left out: %s", qUtf8Printable(text.key()), refusal.what());
        }
    }
    return found;
}

QString SavedStamps::add(const QString& name, const GridDesign& stamp) {
    QVariantMap texts = QSettings().value(key()).toMap();
    QString free = toQt(
        freeName(name.toStdString(), [&](const std::string& taken) { return texts.contains(toQt(taken)); }));
    texts[free] = toQt(portableText(*stamp.copy(stamp.everything())));
    QSettings().setValue(key(), texts);
    emit changed();
    return free;
}

void SavedStamps::remove(const QString& name) {
    QVariantMap texts = QSettings().value(key()).toMap();
    texts.remove(name);
    QSettings().setValue(key(), texts);
    emit changed();
}

}  // namespace slipway
