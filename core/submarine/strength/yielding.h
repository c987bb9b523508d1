#pragma once

#include "core/submarine/strength/frame.h"

namespace slipway::submarine {

/// How an elastic, perfectly plastic member answers a deformation.
struct Response {
    Triple forces{};
    Matrix3 tangent{};
    Triple elasticPart{};  ///< Of the deformation. The rest is permanent.
    double energy = 0;     ///< J that it stores and absorbs. The forces are its gradient.
};

/// `deformation` counts from the shape in which the member is at rest. It yields where its `usage` is 1.
Response responseOf(const Member& member, const Triple& deformation);

}  // namespace slipway::submarine
