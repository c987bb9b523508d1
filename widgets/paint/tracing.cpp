#include "widgets/paint/tracing.h"

#include "widgets/paint/art.h"

namespace slipway {

Artwork tracingOf(const Document& design) {
    return {.name = design.markup.tracing->file, .folder = design.folder};
}

Box boxOfTracing(const Document& design) {
    const Tracing& tracing = *design.markup.tracing;
    const auto picture = Art::of(*design.project).find(tracingOf(design));
    const Vec2 half =
        Vec2{1, picture ? picture->region.height() / picture->region.width() : 1} * (tracing.width / 2);
    return {tracing.center - half, tracing.center + half};
}

void paintTracing(View& view, const Document& design) {
    if (!design.markup.tracing) return;
    const Box box = boxOfTracing(design);
    const auto picture = view.art.find(tracingOf(design));
    if (!picture) {
        view.box(box, ink::warning, 0, Qt::DashLine);
        return view.label(box.center(), toQt(design.markup.tracing->file).right(60) + " cannot be read",
                          ink::warning);
    }
    if (!box.meets(view.visible)) return;
    view.painter.setOpacity(design.markup.tracing->opacity);
    view.painter.translate(toQt(box.center()));
    view.painter.scale(1, view.camera.yAxis == YAxis::Up ? -1 : 1);
    view.art.paint(view.painter, *picture, toQt(box).translated(-toQt(box.center())));
}

}  // namespace slipway
