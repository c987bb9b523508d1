#pragma once

#include "core/sharing/prefabs.h"
#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"
#include "widgets/editor/kind_ui.h"

namespace slipway {

/// The prefabs that one open design can use, as their files now are, and the commands about them.
class PrefabShelf : public QObject {
    Q_OBJECT

public:
    PrefabShelf(Editor& editor, const KindUi& ui);

    const std::vector<Prefab>& prefabs() const { return prefabs_; }
    std::vector<PaletteEntry> palette() const;
    /// Takes a prefab up as the stamp. False if the entry is none of these.
    bool choose(const QString& entryId);
    std::size_t countOutOfDate() const;
    /// Says in the inspector which group the selection is in, and of which prefab that is a copy.
    void addGroupSection(Form& form);

    /// Makes the selection a prefab, or the new state of one.
    Task<> saveSelection();
    /// Those that are out of date, and those that are selected.
    void updateCopies();
    /// Those that are out of date in the saved designs, and here.
    Task<> updateCopiesEverywhere();

signals:
    void changed();

private:
    void reread();
    void tellOfNews();

    Editor& editor_;
    const KindUi& ui_;

    std::vector<Prefab> prefabs_;
    std::vector<std::string> problems_;
};

}  // namespace slipway
