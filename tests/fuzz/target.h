#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include <unistd.h>

#include "core/base/refusal.h"

namespace slipway::fuzz {

/// Each target defines this. It may throw Refusal, and nothing else.
void tryInput(const std::string& input);

inline void require(bool holds, const char* claim) {
    if (holds) return;
    std::fprintf(stderr, "Not true: %s\n", claim);
    std::abort();
}

/// For readers that take a path. The file is in a folder of this process's own.
inline std::filesystem::path asFile(const std::string& name, const std::string& content) {
    const std::filesystem::path folder = "scratch-" + std::to_string(getpid());
    std::filesystem::create_directory(folder);
    std::ofstream(folder / name, std::ios::binary) << content;
    return folder / name;
}

}  // namespace slipway::fuzz

#define SLIPWAY_FUZZ_TARGET                                                             \
    extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) { \
        try {                                                                           \
            slipway::fuzz::tryInput({reinterpret_cast<const char*>(data), size});       \
        } catch (const slipway::Refusal&) {                                             \
        }                                                                               \
        return 0;                                                                       \
    }
