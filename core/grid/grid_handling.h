#pragma once

#include "core/document/grouping.h"

namespace slipway {

const Handling& gridHandling();

}  // namespace slipway
