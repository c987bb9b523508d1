// The one file that knows where the sources are, so that all others compile the same in any checkout.
#include "tests/support/suite.h"

namespace slipway::test {

std::filesystem::path inProject(std::string_view path) {
    return std::filesystem::path(PROJECT_FOLDER) / path;
}

}  // namespace slipway::test
