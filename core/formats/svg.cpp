#include "core/formats/svg.h"

#include <algorithm>
#include <array>
#include <sstream>
#include <unordered_map>

#include <fmt/format.h>

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/svg_shapes.h"
#include "core/formats/svg_style.h"

namespace slipway::svg {
namespace {

using pugi::xml_node;

/// Of the attributes that are read. A few clones of clones would read one long path without end.
constexpr std::size_t mostBytesRead = 2 * limits::fileBytes;

std::optional<Box> viewBoxOf(const xml_node& element) {
    std::string text = element.attribute("viewBox").value();
    std::ranges::replace(text, ',', ' ');
    std::istringstream numbers(text);
    Vec2 corner;
    Vec2 size;
    if (!(numbers >> corner.x >> corner.y >> size.x >> size.y) || size.x <= 0 || size.y <= 0)
        return std::nullopt;
    return Box{corner, corner + size};
}

std::string labelOf(const xml_node& element) {
    constexpr std::size_t longestLabel = 200;
    return toUtf8(toCodePoints(element.attribute("inkscape:label").as_string(element.attribute("id").value()))
                      .substr(0, longestLabel));
}

class DrawingReader {
public:
    explicit DrawingReader(const XmlFile& file) : file_(file), styles_(file.root()) {
        const xml_node root = file.root();
        root.find_node([this](const xml_node& element) {
            if (const pugi::xml_attribute id = element.attribute("id"))
                byId_.try_emplace(id.value(), element);
            return false;
        });
        const auto side = [&](const char* name) {
            return parseLength(root.attribute(name).value(), 0).value_or(0);
        };
        page_ = viewBoxOf(root) ? viewBoxOf(root)->size() : Vec2{side("width"), side("height")};
        if (styles_.hasOtherSelectors)
            map_.notes.emplace_back(
                "Left out: the style rules that choose elements by more than one class, id or tag.");
        visit(root, {});
    }

    Map finish() && {
        std::size_t corners = 0;
        for (const Shape& shape : shapes_) {
            std::vector<Polygon> outlines;
            for (const Subpath& subpath : shape.subpaths) {
                corners += outlines.emplace_back(flattened(subpath, length(bounds_.size()))).size();
                if (corners > limits::nodes)
                    throw Refusal(Refusal::Cause::Limit,
                                  fmt::format("The drawing is past the limit of {} points.", limits::nodes));
            }
            std::erase_if(outlines, [](const Polygon& outline) { return isFlat(outline); });
            if (outlines.empty()) {
                ++remarks_[{shape.layer, OpenLines}];
            } else {
                map_.layers[shape.layer].objects.push_back(
                    MapObject::drawn(shape.name, Fill(std::move(outlines), shape.fillRule)));
                if (shape.isOpen) ++remarks_[{shape.layer, ClosedByFill}];
            }
        }
        for (const auto& [about, count] : remarks_) {
            Layer& layer = map_.layers[about.first];
            const Remark& remark = remarks.at(about.second);
            layer.notes.push_back(fmt::format(
                fmt::runtime(remark.sentence),
                countOf(count, remark.noun) + (map_.layers.size() > 1 ? " in " + quote(layer.name) : "")));
        }
        return std::move(map_);
    }

private:
    struct Context {
        Affine transform;
        Style style;
        std::vector<std::string> layers;  ///< That it lies in, the outermost first.
        bool hasSublayers = false;
        std::string cloneName;  ///< Of the clone that it is drawn for.
        std::size_t depth = 0;
    };

    struct Shape {
        std::size_t layer;
        std::string name;
        FillRule fillRule;
        std::vector<Subpath> subpaths;
        bool isOpen = false;
    };

    struct Remark {
        const char* noun;
        const char* sentence;
    };
    enum RemarkId { OpenLines, ClosedByFill, Texts, Bitmaps, Hidden, Clipped, LostClones };
    static constexpr std::array<Remark, 7> remarks{
        {{"open line", "Left out: {}."},
         {"open path", "Closed with a straight side, as the fill is: {}."},
         {"text", "Left out: {}. Make it a path first."},
         {"bitmap", "Left out: {}."},
         {"hidden object", "Left out: {}."},
         {"shape", "Taken whole, without the clip or the mask: {}."},
         {"clone", "Left out: {} of what the file does not hold."}}};

    static bool isLayer(const xml_node& element) {
        return std::string_view(element.attribute("inkscape:groupmode").value()) == "layer";
    }

    /// A layer that has others in it is their group too, so its own shapes need another name.
    std::size_t layerOf(const Context& context) {
        const std::string name = context.layers.empty()
                                     ? "Outside the layers"
                                     : context.layers.back() + (context.hasSublayers ? " itself" : "");
        const auto [entry, isNew] = layersByName_.try_emplace({name, context.layers}, map_.layers.size());
        if (isNew) map_.layers.push_back({name, context.layers});
        return entry->second;
    }

    void remark(const Context& context, RemarkId id) { ++remarks_[{layerOf(context), id}]; }

    void spendOn(const xml_node& element, const Context& context) {
        if (context.depth > limits::nesting)
            file_.refuse(element, "The SVG is nested too deeply, or draws itself.", Refusal::Cause::Limit);
        for (const pugi::xml_attribute& attribute : element.attributes())
            bytesRead_ += 1 + std::string_view(attribute.value()).size();
        if (++elements_ > limits::svgElements || bytesRead_ > mostBytesRead)
            file_.refuse(element,
                         fmt::format("The SVG draws more than the limit of {} elements, or of {} MiB.",
                                     limits::svgElements, mostBytesRead >> 20),
                         Refusal::Cause::Limit);
    }

    /// `clone` is the one that names the element, if any.
    void visit(const xml_node& element, const Context& outer, const xml_node& clone = {}) {
        spendOn(element, outer);
        const std::string_view tag = localName(element);
        const Lengths lengths{file_, element, page_};
        const std::optional<std::string> data = pathDataOf(lengths);
        const bool isGroup =
            tag == "g" || tag == "a" || tag == "switch" || tag == "svg" || (tag == "symbol" && clone);

        if (!data && !isGroup && tag != "use" && tag != "text" && tag != "flowRoot" && tag != "image") return;

        Context context = outer;
        ++context.depth;
        context.style = styles_.styleOf(element, outer.style);
        if (isLayer(element) && context.cloneName.empty()) {
            context.layers.push_back(labelOf(element));
            context.hasSublayers = static_cast<bool>(element.find_child(isLayer));
        }
        if (!context.style.isDisplayed) return remark(context, Hidden);
        const std::optional<Affine> own = parseTransform(element.attribute("transform").value());
        if (!own) file_.refuse(element, "The \"transform\" is damaged.");
        context.transform = own->then(outer.transform);

        if (data) return addShape(element, *data, context);
        if (tag == "use") return addClone(element, context);
        if (!isGroup) return remark(context, tag == "image" ? Bitmaps : Texts);
        if ((tag == "svg" || tag == "symbol") && element != file_.root())
            context.transform = viewportOf(lengths, {file_, clone, page_}).then(context.transform);
        for (const xml_node& child : element) visit(child, context);
    }

    /// A view box is fitted into the middle of its place, or stretched to it.
    Affine viewportOf(const Lengths& own, const Lengths& clone) const {
        const Vec2 corner{own("x"), own("y")};
        const std::optional<Box> view = viewBoxOf(own.element);
        if (!view) return Affine::moving(corner);
        const Vec2 size{clone("width", own("width", page_.x)), clone("height", own("height", page_.y))};
        Vec2 factors{size.x / view->size().x, size.y / view->size().y};
        const std::string_view fit = own.element.attribute("preserveAspectRatio").value();
        if (!fit.starts_with("none"))
            factors.x = factors.y =
                fit.ends_with("slice") ? std::max(factors.x, factors.y) : std::min(factors.x, factors.y);
        const auto share = [&](const char* least, const char* most) {
            return fit.find(least) != std::string_view::npos  ? 0
                   : fit.find(most) != std::string_view::npos ? 1
                                                              : 0.5;
        };
        const Affine scaled = Affine::moving(-view->min).then(Affine::scaling(factors, {}));
        const Vec2 spare = size - scaled.ofVector(view->size());
        return scaled.then(
            Affine::moving(corner + Vec2{spare.x * share("xMin", "xMax"), spare.y * share("YMin", "YMax")}));
    }

    void addClone(const xml_node& element, Context context) {
        const std::string_view link =
            element.attribute("xlink:href").as_string(element.attribute("href").value());
        const auto original = link.starts_with('#') ? byId_.find(link.substr(1)) : byId_.end();
        if (original == byId_.end()) return remark(context, LostClones);
        const Lengths lengths{file_, element, page_};
        context.transform = Affine::moving({lengths("x"), lengths("y")}).then(context.transform);
        if (context.cloneName.empty())
            context.cloneName = labelOf(element).empty() ? "clone" : labelOf(element);
        visit(original->second, context, element);
    }

    void addShape(const xml_node& element, const std::string& data, const Context& context) {
        const Style& style = context.style;
        if (!style.isVisible || (!style.showsFill() && !style.hasStroke)) return remark(context, Hidden);
        std::optional<std::vector<Subpath>> subpaths =
            parsePath(data, limits::nodes - std::min(points_, limits::nodes));
        if (!subpaths)
            file_.refuse(
                element,
                fmt::format(
                    "The shape's outline is damaged, or takes the drawing past the limit of {} points.",
                    limits::nodes));
        if (subpaths->empty()) return;

        Shape shape{layerOf(context), context.cloneName.empty() ? labelOf(element) : context.cloneName,
                    style.fillRule};
        for (Subpath& subpath : *subpaths) {
            points_ += 1 + subpath.stretches.size();
            transform(subpath, context.transform);
            const std::vector<Vec2> points = pointsOf(subpath);
            if (!std::ranges::all_of(points, [](Vec2 point) { return length(point) <= limits::magnitude; }))
                file_.refuse(element, fmt::format("The shape lies past the limit of ±{}.", limits::magnitude),
                             Refusal::Cause::Limit);
            // Relative steps that are rounded do not quite come back to the start.
            const Box bounds = boundsOf(points);
            const bool isOpen =
                !subpath.isClosed && distance(points.front(), points.back()) > 1e-4 * length(bounds.size());
            if (isOpen && !style.showsFill()) {
                remark(context, OpenLines);
                continue;
            }
            bounds_.include(bounds);
            shape.isOpen = shape.isOpen || isOpen;
            shape.subpaths.push_back(std::move(subpath));
        }
        if (shape.subpaths.empty()) return;
        if (style.isClipped) remark(context, Clipped);
        shapes_.push_back(std::move(shape));
    }

    const XmlFile& file_;
    const StyleSheet styles_;
    std::unordered_map<std::string_view, xml_node> byId_;
    Vec2 page_;

    Map map_{.medium = Map::Medium::Drawing, .tilePixels = {1, 1}, .swatches = {{"shapes", "shapes"}}};
    std::map<std::pair<std::string, std::vector<std::string>>, std::size_t> layersByName_;
    std::vector<Shape> shapes_;
    Box bounds_;
    std::map<std::pair<std::size_t, RemarkId>, std::size_t> remarks_;  ///< Counts, by layer.
    std::size_t elements_ = 0;
    std::size_t bytesRead_ = 0;
    std::size_t points_ = 0;
};

}  // namespace

Map readDrawing(const XmlFile& file) {
    return DrawingReader(file).finish();
}

}  // namespace slipway::svg
