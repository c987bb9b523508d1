#pragma once

#include "core/document/document.h"
#include "core/model/alert.h"

namespace slipway {

/// The first that names an alert, or null.
const Waiver* waiverOf(const Document& document, const Alert& alert);
/// Sets `waived` on each alert that one excuses.
void markWaived(const Document& document, Alerts& alerts);

inline const Rule unusedWaiver{"file.unused-waiver", Severity::Warning, "A waiver matches no alert.",
                               "Remove it."};

/// `alerts` are all that the document raises, with those marked that are waived.
Alerts checkWaivers(const Document& document, const Alerts& alerts);

}  // namespace slipway
