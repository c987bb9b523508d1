#include "app/commands/terminal.h"

#include <fmt/format.h>
#include <unistd.h>

#include "app/arguments.h"
#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/document/load.h"
#include "core/json/write.h"
#include "widgets/exchange/printable.h"

namespace slipway {
namespace {

bool isProgressShown = false;

}  // namespace

Snapshot loadDesign(const std::string& path) {
    return loadDocument(path, allKinds());
}

Snapshot loadDesignForFigures(const std::string& path) {
    Snapshot design = loadDesign(path);
    for (const CatalogLink& link : design->catalogs) {
        if (link.problem)
            printDiagnostic(
                fmt::format("{}: The catalog {} is not used. {}", path, quote(link.path), *link.problem));
    }
    for (const std::string& standIn : design->standIns())
        printDiagnostic(fmt::format("{}: {}", path, standIn));
    return design;
}

void printResult(std::string_view line) {
    fmt::print("{}\n", printable(line).toStdString());
}

void printDiagnostic(std::string_view line) {
    wipeProgress();
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", printable(line).toStdString());
}

void printJson(const json::Draft& value) {
    fmt::print("{}", printable(json::write(value), LineBreaks::Kept).toStdString());
}

void finishOutput() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw std::runtime_error("The output could not be written whole. The disk may be full.");
}

bool isTerminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0 && qgetenv("TERM") != "dumb";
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

QString endingOf(const std::string& output, const QStringList& endings) {
    for (const QString& ending : endings) {
        if (toQt(output).endsWith(ending, Qt::CaseInsensitive)) return ending;
    }
    throw std::runtime_error("The output's name must end in one of " + endings.join(", ").toStdString() +
                             ".");
}

void requireApplies(bool isGiven, bool applies, const std::string& flag, const std::string& use) {
    if (isGiven && !applies) throw WrongCall(fmt::format("{} is for {}.", flag, use));
}

}  // namespace slipway
