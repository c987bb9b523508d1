#include "widgets/catalog/link_tool.h"

#include "core/base/text.h"
#include "core/document/links.h"
#include "widgets/editor/passing_tool.h"

namespace slipway {
namespace {

class LinkTool final : public PassingTool {
public:
    LinkTool(Editor& editor, DeclaredProperty property, std::vector<std::size_t> items)
        : PassingTool(editor),
          property_(std::move(property)),
          items_(std::move(items)),
          boxes_(editor.session().document()->itemBoxes()) {}

    QString hint() const override {
        return QString("Click the item to link as %1. Escape cancels.").arg(toQt(quote(property_.name)));
    }
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        const std::optional<std::size_t> target =
            pointer.button == Qt::LeftButton ? itemUnder(pointer) : std::nullopt;
        editor_.borrowTool(nullptr);
        if (target)
            editor_.session().edit<Document>("Link " + toQt(spaced(property_.name)),
                                             [&](Document& design) { link(design, *target); });
        return nullptr;
    }

    void paint(View& view) const override {
        if (!editor_.pointer()) return;
        const std::optional<std::size_t> target = itemUnder(*editor_.pointer());
        if (target) view.box(boxes_[*target], ink::link, 0.25);
        for (const std::size_t item : items_) {
            if (!boxes_[item].isEmpty())
                view.arrow(boxes_[item].center(), target ? boxes_[*target].center() : editor_.pointer()->at,
                           ink::link, 2);
        }
    }

private:
    /// The nearest within a few pixels, and of two that overlap the one on top.
    std::optional<std::size_t> itemUnder(const Pointer& pointer) const {
        std::optional<std::size_t> nearest;
        double least = 6 * pointer.pixel;
        for (std::size_t item = 0; item < boxes_.size(); ++item) {
            if (boxes_[item].isEmpty() || distance(boxes_[item].nearestTo(pointer.at), pointer.at) > least)
                continue;
            least = distance(boxes_[item].nearestTo(pointer.at), pointer.at);
            nearest = item;
        }
        return nearest;
    }

    void link(Document& design, std::size_t target) const {
        const std::string name = nameForLink(design, target);
        const auto set = [&](Origin& keys) {
            if (!property_.isList) return keys.set(property_.name, name);
            std::vector<std::string> names = textsIn(property_.read(keys.valueOf(property_.name)));
            if (std::erase(names, name) == 0) names.push_back(name);
            keys.set(property_.name, json::Draft::arrayOf(names));
        };
        if (items_.empty()) set(design.origin);
        for (const std::size_t item : items_) set(design.editKeysOfItem(item));
    }

    DeclaredProperty property_;
    std::vector<std::size_t> items_;
    std::vector<Box> boxes_;
};

}  // namespace

void pickLinkOnCanvas(Editor& editor, const DeclaredProperty& property,
                      const std::vector<std::size_t>& items) {
    editor.player().stop();
    editor.borrowTool(std::make_shared<LinkTool>(editor, property, items));
    emit editor.canvasFocusRequested();
}

}  // namespace slipway
