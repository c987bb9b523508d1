#include "core/document/document.h"

#include "core/json/write.h"

namespace slipway {

std::string Document::text() const {
    return json::write(draft());
}

}  // namespace slipway
