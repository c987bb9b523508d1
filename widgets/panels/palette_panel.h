#pragma once

#include <QWidget>

#include "widgets/editor/editor.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace slipway {

/// What can be put down, by group, with a picture each and a search. Pictures that are dropped on it become
/// types.
class PalettePanel : public QWidget {
public:
    explicit PalettePanel(Editor& editor);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void filter();
    void chooseFirstMatch();

    Editor& editor_;
    std::vector<PaletteEntry> entries_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* emptyNote_;
};

}  // namespace slipway
