#include "core/submarine/dive/wreck.h"

#include <algorithm>
#include <cmath>

#include <box2d/box2d.h>

#include "core/base/box2d_turn.h"
#include "core/geometry/box2d_vector.h"
#include "core/geometry/polygon.h"

namespace slipway::submarine {
namespace {

/// m. Each node is a disc, too large to slip between two neighbors.
constexpr float wallRadius = 0.45F;

/// m. The most that a node moves in one step, which keeps it from jumping a wall.
constexpr double longestMove = 0.15;

/// How far a beam may be drawn out, where what it hangs on is held back.
constexpr double mostStretch = 1.1;

constexpr int mostSteps = 12;
constexpr float stepSeconds = 1.0F / 60;
constexpr int velocityIterations = 8;
constexpr int positionIterations = 4;

}  // namespace

struct Wreck::World {
    // Floats are finest about zero.
    explicit World(const Hull& hull) : origin(boundsOf(hull.places()).center()) {
        world.SetAllowSleeping(false);
        world.SetContinuousPhysics(false);
        b2CircleShape disc;
        disc.m_radius = wallRadius;
        for (const Vec2 place : hull.places()) {
            b2BodyDef definition;
            definition.type = b2_dynamicBody;
            definition.fixedRotation = true;
            definition.position = toBox2d(place - origin);
            nodes.push_back(world.CreateBody(&definition));
            nodes.back()->CreateFixture(&disc, 1)->SetFriction(0);
        }
        for (const Beam& beam : hull.beams) {
            b2DistanceJointDef definition;
            b2Body* from = nodes[beam.from];
            b2Body* to = nodes[beam.to];
            definition.Initialize(from, to, from->GetPosition(), to->GetPosition());
            definition.minLength = 0;
            definition.maxLength *= static_cast<float>(mostStretch);
            world.CreateJoint(&definition);
        }
    }

    Vec2 placeOf(std::size_t node) const {
        return origin + Vec2{nodes[node]->GetPosition().x, nodes[node]->GetPosition().y};
    }

    Vec2 origin;
    b2World world{{0, 0}};
    std::vector<b2Body*> nodes;
};

Wreck::Wreck(const Hull& hull) {
    const auto turn = takeBox2dTurn();
    world_ = std::make_unique<World>(hull);
}

Wreck::~Wreck() = default;

std::vector<Vec2> Wreck::driveTo(std::span<const Vec2> targets) {
    double farthest = 0;
    for (std::size_t node = 0; node < targets.size(); ++node)
        farthest = std::max(farthest, distance(world_->placeOf(node), targets[node]));
    for (int stepsLeft = std::clamp(static_cast<int>(std::ceil(farthest / longestMove)), 1, mostSteps);
         stepsLeft > 0; --stepsLeft) {
        for (std::size_t node = 0; node < targets.size(); ++node) {
            const Vec2 move = (targets[node] - world_->placeOf(node)) / stepsLeft;
            world_->nodes[node]->SetLinearVelocity(
                toBox2d(normalized(move) * (std::min(length(move), longestMove) / stepSeconds)));
        }
        const auto turn = takeBox2dTurn();
        world_->world.Step(stepSeconds, velocityIterations, positionIterations);
    }
    std::vector<Vec2> places(targets.size());
    for (std::size_t node = 0; node < places.size(); ++node) places[node] = world_->placeOf(node);
    return places;
}

}  // namespace slipway::submarine
