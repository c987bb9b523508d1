#pragma once

#include <vector>

#include "core/document/alert.h"

namespace slipway {

std::vector<Waiver> readWaivers(const json::Node& list);
json::Draft draftWaivers(const std::vector<Waiver>& waivers);

bool excuses(const Waiver& waiver, const Alert& alert);
bool isWaived(const Document& document, const Alert& alert);

}  // namespace slipway
