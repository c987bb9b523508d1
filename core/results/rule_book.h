#pragma once

#include <string>

#include "core/model/alert.h"

namespace slipway {

/// As a page of Markdown. The manual's page of rules is this text, for all of them.
std::string ruleBook(const std::vector<const Rule*>& rules);

}  // namespace slipway
