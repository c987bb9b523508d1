#include "core/airship/model/requirements.h"

#include <algorithm>

#include "core/base/expect.h"

namespace slipway::airship {

const Requirement& requirementNamed(std::string_view key) {
    return findExpected(allRequirements, key, &Requirement::key);
}

std::vector<Criterion> criteria() {
    std::vector<Criterion> all;
    for (const Requirement& requirement : allRequirements) {
        const char* rule = requirement.value == &Performance::supplyMs      ? "airship.slow-supply"
                           : requirement.value == &Performance::trimPercent ? "airship.trim"
                                                                            : "airship.requirement";
        all.push_back({requirement.key, requirement.label, requirement.unit, requirement.isMaximum, rule,
                       !requirement.advice.empty()});
    }
    return all;
}

}  // namespace slipway::airship
