#pragma once

#include "tests/designer/designer.h"

/// For window tests that hold for every kind of design.
namespace slipway::test {

/// Gives a test a row for each kind.
void addKinds();
/// The kind of the row that is running.
const KindUi& currentUi();
/// Opens the keepsake of a kind from the file "kept.json", and returns its text.
std::string openKeepsake(Designer& designer, std::string_view kindId);

/// What the window says of its document is what a fresh look at the saved text says.
void verifyFresh(Designer& designer);

}  // namespace slipway::test
