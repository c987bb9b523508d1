#pragma once

#include <cstdio>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/base/text.h"
#include "core/check/file_rules.h"
#include "core/document/output.h"
#include "core/results/results.h"
#include "core/standards/projects.h"

/// What the commands share: reading a design, minding the output, and printing.
namespace slipway {

/// Its message is a whole line in a compiler's style.
struct RefusedFile : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The result of `work`. If it refuses the file, runs out of memory or breaks down, that becomes a
/// RefusedFile that names `path`.
template <class Work>
auto workingOn(const std::string& path, const Work& work) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw RefusedFile(compilerLine(path, alertFor(refusal)));
    } catch (const std::runtime_error&) {
        throw;  // About the call or the output, and not the file.
    } catch (const std::exception& failure) {
        throw RefusedFile(compilerLine(path, alertFor(refusalFor(failure))));
    }
}

Snapshot loadDesign(const std::string& path, const ProjectChoice& project);
/// Of a design that is about to be written to that file. Throws Refusal if its project cannot be read.
Home homeFor(const std::string& output, const ProjectChoice& project);
/// For a command that prints no alerts. It says what stands in for the definitions that are missing.
Snapshot loadDesignForFigures(const std::string& path, const ProjectChoice& project);

/// For a command that takes one kind alone.
template <class Model>
std::shared_ptr<const Model> loadDesignAs(const std::string& path, const ProjectChoice& project,
                                          const Kind& kind) {
    const Snapshot document = loadDesignForFigures(path, project);
    if (&document->kind() == &kind) return std::static_pointer_cast<const Model>(document);
    throw std::runtime_error(path + " is " + withArticle(document->kind().id) + ", and this command takes " +
                             withArticle(kind.id) + ".");
}

/// Writes a design that was read from `file` and then edited. `target` may be that file, unless it has
/// changed.
void saveEdited(const Document& original, const Document& edited, const std::string& file,
                const std::string& target, bool isForced);

// A line each, to standard output and to standard error.
void printResult(std::string_view line);
void printDiagnostic(std::string_view line);

/// To standard output, as it is.
void printText(const std::string& text);
void printJson(const json::Draft& value);

/// Throws std::runtime_error unless all that was printed has reached standard output.
void finishOutput();

bool isTerminal(std::FILE* stream);

/// True for a folder, and for a project file.
bool standsForFolder(const std::filesystem::path& path);
/// Empty for a variable that is not set.
std::string_view environment(const char* name);

/// Keeps one line of progress on standard error while that is a terminal. Whatever else is printed wipes it.
Job jobWithProgress();
void wipeProgress();

/// The one of `endings` that the name has, whatever its case. Throws std::runtime_error if none.
std::string endingOf(const std::string& output, const std::vector<std::string>& endings);

/// Throws WrongCall if `flag` was given where it does not apply. `use` says what it is for.
void requireApplies(bool isGiven, bool applies, const std::string& flag, const std::string& use);

}  // namespace slipway
