#include "widgets/submarine/room_tools.h"

#include "core/submarine/edit/part_placing.h"
#include "core/submarine/model/room_names.h"
#include "widgets/controls/dialogs.h"
#include "widgets/grid/grid_tools.h"
#include "widgets/paint/convert.h"

namespace slipway::submarine {
namespace {

const Submarine& boatIn(const GridEditor& editor) {
    return static_cast<const Submarine&>(editor.design());
}

Task<> askForRoomName(GridEditor& editor, Tile tile) {
    const Snapshot shown = editor.session().document();
    const RoomMap map(boatIn(editor).walls);
    if (!isRoom(map.at(tile))) co_return;
    const QString usual = toQt(roomNamesOf(boatIn(editor), map)[map.at(tile)]);
    const std::optional<QString> name =
        co_await askForText("Name the room", "Its name, or nothing for the usual one:", usual);
    if (!name || editor.session().document() != shown) co_return;
    try {
        editor.session().edit<Submarine>("Name room",
                                         [&](Submarine& boat) { nameRoom(boat, tile, name->toStdString()); });
    } catch (const std::runtime_error& objection) {
        emit editor.noticed(toQt(objection.what()));
    }
}

class NameTool final : public Tool {
public:
    explicit NameTool(GridEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Click a room to name it. The name goes on a plate, which you can move like any part.";
    }
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        editor_.selectNone();
        if (pointer.button == Qt::LeftButton) askForRoomName(editor_, Tile::under(pointer.at));
        return nullptr;
    }

private:
    GridEditor& editor_;
};

class LockDrag final : public Drag {
public:
    LockDrag(GridEditor& editor, Tile start) : editor_(editor), start_(start) {}

    void update(const Pointer& pointer) override {
        area_ = TileRect::spanning(start_, Tile::under(pointer.at)).clippedTo(editor_.design().tiles());
    }
    void paint(View& view) const override {
        if (!area_.isEmpty()) paintMarquee(view, area_, ink::light);
    }

    void end() override {
        if (area_.isEmpty()) return;
        const bool unlocks = area_.size.area() == 1 && boatIn(editor_).isLocked(area_);
        editor_.session().edit<Submarine>(unlocks ? "Unlock" : "Lock", [&](Submarine& boat) {
            std::erase_if(boat.locked, [&](const TileRect& lock) {
                return unlocks ? lock.contains(area_) : area_.contains(lock);
            });
            if (!unlocks) boat.locked.push_back(area_);
        });
    }

private:
    GridEditor& editor_;
    Tile start_;
    TileRect area_;
};

class LockTool final : public Tool {
public:
    explicit LockTool(GridEditor& editor) : editor_(editor) {}

    QString hint() const override {
        return "Drag over an area that Reinforce, Stow and the other fixes must leave alone. Click one to "
               "unlock it.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        editor_.selectNone();
        return pointer.button == Qt::LeftButton ? std::make_unique<LockDrag>(editor_, Tile::under(pointer.at))
                                                : nullptr;
    }

private:
    GridEditor& editor_;
};

}  // namespace

std::unique_ptr<Tool> makeNameTool(GridEditor& editor) {
    return std::make_unique<NameTool>(editor);
}

std::unique_ptr<Tool> makeLockTool(GridEditor& editor) {
    return std::make_unique<LockTool>(editor);
}

void paintLocks(View& view, std::span<const TileRect> locks) {
    for (const TileRect& lock : locks) {
        view.box(lock.box(), ink::light, 0.16, Qt::DashLine);
        view.label({lock.box().center().x, lock.box().min.y}, "locked");
    }
}

}  // namespace slipway::submarine
