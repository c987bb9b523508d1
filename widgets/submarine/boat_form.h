#pragma once

#include "core/submarine/model/submarine.h"
#include "widgets/controls/form.h"
#include "widgets/editor/session.h"

/// `tiles` are not empty.
namespace slipway::submarine {

Section wallsSection(Session& session, const std::vector<Tile>& tiles);

/// The character that spells each material in the file's rows.
Section legendSection(Session& session);

}  // namespace slipway::submarine
