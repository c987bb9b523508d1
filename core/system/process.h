#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <string>

namespace slipway {

/// Call it first. It tunes the allocator, and has the standard streams pass bytes as they are.
void setUpProcess();

/// The program of that name, such as "slipway", in the folder of the one that runs.
std::filesystem::path programBeside(const std::string& name);

/// Has `program` take this one's place, with its arguments, streams and exit status. Throws
/// std::system_error.
[[noreturn]] void becomeProgram(const std::filesystem::path& program, char** arguments);

/// With success, and with no destructor run.
[[noreturn]] void endProcessNow();
/// Whatever its threads do by then. A signal handler may call it.
void endProcessAfter(std::chrono::seconds wait);

/// Of the calling thread, which cannot take it back.
void lowerThreadPriority();

/// Whether it shows on a terminal that knows the ANSI codes.
bool isAnsiTerminal(std::FILE* stream);

/// What the file of a shared library is called on each system.
struct LibraryName {
    const char* onPosix;
    const wchar_t* onWindows;
};

/// Loads the library for good. Null if it is not installed, or has no such function.
void* functionOf(LibraryName library, const char* function);

}  // namespace slipway
