#include <cmath>

#include "core/airship/analysis/hits.h"
#include "core/base/text.h"
#include "widgets/airship/paint/overlays.h"
#include "widgets/paint/convert.h"
#include "widgets/paint/tile_image.h"

namespace slipway::airship {
namespace {

const QColor fatal(0xff, 0x3b, 0x30);
const QColor notWorkedOut(0x8a, 0x8f, 0x98);
/// Of one hit. More could not be told apart, and the read-out counts them all.
constexpr std::size_t mostRoutesDrawn = 200;

/// What the overlay has worked out of one study.
struct Hits {
    explicit Hits(std::shared_ptr<const Study> of)
        : owner(std::move(of)),
          study(static_cast<const AirshipStudy&>(*owner)),
          hits(study),
          losses(hits.lossOfEach()) {
        for (std::size_t module = 0; module < losses.size(); ++module) {
            if (losses[module] && !isFatal(module)) mostCost = std::max(mostCost, losses[module]->cost);
            isComplete = isComplete && (losses[module] || !study.plan.modules()[module].type);
        }
        for (std::size_t module = 0; module < losses.size(); ++module) colors.push_back(colorOf(module));
    }

    /// On a ship that is too heavy already, every hit would be.
    bool isFatal(std::size_t module) const {
        return losses[module] && losses[module]->falls && !hits.fallsUnhit();
    }

    QRgb colorOf(std::size_t module) const {
        if (!losses[module]) return notWorkedOut.rgb();
        if (isFatal(module)) return fatal.rgb();
        return viridis(mostCost > 0 ? losses[module]->cost / mostCost : 0).rgb();
    }

    /// Null where there is no module.
    const Hit* at(Vec2 point) {
        const std::optional<std::size_t> module = study.plan.ownerOf(Tile::under(point));
        if (!module) return nullptr;
        if (!hit || hit->module != *module) hit = hits.hitOn(*module, mostRoutesDrawn);
        return &*hit;
    }

    std::shared_ptr<const Study> owner;
    const AirshipStudy& study;
    HitStudy hits;
    std::vector<std::optional<HitStudy::Loss>> losses;
    double mostCost = 0;
    std::vector<QRgb> colors;  ///< By module.
    bool isComplete = true;
    std::optional<Hit> hit;  ///< The last that was pointed at.
};

void paintLost(View& view, const DeckPlan& plan, const Hit& hit) {
    tintTiles(view, plan.bounds(), [&](Tile tile) {
        const std::optional<std::size_t> owner = plan.ownerOf(tile);
        return owner && std::ranges::binary_search(hit.lost, *owner) ? withAlpha(ink::shade, 0.7).rgba()
                                                                     : noTint;
    });
    const Box box = plan.modules()[hit.module].rect.box();
    view.box(box, ink::light);
    view.line(std::array{box.min, box.max}, ink::light);
    view.line(std::array{Vec2{box.min.x, box.max.y}, Vec2{box.max.x, box.min.y}}, ink::light);
}

void paintDetours(View& view, const AirshipStudy& study, const Hit& hit) {
    for (const Hit::Detour& detour :
         std::span(hit.detours).first(std::min(hit.detours.size(), mostRoutesDrawn))) {
        const Box needy = study.plan.modules()[detour.before->module].rect.box();
        const QColor color = detour.ms ? ink::warning : ink::error;
        view.line(study.logistics.routes().cornersOf(detour.before->route), ink::light, 1.5, Qt::DotLine);
        if (detour.ms) view.line(detour.route, color, 2.5);
        view.box(needy, color);
        const std::string change =
            detour.ms ? '+' + seconds(*detour.ms - *detour.before->ms) : "no " + detour.before->resource;
        view.label({needy.center().x, needy.min.y}, toQt(change), color, {0, -10});
    }
}

}  // namespace

Overlay hitOverlay(const AirshipScene& scene) {
    const auto current = [&scene, kept = std::make_shared<std::optional<Hits>>()]() -> Hits& {
        if (!*kept || (*kept)->owner != scene.anyStudy()) kept->emplace(scene.anyStudy());
        return **kept;
    };
    const auto tint = [current](View& view, bool isRooms, double alpha) {
        const Hits& hits = current();
        const DeckPlan& plan = hits.study.plan;
        const QRgb mask = withAlpha(Qt::white, alpha).rgba();
        tintTiles(view, plan.bounds(), [&](Tile tile) {
            const std::optional<std::size_t> owner = plan.ownerOf(tile);
            return owner && plan.isWalkable(tile) == isRooms ? hits.colors[*owner] & mask : noTint;
        });
    };
    const auto paint = [&scene, current, tint](View& view) {
        tint(view, false, 0.55);
        const Focus focus = scene.focus();
        const Hit* hit = focus.pointer ? current().at(focus.pointer->at) : nullptr;
        if (!hit) return;
        if (!focus.isDragging) paintLost(view, current().study.plan, *hit);
        paintDetours(view, current().study, *hit);
    };
    const auto legend = [current] {
        const Hits& hits = current();
        Legend result{"What its loss costs", viridis, "0",
                      toQt(decimal(100 * hits.mostCost, 0)) + "% of the ship"};
        if (!hits.hits.fallsUnhit()) result.keys.push_back({fatal, "the ship falls"});
        if (!hits.isComplete) result.keys.push_back({notWorkedOut, "too many: point to see"});
        return result;
    };
    const auto readOut = [current](Vec2 at) {
        QStringList lines;
        if (const Hit* hit = current().at(at)) {
            for (const std::string& line : current().hits.describe(*hit)) lines.append(toQt(line));
        }
        return lines.join('\n');
    };
    return {"Hits",
            "What the loss of each module costs. Point at one to see what breaks off, what loses its supply, "
            "and whether the ship stays up.",
            false,
            tileTint,
            paint,
            legend,
            readOut,
            [tint](View& view) { tint(view, true, tintAlpha); }};
}

}  // namespace slipway::airship
