#include "app/graphical/kind_uis.h"

#include "widgets/airship/ui.h"
#include "widgets/planet/ui.h"
#include "widgets/submarine/ui.h"

namespace slipway {

KindUis allKindUis() {
    static const std::array uis{airship::ui(), submarine::ui(), planet::ui()};
    return uis;
}

}  // namespace slipway
