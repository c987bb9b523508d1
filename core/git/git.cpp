#include "core/git/git.h"

#include <future>
#include <mutex>

#include <boost/algorithm/string/trim.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/process.hpp>
#ifdef _WIN32
#include <boost/process/windows.hpp>
#endif
#include <fmt/format.h>

#include "core/system/paths.h"

namespace slipway {

std::string runGit(const std::filesystem::path& folder, const std::vector<std::string>& arguments) {
    namespace process = boost::process;
    // A child that starts while another does would inherit its pipes.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    const boost::filesystem::path program = process::search_path("git");
    if (program.empty()) throw std::runtime_error("This needs git, which is not installed.");
    // Looking takes no lock, and starts no program that a repository's settings name as its file monitor.
    std::vector<std::string> all{"-C", folder.string(), "--no-optional-locks", "-c", "core.fsmonitor=false"};
    all.insert(all.end(), arguments.begin(), arguments.end());
    boost::asio::io_context reading;
    std::future<std::string> output;
    std::future<std::string> complaint;
    process::child git(process::exe = program, process::args = all, (process::std_in < process::null),
                       (process::std_out > output), (process::std_err > complaint),
#ifdef _WIN32
                       process::windows::create_no_window,
#endif
                       reading);
    reading.run();
    git.wait();
    if (git.exit_code() != 0) throw GitFailure(boost::trim_copy(complaint.get()));
    return output.get();
}

bool isRebasing(const std::filesystem::path& folder) {
    try {
        const std::filesystem::path state =
            boost::trim_copy(runGit(folder, {"rev-parse", "--absolute-git-dir"}));
        return std::filesystem::exists(state / "rebase-merge") ||
               std::filesystem::exists(state / "rebase-apply/rebasing");
    } catch (const std::runtime_error&) {
        return false;
    }
}

std::filesystem::path workingTreeOf(const std::filesystem::path& folder) {
    try {
        std::string top = runGit(folder, {"rev-parse", "--show-toplevel"});
        top.pop_back();  // Its line end.
        return realPathOf(top).value_or(top);
    } catch (const GitFailure& failure) {
        const std::string said = failure.what();
        throw GitFailure(fmt::format("{} is not in a git repository that can be used. Git says: {}",
                                     folder.string(), said.substr(0, said.find('\n'))));
    }
}

}  // namespace slipway
