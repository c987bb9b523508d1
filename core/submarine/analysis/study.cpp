#include "core/submarine/analysis/study.h"

namespace slipway::submarine {

SubmarineStudy::SubmarineStudy(std::shared_ptr<const Submarine> design)
    : boat(std::move(design)), hull(std::make_shared<const Hull>(*boat)), floating(*boat, *hull) {}

SubmarineStudy::SubmarineStudy(const SubmarineStudy& other, Flooding flooded)
    : boat(other.boat), hull(other.hull), flooding(std::move(flooded)), floating(*boat, *hull, flooding) {}

std::shared_ptr<const SubmarineStudy> SubmarineStudy::completed(const Job& job,
                                                                const Listener& onElastic) const {
    const auto study = std::make_shared<SubmarineStudy>(*this);
    study->collapse = collapseOf(*hull, flooding, job, [&](const Elastic& solved) {
        study->elastic = std::make_shared<const Elastic>(solved);
        if (onElastic) onElastic(std::make_shared<const SubmarineStudy>(*study));
    });
    if (study->collapse) study->weakSpot = weakSpotOf(*hull, flooding, *study->collapse);
    study->isComplete = true;
    return study;
}

}  // namespace slipway::submarine
