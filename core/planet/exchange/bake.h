#pragma once

#include "core/exchange/baker.h"

namespace slipway::planet {

void bake(const Study& study, const Baker& baker, json::Draft& root);

}  // namespace slipway::planet
