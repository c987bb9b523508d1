#pragma once

#include <QObject>
#include <map>

#include "core/document/kind.h"
#include "core/grid/grid_design.h"

namespace slipway {

/// The stamps of one kind that the designer has saved. They are kept with the settings, as small designs.
class SavedStamps : public QObject {
    Q_OBJECT

public:
    /// All open designs of a kind share one.
    static SavedStamps& of(const Kind& kind);

    std::map<QString, std::shared_ptr<const GridDesign>> stamps() const;

    /// Returns the name that it got, which has a number after it if `name` was taken.
    QString add(const QString& name, const GridDesign& stamp);
    void remove(const QString& name);

signals:
    void changed();

private:
    explicit SavedStamps(const Kind& kind) : kind_(kind) {}

    QString key() const;

    const Kind& kind_;
};

}  // namespace slipway
