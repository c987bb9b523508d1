#pragma once

namespace slipway {

/// Call it first. Analyses make and drop the same large lists again and again, which then cost no page
/// faults, and the very large ones go back to the system at once.
void tuneAllocator();

}  // namespace slipway
