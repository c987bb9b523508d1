#include "core/formats/svg_shapes.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::svg {
namespace {

/// With rounded corners. An ellipse is one whose corners leave no sides.
std::string roundedBox(const Box& box, Vec2 radii) {
    if (box.size().x <= 0 || box.size().y <= 0) return {};
    const auto [left, top] = box.min;
    const auto [right, bottom] = box.max;
    if (radii.x <= 0 || radii.y <= 0) return fmt::format("M{} {}H{}V{}H{}z", left, top, right, bottom, left);
    const double rx = std::min(radii.x, box.size().x / 2);
    const double ry = std::min(radii.y, box.size().y / 2);
    const auto arcTo = [&](double x, double y) { return fmt::format("A{} {} 0 0 1 {} {}", rx, ry, x, y); };
    return fmt::format("M{} {}H{}{}V{}{}H{}{}V{}{}z", left + rx, top, right - rx, arcTo(right, top + ry),
                       bottom - ry, arcTo(right - rx, bottom), left + rx, arcTo(left, bottom - ry), top + ry,
                       arcTo(left + rx, top));
}

}  // namespace

double Lengths::operator()(const char* attribute, double absent) const {
    const std::string_view text = element.attribute(attribute).value();
    if (text.empty() || text == "auto") return absent;
    const std::string_view name = attribute;
    const double whole = name == "r"                              ? length(page) / std::sqrt(2)
                         : name == "width" || name.ends_with('x') ? page.x
                                                                  : page.y;
    const std::optional<double> value = parseLength(text, whole);
    if (!value) file.refuse(element, fmt::format("{} must be a length, not {}.", quote(name), quote(text)));
    return *value;
}

std::optional<std::string> pathDataOf(const Lengths& lengths) {
    const pugi::xml_node& element = lengths.element;
    const std::string_view tag = localName(element);
    if (tag == "path") return element.attribute("d").value();
    if (tag == "line")
        return fmt::format("M{} {}L{} {}", lengths("x1"), lengths("y1"), lengths("x2"), lengths("y2"));
    if (tag == "polygon" || tag == "polyline") {
        const std::string_view points = element.attribute("points").value();
        return points.empty() ? "" : fmt::format("M{}{}", points, tag == "polygon" ? "z" : "");
    }
    if (tag != "rect" && tag != "circle" && tag != "ellipse") return std::nullopt;

    const Vec2 radii = tag == "circle" ? Vec2{lengths("r"), lengths("r")}
                                       : Vec2{lengths("rx", lengths("ry")), lengths("ry", lengths("rx"))};
    const Vec2 corner{lengths("x"), lengths("y")};
    const Vec2 center{lengths("cx"), lengths("cy")};
    return roundedBox(tag == "rect" ? Box{corner, corner + Vec2{lengths("width"), lengths("height")}}
                                    : Box{center - radii, center + radii},
                      radii);
}

void transform(Subpath& subpath, const Affine& by) {
    subpath.start = by.ofPoint(subpath.start);
    for (Stretch& stretch : subpath.stretches) {
        stretch.to = by.ofPoint(stretch.to);
        if (stretch.controls)
            stretch.controls = {by.ofPoint(stretch.controls->first), by.ofPoint(stretch.controls->second)};
    }
}

std::vector<Vec2> pointsOf(const Subpath& subpath) {
    std::vector<Vec2> points{subpath.start};
    for (const Stretch& stretch : subpath.stretches) {
        if (stretch.controls)
            points.insert(points.end(), {stretch.controls->first, stretch.controls->second});
        points.push_back(stretch.to);
    }
    return points;
}

Polygon flattened(const Subpath& subpath, double drawingSize) {
    Polygon corners{subpath.start};
    for (const Stretch& stretch : subpath.stretches) {
        if (stretch.controls) {
            const Vec2 from = corners.back();
            const auto [first, second] = *stretch.controls;
            // How far a chord may stray: a quarter circle gets about eight, a tiny one fewer and a huge one
            // more.
            const double stray =
                std::clamp(distance(from, stretch.to) / 250, drawingSize / 10'000, drawingSize / 1500);
            const double bend =
                std::max(length(from - first * 2 + second), length(first - second * 2 + stretch.to));
            const int chords = stray > 0 ? static_cast<int>(std::ceil(std::sqrt(0.75 * bend / stray))) : 1;
            for (int i = 1; i < chords; ++i) {
                const double share = 1.0 * i / chords;
                const Vec2 middle = lerp(first, second, share);
                corners.push_back(lerp(lerp(lerp(from, first, share), middle, share),
                                       lerp(middle, lerp(second, stretch.to, share), share), share));
            }
        }
        corners.push_back(stretch.to);
    }
    return withoutRepeats(std::move(corners));
}

}  // namespace slipway::svg
