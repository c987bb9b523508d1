#include "widgets/airship/gun_overlay.h"

#include "core/base/text.h"
#include "widgets/airship/paint/overlays.h"

namespace slipway::airship {
namespace {

const QColor arcColor(0xff, 0xd0, 0x78);

/// Degrees. Narrower blind sectors get no label.
constexpr double leastLabelled = 8;

std::vector<std::size_t> gunsBearingOn(const AirshipStudy& study, Vec2 point) {
    std::vector<std::size_t> guns;
    for (const FieldOfFire& gun : study.armament.guns) {
        if (bears(study.plan, gun.module, point)) guns.push_back(gun.module);
    }
    return guns;
}

QString bearingText(std::size_t guns) {
    return guns == 0 ? "No gun bears" : toQt(countOf(guns, "gun bears", "guns bear"));
}

int mostGuns(const Armament& armament) {
    return std::max(1, std::ranges::max(armament.rose));
}

/// A band that starts on the points where coverage is measured, and is as thick at each as guns bear on it.
void paintRose(View& view, const AirshipStudy& study) {
    const Box ring = coverageRingOf(study.plan);
    const auto onRing = [&](double degrees, double outward) {
        const Vec2 point = pointOnRing(ring, degrees);
        const Vec2 offset = point - ring.center();
        const Vec2 half = ring.size() / 2;
        return point + Vec2{offset.x / half.x, offset.y / half.y} * view.pixels(outward);
    };
    const std::array<int, 360>& rose = study.armament.rose;
    const double most = mostGuns(study.armament);
    for (std::size_t first = 0, end = 0; first < rose.size(); first = end) {
        while (end < rose.size() && rose[end] == rose[first]) ++end;
        if (rose[first] == 0) continue;
        const double share = rose[first] / most;
        Polygon band;
        for (std::size_t edge = first; edge <= end; ++edge)
            band.push_back(onRing(static_cast<double>(edge) - 0.5, 0));
        for (std::size_t edge = end + 1; edge-- > first;)
            band.push_back(onRing(static_cast<double>(edge) - 0.5, 4 + 18 * share));
        view.painter.setPen(QPen(withAlpha(ink::shade, 0.5), 0));
        view.painter.setBrush(viridis(share));
        view.painter.drawPolygon(toQt(band));
    }
    for (const Arc& sector : study.armament.blindSectors()) {
        Polygon gap;
        for (int step = 0; step <= sector.width; ++step)
            gap.push_back(onRing(sector.start().degrees() + step, 2));
        view.line(gap, ink::error, 2.5, Qt::DotLine);
        if (sector.width >= leastLabelled)
            view.label(onRing(sector.center.degrees(), 20), QString("blind %1°").arg(sector.width),
                       ink::error);
    }
}

}  // namespace

class GunOverlay::ProbeTool final : public Tool {
public:
    explicit ProbeTool(std::optional<Vec2>& probe) : probe_(probe) {}

    QString hint() const override {
        return "Click or drag to place a target: the guns that bear on it light up. Right-click or Escape "
               "removes it.";
    }

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        probe_.reset();
        return pointer.button == Qt::LeftButton ? std::make_unique<Carry>(probe_) : nullptr;
    }

    bool key(const QKeyEvent& event) override {
        return event.key() == Qt::Key_Escape && std::exchange(probe_, std::nullopt);
    }

private:
    struct Carry final : Drag {
        explicit Carry(std::optional<Vec2>& carried) : probe(carried) {}
        void update(const Pointer& pointer) override { probe = pointer.at; }
        std::optional<Vec2>& probe;
    };

    std::optional<Vec2>& probe_;
};

std::unique_ptr<Tool> GunOverlay::makeTool() {
    return std::make_unique<ProbeTool>(probe_);
}

Overlay GunOverlay::overlay() {
    const Session& session = editor_.session();
    const auto paint = [this, &session](View& view) {
        const AirshipStudy& study = studyOf(session);
        if (study.plan.bounds().isEmpty()) return;
        paintArcs(view, study);
        paintRose(view, study);
        if (probe_) paintProbe(view, study);
    };
    const auto legend = [&session] {
        return Legend{"Guns that bear on the ring",
                      viridis,
                      "0",
                      toQt(countOf(static_cast<std::size_t>(mostGuns(studyOf(session).armament)), "gun")),
                      {{withAlpha(arcColor, 0.6), "a gun's arc"}, {ink::error, "blind sector", Qt::DotLine}}};
    };
    const auto readOut = [&session](Vec2 at) {
        const AirshipStudy& study = studyOf(session);
        const auto owner = study.plan.ownerOf(Tile::under(at));
        if (!owner) return bearingText(gunsBearingOn(study, at).size());
        const auto gun = std::ranges::find(study.armament.guns, *owner, &FieldOfFire::module);
        return gun == study.armament.guns.end()
                   ? QString()
                   : QString("%1% of its arc is clear").arg(qRound(100 * gun->openShare));
    };
    const auto extent = [&session] { return coverageRingOf(studyOf(session).plan).grown(1); };
    return {
        .name = "Guns",
        .help =
            "Each gun's arc as the ship clips it, and a rose of how many guns bear on each point round it.",
        .paint = paint,
        .legend = legend,
        .readOut = readOut,
        .extent = extent};
}

void GunOverlay::paintArcs(View& view, const AirshipStudy& study) const {
    const auto isHovered = [&](std::size_t module) {
        return editor_.pointer() && study.plan.ownerOf(Tile::under(editor_.pointer()->at)) == module;
    };
    // The more guns, the fainter each, so that the sky still shows where many overlap.
    const double alpha = std::clamp(0.4 / mostGuns(study.armament), 0.012, 0.16);
    view.isolated([&] {
        view.painter.setRenderHint(QPainter::Antialiasing, false);
        view.painter.setPen(QPen(withAlpha(arcColor, 2.5 * alpha), 0));
        view.painter.setBrush(withAlpha(arcColor, alpha));
        for (const FieldOfFire& gun : study.armament.guns) view.painter.drawPolygon(toQt(gun.outline));
    });
    for (const FieldOfFire& gun : study.armament.guns) {
        const bool isSelected = editor_.selection().count() <= 8 &&
                                std::ranges::binary_search(editor_.selection().items, gun.module);
        if (isHovered(gun.module) || isSelected) view.marks(std::array{Mark::outline(gun.outline)}, arcColor);
    }
}

void GunOverlay::paintProbe(View& view, const AirshipStudy& study) const {
    const std::vector<std::size_t> guns = gunsBearingOn(study, *probe_);
    for (const std::size_t gun : guns) {
        view.box(study.plan.modules()[gun].rect.box(), ink::fits, 0.45);
        view.line(std::array{study.plan.modules()[gun].muzzle(), *probe_}, ink::fits, 1.5);
    }
    // Near the cursor, the read-out says the same.
    const bool isReadOut = editor_.pointer() && !editor_.pointer()->hasLeft(*probe_);
    const std::string label = isReadOut ? "" : bearingText(guns.size()).toStdString();
    view.marks(std::array{Mark::point(*probe_, label)}, guns.empty() ? ink::error : ink::fits);
}

}  // namespace slipway::airship
