#include "core/system/process.h"

#include <cstdlib>
#include <thread>

#include <fcntl.h>
#include <io.h>

#include "core/system/windows/handle.h"

// Has the C library expand "*.json" among the arguments, which no shell does here.
extern "C" {
int _dowildcard = -1;
}

namespace slipway {
namespace {

constexpr std::size_t longestPath = 32768;

/// Ends `process` when this one ends, as by Ctrl+C, but not the programs that it starts.
void tieToThisProcess(HANDLE process) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, process);
}

}  // namespace

// The manifest makes UTF-8 the code page of the arguments and the environment.
void setUpProcess() {
    // The editor has no console of its own, and prints to that of `slipway`.
    if (GetStdHandle(STD_ERROR_HANDLE)) AttachConsole(ATTACH_PARENT_PROCESS);
    for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    AllowSetForegroundWindow(ASFW_ANY);  // For an open editor that takes this one's files.
}

std::filesystem::path programBeside(const std::string& name) {
    std::wstring own(longestPath, L'\0');
    own.resize(GetModuleFileNameW(nullptr, own.data(), static_cast<DWORD>(own.size())));
    return std::filesystem::path(own).replace_filename(name + ".exe");
}

// Windows cannot replace a process, so this one waits for the other.
void becomeProgram(const std::filesystem::path& program, char** arguments) {
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    // A double click has opened a console that nobody wants.
    if (DWORD only = 0; !arguments[1] && GetConsoleProcessList(&only, 1) == 1) {
        FreeConsole();
        start.dwFlags = 0;
    }
    std::wstring commandLine = GetCommandLineW();
    PROCESS_INFORMATION other{};
    windows::require(CreateProcessW(program.c_str(), commandLine.data(), nullptr, nullptr, TRUE, 0, nullptr,
                                    nullptr, &start, &other));
    tieToThisProcess(other.hProcess);
    WaitForSingleObject(other.hProcess, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(other.hProcess, &status);
    std::exit(static_cast<int>(status));
}

// Any other way runs the destructors of Qt's libraries, after it has killed the threads that they may wait
// for.
void endProcessNow() {
    TerminateProcess(GetCurrentProcess(), EXIT_SUCCESS);
    std::abort();
}

void endProcessAfter(std::chrono::seconds wait) {
    constexpr UINT aborted = 3;
    std::thread([wait] {
        std::this_thread::sleep_for(wait);
        TerminateProcess(GetCurrentProcess(), aborted);
    }).detach();
}

void lowerThreadPriority() {
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST);
}

bool isAnsiTerminal(std::FILE* stream) {
    HANDLE console = GetStdHandle(stream == stderr ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// Not from the current folder, which may be a stranger's project.
void* functionOf(LibraryName library, const char* function) {
    HMODULE loaded = LoadLibraryExW(library.onWindows, nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    return loaded ? reinterpret_cast<void*>(GetProcAddress(loaded, function)) : nullptr;
}

}  // namespace slipway
