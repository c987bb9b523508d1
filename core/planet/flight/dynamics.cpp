#include "core/planet/flight/dynamics.h"

#include <box2d/box2d.h>

#include "core/base/box2d_turn.h"

namespace slipway::planet {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 4;

void setMass(b2Body& body, double mass) {
    const b2MassData data{static_cast<float>(mass), b2Vec2_zero, 0};
    body.SetMassData(&data);
}

}  // namespace

/// Box2D works in floats, limits speeds, and is tuned to sizes about 1. So each step is taken in a frame of
/// reference that starts with the ship's place and velocity, with the tether as the unit of length. A planet
/// of any size and a ship of any speed then fly alike.
struct Dynamics::World {
    explicit World(double tether) : unit(tether) {
        world.SetAllowSleeping(false);
        world.SetWarmStarting(false);
        world.SetContinuousPhysics(false);
        b2BodyDef point;
        point.type = b2_dynamicBody;
        point.fixedRotation = true;
        ship = world.CreateBody(&point);
        orb = world.CreateBody(&point);
        setMass(*ship, 1);

        b2DistanceJointDef rod;
        rod.bodyA = ship;
        rod.bodyB = orb;
        rod.length = rod.minLength = rod.maxLength = 1;
        world.CreateJoint(&rod);
    }

    b2Vec2 toWorld(Vec2 v) const { return {static_cast<float>(v.x / unit), static_cast<float>(v.y / unit)}; }
    Vec2 fromWorld(b2Vec2 v) const { return Vec2{v.x, v.y} * unit; }

    void put(b2Body& body, const Body& state, const Body& reference) const {
        body.SetTransform(toWorld(state.position - reference.position), 0);
        body.SetLinearVelocity(toWorld(state.velocity - reference.velocity));
    }

    Body take(const b2Body& body, const Body& reference) const {
        return {reference.position + reference.velocity * frameSeconds + fromWorld(body.GetPosition()),
                reference.velocity + fromWorld(body.GetLinearVelocity())};
    }

    double unit;
    b2World world{b2Vec2_zero};
    b2Body* ship;
    b2Body* orb;
};

Dynamics::Dynamics(double tether) {
    const auto turn = takeBox2dTurn();
    world_ = std::make_unique<World>(tether);
}

Dynamics::~Dynamics() = default;

void Dynamics::step(Body& ship, std::optional<Body>& orb, double orbMass, const Pull& pull) {
    const auto turn = takeBox2dTurn();
    World& box = *world_;
    const Body reference = ship;
    box.put(*box.ship, ship, reference);
    box.orb->SetEnabled(orb.has_value());
    if (orb) {
        box.put(*box.orb, *orb, reference);
        setMass(*box.orb, orbMass);
    }
    box.world.SetGravity(box.toWorld(pull.gravity));
    box.ship->ApplyForceToCenter(box.toWorld(pull.thrust), true);
    box.world.Step(static_cast<float>(frameSeconds), velocityIterations, positionIterations);
    ship = box.take(*box.ship, reference);
    if (orb) orb = box.take(*box.orb, reference);
}

Vec2 dragged(Vec2 velocity, const Settings& ship) {
    switch (*ship.dragModel) {
        case DragModel::Halving: return velocity * std::exp2(-frameSeconds / *ship.dragHalfLife);
        case DragModel::Constant:
            return normalized(velocity) * std::max(0.0, length(velocity) - *ship.dragRate * frameSeconds);
        case DragModel::None: break;
    }
    return velocity;
}

}  // namespace slipway::planet
