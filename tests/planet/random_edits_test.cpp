#include <rapidcheck.h>

#include "core/document/history.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/carving.h"
#include "core/planet/edit/clipboard.h"
#include "core/planet/model/names.h"
#include "tests/planet/planets.h"
#include "tests/support/suite.h"

namespace slipway::planet {
namespace {

/// Clipping rounds new corners to 0.0001, and splitting an edge its new vertex.
constexpr double sameSpot = 3e-4;

std::size_t below(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, count));
}

Vec2 anyPoint() {
    return {static_cast<double>(below(500)) / 10 - 25, static_cast<double>(below(400)) / 10 - 30};
}

Polygon anyTriangle() {
    const Vec2 center = anyPoint();
    return {center + anyPoint() / 4, center + anyPoint() / 4, center + anyPoint() / 4};
}

EdgeSpot anySpot(const Planet& planet) {
    const std::size_t component = below(planet.components.size());
    return {{component, below(planet.components[component].nodes.size())},
            static_cast<double>(1 + below(19)) / 20};
}

/// Says of an attached entity whether an edit was allowed to move it.
using MayMove = std::function<bool(const Level& before, const Actor& actor)>;

const MayMove none = [](const Level&, const Actor&) { return false; };

/// Those on an edge that ends at one of the vertices.
MayMove beside(std::set<std::size_t> vertices) {
    return [vertices = std::move(vertices)](const Level& before, const Actor& actor) {
        const EdgeRef edge = before.outlines[actor.point->component].spots[actor.point->index]->edge;
        const std::set<std::size_t> ends = Selection{.edges = {edge}}.allVertices(before);
        return std::ranges::any_of(ends, [&](std::size_t end) { return vertices.contains(end); });
    };
}

/// Those whose spot is no longer on the surface.
MayMove uprooted(const Planet& after) {
    return [level = std::make_shared<const Level>(after)](const Level&, const Actor& actor) {
        const auto isSurface = [&](EdgeRef edge) {
            return !level->outlines[edge.component].isSeam[edge.index];
        };
        return !level->nearestSpot(actor.pose->position, sameSpot / 3, isSurface);
    };
}

MayMove anyEdit(Planet& planet) {
    const std::size_t vertex = below(planet.vertices.size());
    const std::size_t other = below(planet.vertices.size());
    const std::size_t component = below(planet.components.size());
    const std::string name = "n" + std::to_string(below(50));
    switch (below(14)) {
        case 0: splitEdge(planet, anySpot(planet)); return none;
        case 1: reverse(planet, {component}); return none;
        case 2: unweld(planet, {vertex}); return none;
        case 3: renameVertex(planet, vertex, name); return none;
        case 4: renameComponent(planet, component, name); return none;
        case 5: renameEdge(planet, anySpot(planet).edge, name); return none;
        case 6: addEntity(planet, "FuelPod", anySpot(planet)); return none;
        case 7: paste(planet, extract(Level(planet), {.components = {component}}), anyPoint()); return none;
        case 8: splitComponent(planet, vertex, other); return uprooted(planet);
        case 9: cutRock(planet, anyTriangle()); return uprooted(planet);
        case 10: merge(planet, {component, below(planet.components.size())}); return uprooted(planet);
        case 11: eraseVertices(planet, {vertex}); return beside({vertex});
        case 12: weld(planet, {vertex}, other); return beside({vertex});
        default:
            transform(planet, {.vertices = {vertex}}, Affine::moving(anyPoint() / 20));
            return beside({vertex});
    }
}

// RC_ASSERT evaluates both sides of && and ||, unless they are in parentheses of their own.
void assertNothingDangles(const Level& level) {
    for (std::size_t i = 0; i < level.outlines.size(); ++i) {
        const Component& component = level.planet.components[i];
        RC_ASSERT(level.outlines[i].isWhole());
        RC_ASSERT(std::set(component.edges.begin(), component.edges.end()).size() == component.nodes.size());
        RC_ASSERT((!component.door || level.findSwitch(component.door->switchId).has_value()));
        for (std::size_t k = 0; k < component.attachments.size(); ++k) {
            const std::optional<EdgeSpot>& spot = level.outlines[i].spots[k];
            RC_ASSERT((spot && spot->fraction >= 0 && spot->fraction <= 1));
            RC_ASSERT(level.findPoint(component.referenceTo(component.attachments[k])) == (PointRef{i, k}));
        }
    }
    for (const int uses : level.vertexUses) RC_ASSERT(uses > 0);
    for (std::size_t i = 0; i < level.actors.size(); ++i)
        RC_ASSERT(level.actors[i].point.has_value() == level.planet.entities[i].attachment.has_value());
}

void assertNothingElseMoved(const Level& before, const Level& after, const MayMove& mayMove) {
    RC_ASSERT(after.actors.size() >= before.actors.size());
    for (std::size_t i = 0; i < before.actors.size(); ++i) {
        const Actor& was = before.actors[i];
        const Actor& is = after.actors[i];
        if (!was.point || !mayMove(before, was))
            RC_ASSERT(distance(was.pose->position, is.pose->position) < sameSpot);
        if (!was.point || !is.point) continue;

        // A name changes only where a merge brings two of it together.
        const std::string& name =
            before.planet.components[was.point->component].attachments[was.point->index].id;
        const Component& home = after.planet.components[is.point->component];
        RC_ASSERT(home.attachments[is.point->index].id == name ||
                  std::ranges::count(home.attachments, name, &Attachment::id) == 1);
    }
}

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aCaveAndATunnelToItRenameNoPoint() {
        QVERIFY(rc::check([] {
            Planet planet = test::flatPlanet();
            const std::array<Vec2, 4> places{Vec2{-8, 0}, Vec2{-10, -5}, Vec2{10, -5}, Vec2{0, -10}};
            for (const Vec2 place : std::span(places).first(1 + below(4)))
                test::stand(planet, "Turret", place);
            const Level before(planet);
            const Vec2 corner{static_cast<double>(below(90)) / 10 - 6,
                              static_cast<double>(below(50)) / 10 - 8};
            RC_ASSERT(cutRock(planet, test::rectangle(corner, corner + Vec2{1, 1})));
            RC_ASSERT(cutRock(planet, test::rectangle(corner + Vec2{0.25, 0.5}, {corner.x + 0.75, 1})));

            const Level after(planet);
            double area = 0;
            for (const Outline& outline : after.outlines) area += outline.signedArea;
            RC_ASSERT(std::abs(area - (200 - 1 - 0.5 * (-corner.y - 1))) < 1e-2);
            for (std::size_t i = 0; i < before.actors.size(); ++i) {
                RC_ASSERT(planet.entities[i].attachment == before.planet.entities[i].attachment);
                RC_ASSERT(distance(after.actors[i].pose->position, before.actors[i].pose->position) <
                          sameSpot);
            }
        }));
    }

    void referencesHoldAndUndoRestoresTheBytes() {
        const std::vector<Snapshot> samples = samplesOf(kind());
        QVERIFY(rc::check([&] {
            History history({"Open", samples[below(samples.size())]});
            std::vector<std::string> texts{history.current()->origin.source().text};
            for (int step = 0; step < 20; ++step) {
                const Level before(dynamic_cast<const Planet&>(*history.current()));
                Planet planet = before.planet;
                const MayMove mayMove = anyEdit(planet);
                history.push({"Edit", planet.clone()});
                texts.push_back(planet.text());

                // What is checked is what the saved file says.
                const Level after(*test::readPlanet(texts.back()));
                assertNothingDangles(after);
                assertNothingElseMoved(before, after, mayMove);
            }
            for (std::size_t step = texts.size(); step-- > 0;) {
                history.goTo(step);
                RC_ASSERT(history.current()->text() == texts[step]);
            }
        }));
    }
};

SLIPWAY_SUITE(RandomEditsTest);

}  // namespace
}  // namespace slipway::planet

#include "random_edits_test.moc"
