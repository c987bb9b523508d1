#pragma once

#include <QTreeWidget>

#include "core/sharing/impact.h"
#include "widgets/controls/background_work.h"

namespace slipway {

/// The designs that use a definition, with what a change to it does to their verdicts.
class ImpactList : public QTreeWidget {
    Q_OBJECT

public:
    ImpactList();

    /// It fills in as the designs are checked.
    void trace(const SharedEdit& edit, const std::filesystem::path& folder, Kinds kinds);
    /// False once it is known that no design has the shared definition.
    bool mayBeInUse() const { return isTracing_ || rows_.size() > overriding_; }

signals:
    /// A sentence on all of them.
    void summaryChanged(const QString& summary);
    void designChosen(const std::filesystem::path& file);

private:
    void add(const Impact& impact);
    QString summary() const;

    std::filesystem::path folder_;
    std::map<std::filesystem::path, QTreeWidgetItem*> rows_;
    bool isOfEdit_ = false;
    bool isTracing_ = false;
    std::size_t worse_ = 0;
    std::size_t better_ = 0;
    std::size_t overriding_ = 0;
    BackgroundWork work_;
};

}  // namespace slipway
