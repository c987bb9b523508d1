#pragma once

#include <QString>
#include <string_view>

namespace slipway {

/// Replaces the file whole, or leaves it as it was and throws std::runtime_error with the cause.
/// It keeps the file's permissions, and writes through a symbolic link.
void saveFile(const QString& path, std::string_view bytes);

}  // namespace slipway
