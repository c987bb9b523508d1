#include "app/commands/commands.h"
#include "app/commands/terminal.h"
#include "core/base/read_file.h"
#include "core/compare/comparison.h"

namespace slipway {

Exit runDiff(const DiffCall& call) {
    // An old version is often a copy in some other folder, and is still of the same game.
    const auto projectOf = [&](const std::string& path) {
        return Projects(allKinds(), call.project).homeIn(folderOf(path)).project->file;
    };
    const auto choiceFor = [&](const std::string& path) {
        const std::filesystem::path own = projectOf(path);
        return ProjectChoice{own.empty() ? projectOf(path == call.before ? call.after : call.before) : own,
                             call.project.isNone};
    };
    const auto analyze = [&](const std::string& path) {
        return workingOn(path, [&] { return Analysis::run(loadDesignForFigures(path, choiceFor(path))); });
    };
    const Report before = analyze(call.before);
    const Report after = analyze(call.after);
    const Comparison comparison = workingOn(call.after, [&] {
        return Comparison(before, after, call.listsEach ? Detail::Each : Detail::Summed);
    });
    for (const auto& [heading, changes] : comparison.sections()) {
        printResult(heading);
        for (const Change& change : changes) printResult("    " + change.text);
    }
    if (comparison.isEmpty()) printDiagnostic("The designs are the same.");
    return comparison.isEmpty() ? Exit::Done : Exit::Differs;
}

}  // namespace slipway
