#pragma once

#include "core/airship/airship.h"
#include "widgets/editor/form.h"
#include "widgets/editor/session.h"

namespace slipway::airship {

/// Every value of a module type. Changing one that is built in, or from a catalog file, gives the design
/// its own copy. `onNamed` hears of a type that is new, or has a new name.
Form typeForm(Session& session, const ModuleType& type,
              const std::function<void(const std::string&)>& onNamed);

/// Adds `type` to the design under a free name, which it returns.
std::string addTypeLike(Session& session, ModuleType type);

}  // namespace slipway::airship
