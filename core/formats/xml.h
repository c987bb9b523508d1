#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "core/base/refusal.h"

namespace slipway {

/// Whether a text begins as XML does, in any of its encodings.
bool isXml(std::string_view bytes);

/// Parsed XML, which loads no entity and no other file.
class XmlFile {
public:
    /// The bytes must outlive it. Throws Refusal.
    explicit XmlFile(std::string_view bytes);

    pugi::xml_node root() const { return document_.document_element(); }
    [[noreturn]] void refuse(const pugi::xml_node& at, const std::string& message,
                             Refusal::Cause cause = Refusal::Cause::Shape) const;

private:
    std::optional<TextPosition> positionOf(std::ptrdiff_t offset) const;

    std::string_view bytes_;
    pugi::xml_document document_;
    bool isUtf8_ = true;
};

/// Without its namespace's prefix.
std::string_view localName(const pugi::xml_node& element);

}  // namespace slipway
