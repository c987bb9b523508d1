#include "app/kinds.h"

#include "widgets/airship/ui.h"
#include "widgets/planet/ui.h"
#include "widgets/submarine/ui.h"

namespace slipway {

KindUis allKindUis() {
    static const std::array uis{airship::ui(), submarine::ui(), planet::ui()};
    return uis;
}

Kinds allKinds() {
    static const std::vector<const Kind*> kinds = kindsOf(allKindUis());
    return kinds;
}

}  // namespace slipway
