#pragma once

#include <QListWidget>

#include "widgets/editor/session.h"

namespace slipway {

/// The undo steps by name. Picking one goes there.
class HistoryPanel : public QListWidget {
public:
    explicit HistoryPanel(Session& session);

private:
    void refresh();

    Session& session_;
};

}  // namespace slipway
