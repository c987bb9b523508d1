#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/json/node.h"

namespace slipway {

/// Its message says what is wrong with the command line.
struct WrongCall : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Receives one argument, byte for byte as it was typed. Throws WrongCall.
using Take = std::function<void(const std::string&)>;

enum class Times { Optional, Once, Any, OnceOrMore };

struct Parameter {
    std::string name;  ///< "output,o" for --output and -o. For an operand, what the usage calls it.
    Take take;
    Times times = Times::Optional;
    std::string valueName;  ///< Empty for a flag, which takes no value.
    std::string help;
    std::vector<std::string> choices;  ///< If there are any, it takes no other value.

    /// Of an option, such as "-o" and "--output". The long one is last.
    std::vector<std::string> spellings() const;
};

/// What one command takes.
struct Syntax {
    std::vector<Parameter> operands;  ///< Only the last may come many times.
    std::vector<Parameter> options;

    /// Hands each argument to its parameter. Returns false, and hands over none, if they ask for help.
    bool read(std::span<const std::string> arguments) const;
    /// What follows the command, such as "FILE --output FILE [OPTIONS]".
    std::string usage() const;
    /// `call` is what is typed before the arguments.
    std::string help(const std::string& call, const std::string& summary) const;
};

Parameter flag(std::string name, bool& isSet, std::string help);

Take into(std::string& value);
Take into(std::vector<std::string>& values);

// Numbers are decimal, whatever zeros they begin with. These throw WrongCall.
double numberArgument(const std::string& text, json::Range range);
int wholeArgument(const std::string& text, json::Range range);
std::vector<std::string> splitAtCommas(const std::string& text);

}  // namespace slipway
