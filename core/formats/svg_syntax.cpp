#include "core/formats/svg_syntax.h"

#include <numbers>

#include <boost/algorithm/string/trim.hpp>
#include <svgpp/definitions.hpp>
#include <svgpp/parser/css_style_iterator.hpp>
#include <svgpp/parser/path_data.hpp>
#include <svgpp/parser/transform_list.hpp>
#include <svgpp/policy/error.hpp>

#include "core/base/text.h"

namespace slipway::svg {
namespace {

using Absolute = svgpp::tag::coordinate::absolute;

struct Unusable : std::exception {};

/// The library's own arcs never end where a radius is zero, so they come here as they are.
struct PathPolicy : svgpp::policy::path::no_shorthands {
    static const bool quadratic_bezier_as_cubic = true;
};

/// The library calls these by their names.
struct PathEvents {
    void path_move_to(double x, double y, Absolute /*tag*/) {
        spend();
        subpaths.push_back({.start = {x, y}});
    }
    void path_line_to(double x, double y, Absolute /*tag*/) { add({{x, y}}); }
    void path_cubic_bezier_to(double x1, double y1, double x2, double y2, double x, double y,
                              Absolute /*tag*/) {
        add({{x, y}, std::pair(Vec2{x1, y1}, Vec2{x2, y2})});
    }
    void path_elliptical_arc_to(double rx, double ry, double degrees, bool isLarge, bool sweeps, double x,
                                double y, Absolute /*tag*/) {
        constexpr double pi = std::numbers::pi;
        const Subpath& last = subpaths.back();
        const Vec2 from = last.isClosed || last.stretches.empty() ? last.start : last.stretches.back().to;
        const double tilt = degrees * pi / 180;
        Vec2 radii{std::abs(rx), std::abs(ry)};
        Vec2 center;
        double first = 0;
        double end = 0;
        svgpp::arc_endpoint_to_center(from.x, from.y, x, y, radii.x, radii.y, tilt, isLarge, sweeps, center.x,
                                      center.y, first, end);
        if (!std::isfinite(first + end + center.x + center.y) || first == end) return add({{x, y}});
        if (sweeps == (end < first)) end += sweeps ? 2 * pi : -2 * pi;
        const Affine ellipse =
            Affine::scaling(radii, {}).then(Affine::turning(degrees, {})).then(Affine::moving(center));
        const int eighths = std::max(1, static_cast<int>(std::ceil(std::abs(end - first) / (pi / 4) - 1e-6)));
        const double step = (end - first) / eighths;
        const double handle = 4 * std::tan(step / 4) / 3;
        for (int i = 0; i < eighths; ++i) {
            const Vec2 start{std::cos(first + i * step), std::sin(first + i * step)};
            const Vec2 next{std::cos(first + (i + 1) * step), std::sin(first + (i + 1) * step)};
            add({ellipse.ofPoint(next), std::pair(ellipse.ofPoint(start + perpendicular(start) * handle),
                                                  ellipse.ofPoint(next - perpendicular(next) * handle))});
        }
        subpaths.back().stretches.back().to = {x, y};
    }
    void path_close_subpath() { subpaths.back().isClosed = true; }
    void path_exit() {}

    void add(const Stretch& stretch) {
        spend();
        if (subpaths.back().isClosed) subpaths.push_back({.start = subpaths.back().start});
        subpaths.back().stretches.push_back(stretch);
    }
    void spend() {
        if (room-- == 0) throw Unusable();
    }

    std::size_t room;
    std::vector<Subpath> subpaths;
};

struct TransformEvents {
    void transform_matrix(const boost::array<double, 6>& matrix) {
        transform = {{matrix[0], matrix[1]}, {matrix[2], matrix[3]}, {matrix[4], matrix[5]}};
    }

    Affine transform;
};

}  // namespace

std::optional<std::vector<Subpath>> parsePath(const std::string& data, std::size_t mostStretches) {
    PathEvents events{mostStretches};
    try {
        svgpp::value_parser<svgpp::tag::type::path_data, svgpp::path_policy<PathPolicy>>::parse(
            svgpp::tag::attribute::d(), events, data, svgpp::tag::source::attribute());
    } catch (const svgpp::exception_base&) {
        return std::nullopt;
    } catch (const Unusable&) {
        return std::nullopt;
    }
    return std::move(events.subpaths);
}

std::optional<Affine> parseTransform(const std::string& list) {
    TransformEvents events;
    if (list.empty() || list == "none") return events.transform;
    try {
        svgpp::value_parser<svgpp::tag::type::transform_list>::parse(
            svgpp::tag::attribute::transform(), events, list, svgpp::tag::source::attribute());
    } catch (const svgpp::exception_base&) {
        return std::nullopt;
    }
    return events.transform;
}

std::optional<double> parseLength(std::string_view text, double whole) {
    constexpr double inch = 96;
    const std::string trimmed = boost::trim_copy(std::string(text));
    for (const auto& [unit, size] : {std::pair<std::string_view, double>("%", whole / 100),
                                     {"px", 1},
                                     {"in", inch},
                                     {"cm", inch / 2.54},
                                     {"mm", inch / 25.4},
                                     {"pt", inch / 72},
                                     {"pc", inch / 6},
                                     {"", 1}}) {
        if (!trimmed.ends_with(unit)) continue;
        const std::size_t sign = trimmed.starts_with('+') ? 1 : 0;
        const std::optional<double> number =
            numberIn(trimmed.substr(sign, trimmed.size() - unit.size() - sign));
        return number ? std::optional(*number * size) : std::nullopt;
    }
    return std::nullopt;
}

std::vector<std::pair<std::string, std::string>> parseDeclarations(std::string_view style) {
    std::vector<std::pair<std::string, std::string>> declarations;
    for (svgpp::css_style_iterator<std::string_view::const_iterator> each(style.begin(), style.end());
         !each.eof(); ++each)
        declarations.emplace_back(std::string(each->first.begin(), each->first.end()),
                                  std::string(each->second.begin(), each->second.end()));
    return declarations;
}

}  // namespace slipway::svg
