#pragma once

#include <QWidget>

#include "widgets/editor/editor.h"

class QLineEdit;
class QListWidget;

namespace slipway {

/// What can be put down, by group, with a picture each and a search.
class PalettePanel : public QWidget {
public:
    explicit PalettePanel(Editor& editor);

private:
    void refresh();
    void filter();
    void chooseFirstMatch();

    Editor& editor_;
    std::vector<PaletteEntry> entries_;
    QLineEdit* search_;
    QListWidget* list_;
};

}  // namespace slipway
