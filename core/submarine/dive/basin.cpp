#include "core/submarine/dive/basin.h"

#include <algorithm>

#include "core/submarine/strength/pressure.h"

namespace slipway::submarine {

Basin::Basin(const std::vector<Cell>& cells, Vec2 down) {
    struct Edge {
        double height;
        double sign;
        const Cell* cell;
    };
    std::vector<Edge> edges;
    for (const Cell& cell : cells) {
        for (const double sign : {1, -1})
            edges.push_back({heightAlong(down, cell.center) - sign / 2, sign, &cell});
    }
    std::ranges::stable_sort(edges, {}, &Edge::height);

    Mark mark{.height = edges.front().height};
    Weight layer;  // Of each meter from here up.
    for (const Edge& edge : edges) {
        if (const double rise = edge.height - mark.height; rise > 1e-9) {
            marks_.push_back(mark);
            mark = {edge.height, mark.volume + rise * mark.surface, mark.surface,
                    mark.mass + rise * layer.mass, mark.moment + layer.moment * rise};
        }
        mark.surface += edge.sign;
        if (edge.cell->addsWeight) layer.add(edge.sign * seaDensity, edge.cell->center);
    }
    marks_.push_back(mark);
}

std::size_t Basin::markUnder(double value, double Mark::*measure) const {
    const auto above = std::ranges::upper_bound(marks_.begin() + 1, marks_.end() - 1, value, {}, measure);
    return static_cast<std::size_t>(above - marks_.begin()) - 1;
}

double Basin::volumeAt(double height) const {
    const Mark& mark = marks_[markUnder(height, &Mark::height)];
    return mark.volume + (std::min(height, top()) - mark.height) * mark.surface;
}

double Basin::surfaceAt(double height) const {
    return height >= top() ? 0 : marks_[markUnder(height, &Mark::height)].surface;
}

double Basin::heightOf(double volume) const {
    const Mark& mark = marks_[markUnder(volume, &Mark::volume)];
    return mark.height + (volume - mark.volume) / mark.surface;
}

Weight Basin::weightOf(double volume) const {
    const double mass = volume * seaDensity;
    if (mass >= marks_.back().mass) return {marks_.back().mass, marks_.back().moment};
    const std::size_t under = markUnder(mass, &Mark::mass);
    const Mark& low = marks_[under];
    const Mark& high = marks_[under + 1];
    return {mass, lerp(low.moment, high.moment, (mass - low.mass) / (high.mass - low.mass))};
}

}  // namespace slipway::submarine
