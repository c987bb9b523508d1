#include "core/merge/git_setup.h"

#include <algorithm>
#include <set>

#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/check/folder_search.h"
#include "core/git/git.h"
#include "core/json/parse.h"
#include "core/system/paths.h"
#include "core/system/process.h"

namespace slipway {

namespace {

std::string quotedForShell(const std::string& word) {
    return '\'' + boost::replace_all_copy(word, "'", R"('\'')") + '\'';
}

/// A pattern for the JSON files directly in a folder, which is given from that of the attributes.
std::string patternForFolder(const std::filesystem::path& folder) {
    std::string pattern = "/";
    for (const char letter : folder == "." ? "" : folder.generic_string() + '/') {
        // A pattern ends at a blank, and any sign would do for one.
        const bool isPlain = static_cast<unsigned char>(letter) > ' ' &&
                             std::string_view("*?[\\\"").find(letter) == std::string_view::npos;
        pattern += isPlain ? letter : '?';
    }
    return pattern + "*.json";
}

/// By their kinds' endings, and by their folders for the designs that have other names.
std::set<std::string> patternsForDesigns(const std::filesystem::path& folder, Kinds kinds, const Job& job) {
    std::set<std::string> patterns;
    for (const Kind* kind : kinds) patterns.insert(fmt::format("*{}", kind->fileEnding));
    for (const std::filesystem::path& file : jsonFilesUnder(folder)) {
        job.throwIfCancelled();
        const std::string pattern = patternForFolder(file.parent_path().lexically_relative(folder));
        const auto isNamedAs = [&](const Kind* kind) { return file.string().ends_with(kind->fileEnding); };
        if (patterns.contains(pattern) || std::ranges::any_of(kinds, isNamedAs)) continue;
        try {
            if (isMeantAsDesign(json::parse(readFile(file)), file, kinds)) patterns.insert(pattern);
        } catch (const Refusal&) {
            continue;  // It could not be merged as a design either.
        }
    }
    return patterns;
}

}  // namespace

std::vector<std::string> setUpGit(const std::filesystem::path& folder, Kinds kinds, const OutputGuard& guard,
                                  const Job& job) {
    const std::filesystem::path top = workingTreeOf(folder);
    const std::filesystem::path file = folder / ".gitattributes";
    std::string text = isThere(file) ? readFile(file) : "";
    const std::string lineEnd = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::vector<std::string> lines;
    boost::split(lines, text, boost::is_any_of("\r\n"));
    std::size_t added = 0;
    for (const std::string& pattern : patternsForDesigns(folderOf(file), kinds, job)) {
        const std::string line = pattern + " merge=slipway diff=slipway";
        if (std::ranges::count(lines, line) > 0) continue;
        if (!text.empty() && !text.ends_with('\n')) text += lineEnd;
        text += line + lineEnd;
        ++added;
    }

    // What Slipway cannot take, such as JSON that is no design, is merged and compared by lines.
    const std::string program = quotedForShell(slashed(programBeside("slipway")));
    const std::vector<std::pair<const char*, std::string>> settings{
        {"merge.slipway.name", "Slipway designs, by tile and by record"},
        {"merge.slipway.driver",
         program + " merge %O %A %B -o %A --as=%P; status=$?; test $status -le 1 && exit $status; "
                   "git merge-file -L ours -L base -L theirs %A %O %B"},
        {"diff.slipway.command",
         "f() { " + program +
             R"( git-diff -- "$@" || diff -u -L "a/$1" -L "b/$1" -- "$2" "$5"; true; }; f)"}};
    for (const auto& [key, value] : settings) runGit(top, {"config", "--local", key, value});
    if (added > 0) guard.write({.path = file, .ownFile = file}, text);
    return {added > 0
                ? fmt::format("Added {} to {}. Commit it.", countOf(added, "line"), tidied(file).string())
                : tidied(file).string() + " names all designs already.",
            "Git now merges and compares designs with Slipway in this clone. Each other clone needs the same "
            "set-up once."};
}

}  // namespace slipway
