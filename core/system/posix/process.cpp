#include "core/system/process.h"

#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <dlfcn.h>
#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

namespace slipway {

void setUpProcess() {
#ifdef __GLIBC__
    // Analyses make and drop the same large lists again and again, which then cost no page faults, and the
    // very large ones go back to the system at once.
    mallopt(M_MMAP_THRESHOLD, 3 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

std::filesystem::path programBeside(const std::string& name) {
    return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

void becomeProgram(const std::filesystem::path& program, char** arguments) {
    execv(program.c_str(), arguments);
    throw std::system_error(errno, std::generic_category());
}

void endProcessNow() {
    std::quick_exit(EXIT_SUCCESS);
}

void endProcessAfter(std::chrono::seconds wait) {
    alarm(static_cast<unsigned>(wait.count()));
}

void lowerThreadPriority() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);  // On Linux this is the calling thread's alone.
}

bool isAnsiTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

void* functionOf(LibraryName library, const char* function) {
    void* const loaded = dlopen(library.onPosix, RTLD_LAZY);
    return loaded ? dlsym(loaded, function) : nullptr;
}

}  // namespace slipway
