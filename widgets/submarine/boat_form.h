#pragma once

#include "core/submarine/model/submarine.h"
#include "widgets/controls/form.h"
#include "widgets/editor/session.h"

/// The inspector's sections for what is drawn. None takes an empty selection.
namespace slipway::submarine {

Section wallsSection(Session& session, const std::vector<Tile>& tiles);
Section strutsSection(Session& session, const std::vector<std::size_t>& struts);
Section partsSection(Session& session, const std::vector<std::size_t>& parts);

Field requiredDepthField(Session& session);

/// The character that spells each material in the file's rows.
Section legendSection(Session& session);
Section limitsSection(Session& session);

}  // namespace slipway::submarine
