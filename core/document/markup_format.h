#pragma once

#include "core/document/document.h"
#include "core/model/property_table.h"

namespace slipway {

// A design's markup stands under "slipway", in "markup".

/// That member of "slipway", for the schema and the check of keys.
Property markupProperty();
/// The caller has read all records.
void readMarkup(Document& design, const json::Node& root);
/// Adds "markup" to the draft of "slipway", or takes it out.
void draftMarkup(const Document& design, json::Draft& editorKeys);

/// Whether a design's file says that it is a prefab, which is no whole design.
bool isPrefab(const json::Node& root);

const PropertyTable<Tracing>& tracingTable();

/// The outlines of caves, as lists of x and y in turn.
Property cavesProperty();
Value valueOfCaves(const std::vector<Polygon>& caves);
std::vector<Polygon> cavesIn(const Value& value);

}  // namespace slipway
