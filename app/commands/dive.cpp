#include "app/commands/commands.h"

namespace slipway {

Exit runDive(const DiveCall&) {
    return Exit::Refused;
}

}  // namespace slipway
