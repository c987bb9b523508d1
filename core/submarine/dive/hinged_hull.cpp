#include "core/submarine/dive/hinged_hull.h"

#include <algorithm>
#include <limits>

#include <box2d/box2d.h>

#include "core/base/box2d_turn.h"
#include "core/submarine/analysis/pressure.h"

namespace slipway::submarine {
namespace {

constexpr float stepSeconds = 1.0F / 60;
constexpr int velocityIterations = 16;
constexpr int positionIterations = 3;

// Every body has unit mass, and real forces are scaled down to stay within both of these. Larger ones would
// outrun the solver, so that hinges slip before they yield.
constexpr double mostPressure = 3.6;
constexpr double mostHingeTorque = 36;

/// The share of its plastic moment that a hinge keeps, however hard it is squeezed.
constexpr double leastHingeShare = 0.02;

}  // namespace

struct HingedHull::World {
    /// Two members that meet. At a hub, one member twice.
    struct Hinge {
        b2RevoluteJoint* joint;
        std::size_t first;
        std::size_t second;
    };

    /// A point of a body.
    struct Anchor {
        b2Body* body;
        b2Vec2 local;
    };

    explicit World(const Hull& structure) : hull(structure), anchors(hull.nodes.size()) {
        // Floats are finest about zero.
        origin = boundsOf(hull.places()).center();
        world.SetAllowSleeping(false);
        world.SetContinuousPhysics(false);

        std::vector<std::vector<std::size_t>> meeting(hull.nodes.size());
        for (const Beam& beam : hull.beams) {
            b2Body* body = addBody(hull.segmentOf(beam).at(0.5));
            for (const std::size_t node : {beam.from, beam.to}) {
                meeting[node].push_back(beams.size());
                anchors[node].push_back({body, body->GetLocalPoint(toWorld(hull.placeOf(node)))});
            }
            beams.push_back(body);
        }
        std::vector<b2Body*> carriers;
        for (std::size_t node = 0; node < meeting.size(); ++node)
            carriers.push_back(join(node, meeting[node]));
        for (const Bar& bar : hull.bars) addStrut(hull.segmentOf(bar), carriers[bar.from], carriers[bar.to]);
    }

    b2Vec2 toWorld(Vec2 place) const {
        return {static_cast<float>(place.x - origin.x), static_cast<float>(place.y - origin.y)};
    }

    b2Body* addBody(Vec2 place) {
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = toWorld(place);
        b2Body* body = world.CreateBody(&definition);
        const b2MassData mass{1, {0, 0}, 1};
        body->SetMassData(&mass);
        return body;
    }

    /// A motor that is set to stand still is a plastic hinge.
    b2RevoluteJoint* addPin(b2Body* a, b2Body* b, Vec2 place, bool isHinge) {
        b2RevoluteJointDef definition;
        definition.Initialize(a, b, toWorld(place));
        definition.enableMotor = isHinge;
        return static_cast<b2RevoluteJoint*>(world.CreateJoint(&definition));
    }

    /// Hinges the beams that meet at a node, and returns a body for struts to bear on.
    b2Body* join(std::size_t node, const std::vector<std::size_t>& meeting) {
        const Vec2 place = hull.placeOf(node);
        if (meeting.size() == 2)
            hinges.push_back(
                {addPin(beams[meeting[0]], beams[meeting[1]], place, true), meeting[0], meeting[1]});
        if (meeting.size() == 1 || meeting.size() == 2) return beams[meeting[0]];

        b2Body* hub = addBody(place);
        for (const std::size_t beam : meeting)
            hinges.push_back({addPin(hub, beams[beam], place, true), beam, beam});
        if (meeting.empty()) anchors[node].push_back({hub, {0, 0}});
        return hub;
    }

    /// Two halves that slide into each other once the force passes what their motor holds.
    void addStrut(const Segment& line, b2Body* from, b2Body* to) {
        b2Body* first = addBody(line.from);
        b2Body* second = addBody(line.to);
        addPin(from, first, line.from, false);
        addPin(to, second, line.to, false);
        b2PrismaticJointDef definition;
        definition.Initialize(first, second, toWorld(line.to), toWorld(origin + normalized(line.vector())));
        definition.enableMotor = true;
        struts.push_back(static_cast<b2PrismaticJoint*>(world.CreateJoint(&definition)));
    }

    const Hull& hull;
    Vec2 origin;
    b2World world{{0, 0}};
    std::vector<b2Body*> beams;
    std::vector<Hinge> hinges;
    std::vector<b2PrismaticJoint*> struts;
    std::vector<std::vector<Anchor>> anchors;        ///< For each node: the ends that meet there.
    std::vector<std::pair<b2Body*, b2Vec2>> pushes;  ///< At collapse, in each loaded beam's own axes.
};

HingedHull::HingedHull(const Hull& hull) {
    const auto turn = takeBox2dTurn();
    world_ = std::make_unique<World>(hull);
}

HingedHull::~HingedHull() = default;

void HingedHull::load(const Frame& frame, const Plastic& plastic) {
    const std::size_t beamCount = world_->beams.size();
    double leastMoment = std::numeric_limits<double>::infinity();
    for (std::size_t beam = 0; beam < beamCount; ++beam)
        leastMoment = std::min(leastMoment, frame.members[beam].momentCapacity);
    const double scale =
        std::min(mostHingeTorque / leastMoment, mostPressure / (plastic.depth * pressurePerMeter));

    const auto torqueOf = [&](std::size_t beam) {
        const Member& member = frame.members[beam];
        const double share = 1 - std::abs(plastic.forces[beam][0]) / member.axialCapacity;
        return static_cast<float>(scale * member.momentCapacity * std::max(leastHingeShare, share));
    };
    for (const World::Hinge& hinge : world_->hinges)
        hinge.joint->SetMaxMotorTorque(std::min(torqueOf(hinge.first), torqueOf(hinge.second)));
    for (std::size_t bar = 0; bar < world_->struts.size(); ++bar)
        world_->struts[bar]->SetMaxMotorForce(
            static_cast<float>(scale * frame.members[beamCount + bar].axialCapacity));

    world_->pushes.clear();
    for (std::size_t beam = 0; beam < beamCount; ++beam) {
        const Member& member = frame.members[beam];
        const Vec2 push = perpendicular(member.axis) * (scale * plastic.depth * member.load * member.length);
        if (member.load != 0)
            world_->pushes.emplace_back(world_->beams[beam],
                                        b2Vec2(static_cast<float>(push.x), static_cast<float>(push.y)));
    }
    for (b2Body* body = world_->world.GetBodyList(); body; body = body->GetNext()) {
        body->SetLinearVelocity({0, 0});
        body->SetAngularVelocity(0);
    }
}

void HingedHull::step(double loadFactor) {
    const auto turn = takeBox2dTurn();
    for (const auto& [body, push] : world_->pushes)
        body->ApplyForceToCenter(static_cast<float>(loadFactor) * body->GetWorldVector(push), true);
    world_->world.Step(stepSeconds, velocityIterations, positionIterations);
}

std::vector<Vec2> HingedHull::places() const {
    std::vector<Vec2> places;
    places.reserve(world_->anchors.size());
    for (const std::vector<World::Anchor>& ends : world_->anchors) {
        Vec2 sum;
        for (const World::Anchor& end : ends) {
            const b2Vec2 point = end.body->GetWorldPoint(end.local);
            sum += {point.x, point.y};
        }
        places.push_back(world_->origin + sum / static_cast<double>(ends.size()));
    }
    return places;
}

}  // namespace slipway::submarine
