#pragma once

#include <QListView>

#include "widgets/editor/session.h"

namespace slipway {

/// The undo steps by name. Picking one goes there.
class HistoryPanel : public QListView {
public:
    explicit HistoryPanel(Session& session);
};

}  // namespace slipway
