#include "tests/support/caves.h"

#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/geometry/polygon.h"

namespace slipway::test {
namespace {

class CaveMaker {
public:
    explicit CaveMaker(std::uint32_t seed) : random_(seed) {
        while (!dig()) continue;
    }

    std::string text() {
        std::vector<std::string> points{
            fmt::format(R"({{"id": "plinth", "edge": "e{}", "fraction": 0.5}})", bends_ + 3)};
        std::vector<std::string> entities{
            R"({"className": "K14ScriptableEntity", "subclassName": "Ship", "position": {"x": -6, "y": 6}})",
            R"({"className": "K14ScriptableEntity", "subclassName": "Pedestal", "attachment": "rock.plinth"})"};
        const auto stand = [&](const char* type, std::size_t edge, double fraction, const char* more = "") {
            entities.push_back(fmt::format(
                R"({{"className": "K14ScriptableEntity", "subclassName": "{}", "attachment": "rock.p{}"{}}})",
                type, points.size(), more));
            points.push_back(fmt::format(R"({{"id": "p{}", "edge": "e{}", "fraction": {:.2f}}})",
                                         points.size(), edge, fraction));
        };
        for (const auto& [type, count] :
             {std::pair("Turret", pick({0, 2, 5, 8})), std::pair("FuelPod", pick({0, 1, 2}))}) {
            for (int i = 0; i < count; ++i) {
                const std::size_t edge = longWall();
                stand(type, edge, between(0.2, 0.8));
            }
        }
        const bool hasDoor = pick({false, false, true});
        if (hasDoor) stand("Switch", 0, 0.5, R"(, "slipway": {"id": "lever"})");

        std::vector<std::string> components{
            componentOf("rock", rock_, fmt::format(R"("attachments": [{}])", fmt::join(points, ", ")))};
        const double side = width_ / 2 + 0.3;
        if (hasDoor) {
            components.push_back(componentOf(
                "door", cornersOf({{-side, -3}, {side, -2}}),
                fmt::format(R"("slipway": {{"door": {{"open": {{"x": {}, "y": 0}}, "switch": "lever"}}}})",
                            2 * side)));
        }
        const int gravity = pick({-1, -2, -2, -3});
        const bool wraps = pick({false, true});
        const int fuel = pick({40, 60, 90});
        const char* drag = pick({"none", "none", "halving"});
        return fmt::format(
            R"({{"className": "K14ScriptablePlanet", "subclassName": "Cave",
"tint": {{"r": 1, "g": 0.7, "b": 0.4, "a": 1}}, "gravity": {{"x": 0, "y": {}}},
"vertices": [{}], "components": [{}], "entities": [{}],
"slipway": {{"wrap": {}, "classes": {{"Ship": {{"fuel": {}, "drag": {{"model": "{}", "halfLife": 2}}}}}}}}}})",
            gravity, fmt::join(vertices_, ", "), fmt::join(components, ", "), fmt::join(entities, ", "),
            wraps, fuel, drag);
    }

private:
    double between(double least, double most) {
        return std::lerp(least, most, static_cast<double>(random_()) / 0x1p32);
    }

    template <class Value>
    Value pick(std::initializer_list<Value> values) {
        return std::data(values)[random_() % values.size()];
    }

    /// Down and to a side by turns. False if the cave has run into itself.
    bool dig() {
        width_ = pick({2.6, 3.2, 4.0, 5.0});
        std::vector<Vec2> middle{{0, 0}, {0, -between(6, 9)}};
        const int turns = pick({2, 3, 4, 5});
        for (int turn = 0; turn < turns; ++turn) {
            const double across = pick({-1, 1}) * between(9, 17);
            middle.push_back(middle.back() + Vec2{across, between(-3, 1.5)});
            const double down = between(6, 11);
            middle.push_back(middle.back() + Vec2{between(-2.5, 2.5), -down});
        }
        bends_ = middle.size();

        std::array<Polygon, 2> walls;
        for (std::size_t i = 0; i < bends_; ++i) {
            const Vec2 in = i == 0 ? Vec2{0, -1} : normalized(middle[i] - middle[i - 1]);
            const Vec2 out = i + 1 == bends_ ? in : normalized(middle[i + 1] - middle[i]);
            const Vec2 miter = i + 1 == bends_ ? Vec2{1, 0} : perpendicular(in + out) / (1 + dot(in, out));
            walls[0].push_back(middle[i] + miter * (width_ / 2));
            walls[1].push_back(middle[i] - miter * (width_ / 2));
        }
        const Vec2 end = middle.back();
        const Box all = boundsOf(middle).grown(14);
        rock_ = {{all.max.x, 0}};
        rock_.insert(rock_.end(), walls[0].begin(), walls[0].end());
        rock_.insert(rock_.end(),
                     {end + Vec2{4, 0}, end + Vec2{4, -5}, end + Vec2{-4, -5}, end + Vec2{-4, 0}});
        rock_.insert(rock_.end(), walls[1].rbegin(), walls[1].rend());
        rock_.insert(rock_.end(), {{all.min.x, 0}, {all.min.x, end.y - 9}, {all.max.x, end.y - 9}});
        --bends_;
        for (Vec2& corner : rock_) corner = rounded(corner, 2);
        return !findSelfIntersection(rock_);
    }

    /// One of the cave's walls, above the chamber.
    std::size_t longWall() {
        const std::size_t wall = random_() % (bends_ - 1);
        return pick({true, false}) ? 2 + wall : 2 * bends_ + 4 - wall;
    }

    std::string componentOf(const char* id, const Polygon& corners, const std::string& more) {
        std::vector<std::string> nodes;
        std::vector<std::string> edges;
        for (const Vec2 corner : corners) {
            edges.push_back(fmt::format(R"("e{}")", nodes.size()));
            nodes.push_back(fmt::format(R"("v{}")", vertices_.size()));
            vertices_.push_back(
                fmt::format(R"({{"id": {}, "x": {}, "y": {}}})", nodes.back(), corner.x, corner.y));
        }
        return fmt::format(R"({{"id": "{}", "nodes": [{}], "edges": [{}], {}}})", id, fmt::join(nodes, ", "),
                           fmt::join(edges, ", "), more);
    }

    std::mt19937 random_;
    double width_ = 0;
    std::size_t bends_ = 0;  ///< The stretches of the cave.
    Polygon rock_;
    std::vector<std::string> vertices_;
};

}  // namespace

std::string generatedCave(std::uint32_t seed) {
    return CaveMaker(seed).text();
}

}  // namespace slipway::test
