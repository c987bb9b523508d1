#pragma once

#include <span>
#include <string_view>

namespace slipway {

/// A JSON or Lua file of `resources/` or `schemas/`, compiled into the program.
struct EmbeddedFile {
    std::string_view path;  ///< From the project's root.
    std::string_view text;
};

std::span<const EmbeddedFile> embeddedFiles();

/// Throws std::out_of_range if there is no such file.
std::string_view embeddedText(std::string_view path);

}  // namespace slipway
