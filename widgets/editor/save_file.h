#pragma once

#include <QString>
#include <string_view>

namespace slipway {

/// Replaces the file whole, or leaves it as it was and throws std::runtime_error with the cause.
void saveFile(const QString& path, std::string_view bytes);

}  // namespace slipway
