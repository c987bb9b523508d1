#include "app/arguments.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"

namespace slipway {
namespace {

namespace po = boost::program_options;

constexpr unsigned helpWidth = 100;

bool isRequired(const Parameter& parameter) {
    return parameter.times == Times::Once || parameter.times == Times::OnceOrMore;
}

bool mayRepeat(const Parameter& parameter) {
    return parameter.times == Times::Any || parameter.times == Times::OnceOrMore;
}

std::string longNameOf(const Parameter& option) {
    return option.name.substr(0, option.name.find(','));
}

po::options_description describe(const std::vector<Parameter>& options) {
    po::options_description description("Options", helpWidth);
    for (const Parameter& option : options) {
        if (option.valueName.empty()) {
            description.add_options()(option.name.c_str(), option.help.c_str());
        } else {
            description.add_options()(option.name.c_str(),
                                      po::value<std::string>()->value_name(option.valueName),
                                      option.help.c_str());
        }
    }
    description.add_options()("help,h", "Print this help");
    return description;
}

std::vector<po::option> tokensOf(std::span<const std::string> arguments,
                                 const std::vector<Parameter>& options) {
    // An abbreviation that works today would break a script once another option begins like it.
    constexpr int style = po::command_line_style::unix_style & ~po::command_line_style::allow_guessing;
    try {
        return po::command_line_parser({arguments.begin(), arguments.end()})
            .options(describe(options))
            .style(style)
            .run()
            .options;
    } catch (const po::error& error) {
        throw WrongCall(capitalized(error.what()) + '.');
    }
}

void requireAmong(const std::vector<std::string>& choices, const std::string& value) {
    if (!choices.empty() && std::ranges::count(choices, value) == 0)
        throw WrongCall(fmt::format("{} is not one of {}.", quote(value), fmt::join(choices, ", ")));
}

void hand(const Parameter& parameter, const std::string& label, const std::vector<std::string>& values) {
    if (values.empty() && isRequired(parameter)) throw WrongCall(label + " is required.");
    if (values.size() > 1 && !mayRepeat(parameter)) throw WrongCall(label + " is given more than once.");
    try {
        for (const std::string& value : values) {
            requireAmong(parameter.choices, value);
            parameter.take(value);
        }
    } catch (const WrongCall& wrong) {
        throw WrongCall(fmt::format("{}: {}", label, wrong.what()));
    }
}

}  // namespace

bool Syntax::read(std::span<const std::string> arguments) const {
    std::map<std::string, std::vector<std::string>> optionValues;
    std::vector<std::vector<std::string>> operandValues(operands.size());
    std::optional<std::string> surplus;
    for (const po::option& token : tokensOf(arguments, options)) {
        const std::string value = token.value.empty() ? "" : token.value.front();
        const auto position = static_cast<std::size_t>(token.position_key);
        if (token.position_key < 0) {
            optionValues[token.string_key].push_back(value);
        } else if (position < operands.size() || mayRepeat(operands.back())) {
            operandValues[std::min(position, operands.size() - 1)].push_back(value);
        } else {
            surplus = value;
        }
    }
    if (optionValues.contains("help")) return false;
    if (surplus) throw WrongCall(quote(*surplus) + " is one argument too many.");

    for (std::size_t i = 0; i < operands.size(); ++i) hand(operands[i], operands[i].name, operandValues[i]);
    for (const Parameter& option : options)
        hand(option, "--" + longNameOf(option), optionValues[longNameOf(option)]);
    return true;
}

std::vector<std::string> Parameter::spellings() const {
    const std::string longOne = "--" + longNameOf(*this);
    const std::size_t comma = name.find(',');
    return comma == std::string::npos ? std::vector{longOne}
                                      : std::vector{'-' + name.substr(comma + 1), longOne};
}

std::string Syntax::usage() const {
    std::ostringstream text;
    for (const Parameter& operand : operands)
        text << (isRequired(operand) ? operand.name : '[' + operand.name + ']')
             << (mayRepeat(operand) ? "... " : " ");
    for (const Parameter& option : options) {
        if (isRequired(option)) text << "--" << longNameOf(option) << ' ' << option.valueName << ' ';
    }
    return text.str() + "[OPTIONS]";
}

std::string Syntax::help(const std::string& call, const std::string& summary) const {
    std::ostringstream text;
    text << summary << "\n\nUsage: " << call << ' ' << usage() << '\n';
    for (const Parameter& operand : operands) text << "  " << operand.name << ": " << operand.help << '\n';
    text << '\n' << describe(options);
    return text.str();
}

Parameter flag(std::string name, bool& isSet, std::string help) {
    return {std::move(name), [&isSet](const std::string&) { isSet = true; }, Times::Any, "", std::move(help)};
}

Take into(std::string& value) {
    return [&value](const std::string& text) { value = text; };
}

Take into(std::vector<std::string>& values) {
    return [&values](const std::string& text) { values.push_back(text); };
}

double numberArgument(const std::string& text, json::Range range) {
    const std::optional<double> value = numberIn(text);
    if (!value || *value < range.least || *value > range.most)
        throw WrongCall(fmt::format("{} is not a number from {} to {}.", quote(text), decimal(range.least, 6),
                                    decimal(range.most, 6)));
    return *value;
}

int wholeArgument(const std::string& text, json::Range range) {
    const double value = numberArgument(text, range);
    if (value != std::trunc(value)) throw WrongCall(quote(text) + " is not a whole number.");
    return static_cast<int>(value);
}

std::vector<std::string> splitAtCommas(const std::string& text) {
    std::vector<std::string> parts;
    std::istringstream list(text);
    for (std::string part; std::getline(list, part, ',');) parts.push_back(part);
    return parts;
}

}  // namespace slipway
