#pragma once

#include <map>
#include <string>

// What a system's own help knows of the commands. All of it comes from their table.
namespace slipway {

/// In roff, by the names of their files: one for the program, and one for each command.
std::map<std::string, std::string> manualPages();

std::string bashCompletion();
std::string zshCompletion();
std::string fishCompletion();

}  // namespace slipway
