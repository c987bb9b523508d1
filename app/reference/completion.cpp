#include <boost/algorithm/string.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/command_table.h"
#include "app/reference/reference.h"

namespace slipway {
namespace {

/// The commands, after the editor, which has no name. Each has --help too.
std::vector<std::pair<Subcommand, Syntax>> syntaxes() {
    EditorCall unused;
    std::vector<std::pair<Subcommand, Syntax>> all{{{}, editorSyntax(unused)}};
    for (const Subcommand& command : subcommands()) all.emplace_back(command, command.syntax());
    for (auto& [command, syntax] : all)
        syntax.options.push_back({.name = "help,h", .help = "Print the help"});
    return all;
}

/// Up to its first mark, and with nothing that a shell would take for syntax between single quotes.
std::string hintOf(const std::string& help) {
    return boost::replace_all_copy(help.substr(0, help.find_first_of(",.:;([")), "'", "’");
}

std::string wordsOf(const std::vector<std::string>& words) {
    return fmt::format("{}", fmt::join(words, " "));
}

/// What may stand first, after the command.
std::vector<std::string> firstChoices(const Syntax& syntax) {
    return syntax.operands.empty() ? std::vector<std::string>() : syntax.operands.front().choices;
}

}  // namespace

std::string bashCompletion() {
    std::string flags;
    std::string choices;
    std::vector<std::string> names;
    for (const auto& [command, syntax] : syntaxes()) {
        std::vector<std::string> spellings;
        for (const Parameter& option : syntax.options) {
            spellings.push_back(option.spellings().back());
            if (option.choices.empty()) continue;
            choices += fmt::format("    '{} {}') words='{}' ;;\n", command.name, spellings.back(),
                                   wordsOf(option.choices));
        }
        if (const std::vector<std::string> first = firstChoices(syntax); !first.empty())
            choices += fmt::format("    '{0} {0}') words='{1}' ;;\n", command.name, wordsOf(first));
        flags += fmt::format("    '{}') flags='{}' ;;\n", command.name, wordsOf(spellings));
        if (!command.name.empty()) names.push_back(command.name);
    }
    return fmt::format(R"sh(_slipway() {{
    local word=$2 before=$3 command=${{COMP_WORDS[1]}} flags='' words=''
    ((COMP_CWORD > 1)) || command=''
    # Bash takes --format=json for three words.
    [[ $before != = ]] || before=${{COMP_WORDS[COMP_CWORD - 2]}}
    case $command in
{}    esac
    case "$command $before" in
{}    ' '*) words='{}' ;;
    esac
    [[ $word != -* ]] || words=$flags
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _slipway slipway
)sh",
                       flags, choices, wordsOf(names));
}

std::string zshCompletion() {
    std::string commands;
    std::string cases;
    for (const auto& [command, syntax] : syntaxes()) {
        if (!command.name.empty())
            commands += fmt::format("    '{}:{}'\n", command.name, hintOf(command.summary));
        cases += fmt::format("'{}') _arguments -S", command.name);
        for (const Parameter& option : syntax.options) {
            const std::string action =
                option.choices.empty() ? "_files" : '(' + wordsOf(option.choices) + ')';
            const bool isFlag = option.valueName.empty();
            for (const std::string& spelling : option.spellings()) {
                cases +=
                    fmt::format(" \\\n    '*{}{}[{}]{}'", spelling, isFlag || spelling.size() == 2 ? "" : "=",
                                hintOf(option.help), isFlag ? "" : ':' + option.valueName + ':' + action);
            }
        }
        if (const std::vector<std::string> first = firstChoices(syntax); !first.empty())
            cases += fmt::format(" '1:{}:({})'", syntax.operands.front().name, wordsOf(first));
        cases += " '*:file:_files' ;;\n";
    }
    return fmt::format(R"sh(#compdef slipway
local command='' commands=(
{})
if ((CURRENT == 2)); then
    _describe command commands
elif ((${{commands[(I)${{(b)words[2]}}:*]}})); then
    command=$words[2]
    shift words
    ((CURRENT--))
fi
case $command in
{}esac
)sh",
                       commands, cases);
}

std::string fishCompletion() {
    std::string script;
    for (const auto& [command, syntax] : syntaxes()) {
        const std::string first = "complete -c slipway -n __fish_use_subcommand";
        const std::string within =
            command.name.empty()
                ? first
                : fmt::format("complete -c slipway -n '__fish_seen_subcommand_from {}'", command.name);
        if (!command.name.empty())
            script += fmt::format("{} -a {} -d '{}'\n", first, command.name, hintOf(command.summary));
        if (const std::vector<std::string> choices = firstChoices(syntax); !choices.empty())
            script += fmt::format("{} -f -a '{}'\n", within, wordsOf(choices));
        for (const Parameter& option : syntax.options) {
            script += within;
            for (const std::string& spelling : option.spellings())
                script += spelling.size() == 2 ? " -s " + spelling.substr(1) : " -l " + spelling.substr(2);
            if (!option.valueName.empty())
                script += option.choices.empty() ? " -r" : " -x -a '" + wordsOf(option.choices) + '\'';
            script += fmt::format(" -d '{}'\n", hintOf(option.help));
        }
    }
    return script;
}

}  // namespace slipway
