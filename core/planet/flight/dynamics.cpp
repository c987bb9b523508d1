#include "core/planet/flight/dynamics.h"

#include <box2d/box2d.h>

#include "core/base/box2d_turn.h"

namespace slipway::planet {
namespace {

constexpr int velocityIterations = 8;
constexpr int positionIterations = 4;

constexpr auto stepSeconds = static_cast<float>(frameSeconds);

/// A body as the solvers have it.
struct Particle {
    b2Vec2 position = b2Vec2_zero;
    b2Vec2 velocity = b2Vec2_zero;
    float mass = 1;
};

/// One step's task, and then its result. The rod between the two is 1 long.
struct Rig {
    Particle ship;
    Particle orb;
    bool hasOrb = false;
    b2Vec2 gravity;
    b2Vec2 thrust;
};

void accelerate(Particle& particle, b2Vec2 gravity, b2Vec2 force) {
    particle.velocity += stepSeconds * (1 / particle.mass) * (particle.mass * gravity + force);
}

void glide(Particle& particle) {
    const b2Vec2 move = stepSeconds * particle.velocity;
    if (move.LengthSquared() > b2_maxTranslationSquared)
        particle.velocity *= b2_maxTranslation / move.Length();
    particle.position += stepSeconds * particle.velocity;
}

/// It rounds as Box2D does, since a long flight magnifies any difference.
Rig solvedLean(Rig rig) {
    Particle& ship = rig.ship;
    accelerate(ship, rig.gravity, rig.thrust);
    if (!rig.hasOrb) {
        glide(ship);
        return rig;
    }

    Particle& orb = rig.orb;
    accelerate(orb, rig.gravity, b2Vec2_zero);
    const float orbYield = 1 / orb.mass;
    const float reducedMass = 1 / (1 + orbYield);
    // Takes `excess` out of what the two differ by along the rod.
    const auto even = [&](b2Vec2 Particle::*what, b2Vec2 rod, float excess) {
        const b2Vec2 push = -reducedMass * excess * rod;
        ship.*what -= push;
        orb.*what += orbYield * push;
    };

    b2Vec2 rod = orb.position - ship.position;
    rod *= rod.Length() > b2_linearSlop ? 1 / rod.Length() : 0;
    for (int i = 0; i < velocityIterations; ++i) {
        const std::array before{ship.velocity, orb.velocity};
        even(&Particle::velocity, rod, b2Dot(rod, orb.velocity - ship.velocity));
        if (before[0] == ship.velocity && before[1] == orb.velocity) break;
    }
    glide(ship);
    glide(orb);
    for (int i = 0; i < positionIterations; ++i) {
        rod = orb.position - ship.position;
        const float stretch = rod.Normalize() - 1;
        even(&Particle::position, rod, stretch);
        if (std::abs(stretch) < b2_linearSlop) break;
    }
    return rig;
}

}  // namespace

struct Dynamics::World {
    World() {
        world.SetAllowSleeping(false);
        world.SetWarmStarting(false);
        world.SetContinuousPhysics(false);
        b2BodyDef point;
        point.type = b2_dynamicBody;
        point.fixedRotation = true;
        ship = world.CreateBody(&point);
        orb = world.CreateBody(&point);

        b2DistanceJointDef rod;
        rod.bodyA = ship;
        rod.bodyB = orb;
        rod.length = rod.minLength = rod.maxLength = 1;
        world.CreateJoint(&rod);
    }

    static void put(b2Body& body, const Particle& particle) {
        body.SetTransform(particle.position, 0);
        body.SetLinearVelocity(particle.velocity);
        const b2MassData data{particle.mass, b2Vec2_zero, 0};
        body.SetMassData(&data);
    }

    static Particle take(const b2Body& body) { return {body.GetPosition(), body.GetLinearVelocity()}; }

    [[gnu::noinline]] Rig solved(Rig rig) {
        const auto turn = takeBox2dTurn();
        put(*ship, rig.ship);
        orb->SetEnabled(rig.hasOrb);
        if (rig.hasOrb) put(*orb, rig.orb);
        world.SetGravity(rig.gravity);
        ship->ApplyForceToCenter(rig.thrust, true);
        world.Step(stepSeconds, velocityIterations, positionIterations);
        rig.ship = take(*ship);
        rig.orb = take(*orb);
        return rig;
    }

    b2World world{b2Vec2_zero};
    b2Body* ship;
    b2Body* orb;
};

Dynamics::Dynamics(double tether, Solver solver) : tether_(tether) {
    if (solver == Solver::Lean) return;
    const auto turn = takeBox2dTurn();
    world_ = std::make_unique<World>();
}

Dynamics::~Dynamics() = default;

/// Box2D works in floats, limits speeds, and is tuned to sizes about 1. So each step is taken in a frame of
/// reference that starts with the ship's place and velocity, with the tether as the unit of length. A planet
/// of any size and a ship of any speed then fly alike.
[[gnu::flatten]] void Dynamics::step(Body& ship, std::optional<Body>& orb, double orbMass, const Pull& pull) {
    const Body reference = ship;
    const auto scaled = [&](Vec2 v) {
        return b2Vec2(static_cast<float>(v.x / tether_), static_cast<float>(v.y / tether_));
    };
    Rig rig{.hasOrb = orb.has_value(), .gravity = scaled(pull.gravity), .thrust = scaled(pull.thrust)};
    if (orb) {
        rig.orb = Particle{scaled(orb->position - reference.position),
                           scaled(orb->velocity - reference.velocity), static_cast<float>(orbMass)};
    }

    rig = world_ ? world_->solved(rig) : solvedLean(rig);

    const auto bodyOf = [&](const Particle& particle) {
        return Body{reference.position + reference.velocity * frameSeconds +
                        Vec2{particle.position.x, particle.position.y} * tether_,
                    reference.velocity + Vec2{particle.velocity.x, particle.velocity.y} * tether_};
    };
    ship = bodyOf(rig.ship);
    if (orb) orb = bodyOf(rig.orb);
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
