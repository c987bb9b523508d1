#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "core/base/text.h"
#include "core/document/file_rules.h"

/// What the commands share: reading a design, and printing.
namespace slipway {

/// Its message is a whole line in a compiler's style.
struct RefusedFile : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// "path:line:column: severity: message [rule]"
std::string compilerLine(const std::string& path, const Alert& alert);

/// The result of `read`, whose Refusal becomes a RefusedFile that names `path`.
template <class Read>
auto reading(const std::string& path, const Read& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        throw RefusedFile(compilerLine(path, alertFor(refusal)));
    }
}

/// Throws RefusedFile.
Snapshot loadDesign(const std::string& path);

/// For a command that takes one kind alone.
template <class Model>
std::shared_ptr<const Model> loadDesignAs(const std::string& path, const Kind& kind) {
    const Snapshot document = loadDesign(path);
    if (&document->kind() == &kind) return std::static_pointer_cast<const Model>(document);
    throw std::runtime_error(path + " is " + withArticle(document->kind().id) + ", and this command takes " +
                             withArticle(kind.id) + ".");
}

/// With the characters that a terminal would obey spelled out as escapes.
std::string printable(std::string_view text);

// A line each, to standard output and to standard error.
void printResult(std::string_view line);
void printDiagnostic(std::string_view line);

void printJson(const json::Draft& value);

}  // namespace slipway
