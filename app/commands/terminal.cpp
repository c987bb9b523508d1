#include "app/commands/terminal.h"

#include <fmt/format.h>

#include "app/kinds.h"
#include "core/document/load.h"
#include "core/json/write.h"

namespace slipway {
namespace {

/// Control characters, and those that reorder the text after them.
bool isObeyed(QChar c) {
    return c.category() == QChar::Other_Control || (c >= u'\x202a' && c <= u'\x202e') ||
           (c >= u'\x2066' && c <= u'\x2069');
}

/// `spared` stays as it is.
std::string escaped(std::string_view text, QChar spared) {
    QString result;
    for (const QChar c : toQt(text)) {
        isObeyed(c)&& c != spared ? result += toQt(fmt::format("\\u{:04x}", static_cast<int>(c.unicode())))
                                  : result += c;
    }
    return result.toStdString();
}

}  // namespace

Snapshot loadDesign(const std::string& path) {
    return reading(path, [&] { return loadDocument(path, allKinds()); });
}

std::string printable(std::string_view text) {
    return escaped(text, ' ');
}

std::string compilerLine(const std::string& path, const Alert& alert) {
    const std::string place =
        alert.position ? fmt::format(":{}:{}", alert.position->line, alert.position->column) : "";
    return fmt::format("{}{}: {}: {} [{}]", path, place,
                       alert.waived ? "waived" : nameOf(alert.rule->severity), alert.message, alert.rule->id);
}

void printResult(std::string_view line) {
    fmt::print("{}\n", printable(line));
}

void printDiagnostic(std::string_view line) {
    std::fflush(stdout);
    fmt::print(stderr, "{}\n", printable(line));
}

void printJson(const json::Draft& value) {
    fmt::print("{}", escaped(json::write(value), '\n'));
}

}  // namespace slipway
