#include <boost/algorithm/string.hpp>
#include <fmt/format.h>

#include "app/command_table.h"
#include "app/reference/reference.h"
#include "core/base/version.h"

namespace slipway {
namespace {

std::string roff(std::string text) {
    boost::replace_all(text, "\\", "\\e");
    boost::replace_all(text, "-", "\\-");
    boost::replace_all(text, "'", "\\(aq");
    return "\\&" + text;
}

std::string entry(const std::string& label, const std::string& help) {
    return fmt::format(".TP\n{}\n{}.\n", label, roff(help));
}

std::string labelOf(const Parameter& option) {
    std::string label;
    for (const std::string& spelling : option.spellings())
        label += fmt::format("{}\\fB{}\\fR", label.empty() ? "" : ", ", roff(spelling));
    return option.valueName.empty() ? label : fmt::format("{} \\fI{}\\fR", label, roff(option.valueName));
}

std::string pageOf(const std::string& call, const std::string& summary, const Syntax& syntax) {
    const std::string name = boost::replace_all_copy(call, " ", "-");
    std::string page = fmt::format(
        ".TH {} 1 \"\" \"Slipway {}\" \"Slipway manual\"\n.nh\n.ad l\n.SH NAME\n{} \\- {}\n.SH SYNOPSIS\n"
        "\\fB{}\\fR {}\n.SH OPTIONS\n",
        boost::to_upper_copy(name), programVersion(), name, roff(summary), roff(call), roff(syntax.usage()));
    for (const Parameter& operand : syntax.operands)
        page += entry("\\fI" + operand.name + "\\fR", operand.help);
    for (const Parameter& option : syntax.options) page += entry(labelOf(option), option.help);
    return page + ".SH EXIT STATUS\n" + roff(exitStatuses) + '\n';
}

}  // namespace

std::map<std::string, std::string> manualPages() {
    const std::string manual =
        "The whole manual opens with F1 in the editor, and is in \\fIshare/doc/slipway\\fR.\n";
    std::map<std::string, std::string> pages{{"slipway-editor.1", ".so man1/slipway.1\n"}};
    EditorCall unused;
    std::string top =
        pageOf("slipway", "Edit and check airships, submarines and planets", editorSyntax(unused)) +
        ".SH COMMANDS\nWith no command it opens the editor, as \\fBslipway\\-editor\\fR does. "
        "\\fBslipway\\fR \\fICOMMAND\\fR needs no display.\n";
    for (const Subcommand& command : subcommands()) {
        top += entry(fmt::format("\\fB{}\\fR(1)", roff("slipway-" + command.name)), command.summary);
        pages["slipway-" + command.name + ".1"] =
            pageOf("slipway " + command.name, command.summary, command.syntax()) +
            ".SH SEE ALSO\n\\fBslipway\\fR(1). " + manual;
    }
    pages["slipway.1"] = top + ".SH SEE ALSO\n" + manual;
    return pages;
}

}  // namespace slipway
