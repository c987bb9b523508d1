#pragma once

#include <QWidget>

#include "widgets/editor/editor.h"
#include "widgets/organize/prefab_shelf.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace slipway {

/// What can be put down, by group, with a picture each and a search. Pictures that are dropped on it become
/// types.
class PalettePanel : public QWidget {
public:
    PalettePanel(Editor& editor, PrefabShelf& prefabs);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void refresh();
    void filter();
    void chooseFirstMatch();

    void choose(const QString& entryId);

    Editor& editor_;
    PrefabShelf& prefabs_;
    std::vector<PaletteEntry> entries_;
    QLineEdit* search_;
    QListWidget* list_;
    QLabel* emptyNote_;
};

}  // namespace slipway
