#pragma once

#include <memory>
#include <vector>

#include "core/document/analysis.h"
#include "core/submarine/floating.h"

namespace slipway::submarine {

/// All that is worked out about one boat.
class SubmarineStudy final : public Study {
public:
    explicit SubmarineStudy(std::shared_ptr<const Submarine> design);

    std::vector<Figure> figures() const override;
    json::Draft summary(const SummaryOptions& options) const override;

    std::shared_ptr<const Submarine> boat;
    std::shared_ptr<const Hull> hull;
    Floating floating;
};

}  // namespace slipway::submarine
