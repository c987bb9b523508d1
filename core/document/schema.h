#pragma once

#include "core/document/kind.h"

namespace slipway {

/// The kind's file in `schemas/`.
json::Node schemaOf(const Kind& kind);
/// The part of it that has the keys of a catalog file.
json::Node catalogSchemaOf(const Kind& kind);

/// That file's text as it should be. The kind's tables of properties say what keys each record has, and the
/// file itself how the records nest.
std::string upToDateSchema(const Kind& kind);

/// Whether Slipway gives the key a meaning at the root of a design; in the records of a list, such as
/// "modules".
bool isKeyOfDesign(const Kind& kind, std::string_view key);
bool isKeyOf(const Kind& kind, std::string_view list, std::string_view key);

/// The texts of the schemas of a kind's catalogs and of projects, which come from the tables alone.
std::string catalogSchemaText(const Kind& kind);
std::string projectSchemaText(Kinds kinds);

/// In a design or a catalog.
std::vector<Misfit> misfitsIn(const json::Node& root, const Kind& kind);

}  // namespace slipway
