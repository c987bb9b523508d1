#pragma once

#include <memory>
#include <vector>

#include "core/document/analysis.h"
#include "core/planet/level.h"

namespace slipway::planet {

class PlanetStudy final : public Study {
public:
    explicit PlanetStudy(const Planet& planet) : level(std::make_shared<const Level>(planet)) {}

    std::vector<Figure> figures() const override;
    json::Draft summary(const SummaryOptions& options) const override;

    std::shared_ptr<const Level> level;
};

}  // namespace slipway::planet
