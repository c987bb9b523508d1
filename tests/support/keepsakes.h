#pragma once

#include <QStringList>
#include <string>
#include <string_view>

namespace slipway::test {

/// A small design of that kind with much to lose: comments, ids, users' keys, links, and waivers that are all
/// in use.
std::string keepsakeOf(std::string_view kindId);

/// What a design's text says, by Qt's parser, a line for each record, whatever their order.
QStringList contentOf(const std::string& text);

}  // namespace slipway::test
