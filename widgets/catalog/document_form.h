#pragma once

#include "widgets/controls/form.h"
#include "widgets/editor/session.h"

/// The inspector's sections for what several kinds of document hold.
namespace slipway {

Section catalogFilesSection(Session& session);

}  // namespace slipway
