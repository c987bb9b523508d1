#pragma once

#include <QKeyEvent>

#include "widgets/editor/editor.h"

namespace slipway {

/// A tool that stands in for the one in hand until Escape.
class PassingTool : public Tool {
public:
    explicit PassingTool(Editor& editor) : editor_(editor) {}

    bool key(const QKeyEvent& event) override {
        if (event.key() == Qt::Key_Escape) editor_.borrowTool(nullptr);
        return event.key() == Qt::Key_Escape;
    }

protected:
    Editor& editor_;
};

}  // namespace slipway
