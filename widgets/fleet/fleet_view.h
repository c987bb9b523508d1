#pragma once

#include <QWidget>

#include "widgets/fleet/fleet_table.h"

namespace slipway {

/// Another way to look at a fleet than its table.
class FleetView : public QWidget {
    Q_OBJECT

public:
    /// `entries` are those that the filter lets through. They last only for the call.
    virtual void present(const std::vector<const FleetEntry*>& entries) = 0;
    /// Its own CSV, with paths from `folder`, or empty while that is not ready. None if the table's serves.
    virtual std::optional<std::string> sheet(const std::filesystem::path& /*folder*/) const {
        return std::nullopt;
    }

signals:
    /// The rule and the element are those of an alert to go to, or empty.
    void chosen(const std::filesystem::path& file, const std::string& rule, const std::string& element);
    /// It has to be presented its entries again.
    void outdated();
};

/// One figure against another.
FleetView* makePlotView(Kinds kinds);

/// Every waiver, with its reason.
FleetView* makeWaiversView(const std::filesystem::path& folder);

}  // namespace slipway
