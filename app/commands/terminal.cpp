#include "app/commands/terminal.h"

#include <fmt/format.h>

#include "app/arguments.h"
#include "app/kinds.h"
#include "core/base/printable.h"
#include "core/base/read_file.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/document/schema.h"
#include "core/json/write.h"
#include "core/project/catalog.h"
#include "core/system/process.h"

namespace slipway {
namespace {

bool isProgressShown = false;

}  // namespace

Snapshot loadDesign(const std::string& path, const ProjectChoice& project) {
    Projects projects(allKinds(), project);
    return loadDocument(path, projects);
}

Home homeFor(const std::string& output, const ProjectChoice& project) {
    Home home = Projects(allKinds(), project).homeIn(folderOf(output));
    home.project->requireReadable();
    return home;
}

Snapshot loadDesignForFigures(const std::string& path, const ProjectChoice& project) {
    Snapshot design = loadDesign(path, project);
    for (const CatalogFile& file : catalogFilesOf(*design)) {
        if (file.link.problem)
            printDiagnostic(fmt::format("{}: The catalog {} is not used. {}", path, quote(file.link.path),
                                        *file.link.problem));
    }
    for (const Misfit& misfit : misfitsIn(design->root(), design->kind()))
        printDiagnostic(fmt::format("{}: The value of {} is not used. {}", path,
                                    quote(misfit.path.back().key), misfit.reason));
    for (const std::string& standIn : design->standIns())
        printDiagnostic(fmt::format("{}: {}", path, standIn));
    return design;
}

void saveEdited(const Document& original, const Document& edited, const std::string& file,
                const std::string& target, bool isForced) {
    const std::string ownFile = isStream(file) ? "" : file;
    if (isSameFile(ownFile, target) && readFile(target) != original.origin.source().text)
        throw std::runtime_error(target + " was changed by another program meanwhile, and is left as it is.");
    OutputGuard(allKinds())
        .write({.path = target, .sort = FileSort::Design, .ownFile = ownFile, .isForced = isForced},
               textFor(edited, target));
}

void printResult(std::string_view line) {
    fmt::print("{}\n", printable(line));
}

void printDiagnostic(std::string_view line) {
    wipeProgress();
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", printable(line));
}

void printText(const std::string& text) {
    wipeProgress();
    fmt::print("{}", text);
}

void printJson(const json::Draft& value) {
    fmt::print("{}", printable(json::write(value), LineBreaks::Kept));
}

void finishOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw std::runtime_error("The output could not be written whole. The disk may be full.");
}

bool isTerminal(std::FILE* stream) {
    return isAnsiTerminal(stream) && environment("TERM") != "dumb";
}

bool standsForFolder(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::is_directory(path, ignored) || path.filename() == projectFileName;
}

Job jobWithProgress() {
    if (!isTerminal(stderr)) return {};
    return {.onProgress = [](const Progress& progress) {
        std::fflush(stdout);
        wipeProgress();
        fmt::print(stderr, "{}", progress.text);
        isProgressShown = true;
    }};
}

void wipeProgress() {
    if (std::exchange(isProgressShown, false)) fmt::print(stderr, "\r\033[K");
}

std::string endingOf(const std::string& output, const std::vector<std::string>& endings) {
    for (const std::string& ending : endings) {
        if (hasEnding(output, ending)) return ending;
    }
    throw std::runtime_error(
        fmt::format("The output's name must end in one of {}.", fmt::join(endings, ", ")));
}

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

void requireApplies(bool isGiven, bool applies, const std::string& flag, const std::string& use) {
    if (isGiven && !applies) throw WrongCall(fmt::format("{} is for {}.", flag, use));
}

}  // namespace slipway
