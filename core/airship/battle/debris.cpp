#include "core/airship/battle/debris.h"

#include <algorithm>
#include <map>

#include <box2d/box2d.h>

#include "core/base/box2d_turn.h"
#include "core/geometry/box2d_vector.h"

namespace slipway::airship {
namespace {

constexpr float gravity = 7;  // Tiles a second, each second.
constexpr int stepsPerTick = 4;
/// Tiles. Without it a piece would be wedged between the modules that it was built against.
constexpr double play = 0.06;

class Sky {
public:
    Sky(const Matchup& matchup, const Outcome& outcome, const Footage& footage)
        : matchup_(matchup), outcome_(outcome), footage_(footage) {
        for (const std::size_t side : {0U, 1U}) {
            b2BodyDef definition;
            definition.type = b2_kinematicBody;
            hulls_.at(side) = world_.CreateBody(&definition);
            for (std::size_t module = 0; module < matchup.ship(side).plan.modules().size(); ++module) {
                if (matchup.ship(side).plan.modules()[module].type)
                    standing_.at(side)[module] = addModule(*hulls_.at(side), side, module);
            }
        }
    }

    void passTick(std::size_t tick) {
        const double ms = static_cast<double>(tick) * tickMs;
        hulls_[1]->SetTransform(toBox2d(shiftAt(tick)), 0);
        hulls_[1]->SetLinearVelocity(toBox2d((shiftAt(tick + 1) - shiftAt(tick)) * (1000 / tickMs)));
        for (const std::size_t side : {0U, 1U}) {
            for (const auto& entry : takeLosses(side, ms)) release(side, entry.second, ms);
            if (ms == outcome_.ms && outcome_.ships.at(side).hasFallen()) dropShip(side, ms);
        }
        std::erase_if(falling_, [&](const auto& entry) {
            Debris& piece = debris[entry.first];
            piece.poses.push_back(
                {{entry.second->GetPosition().x, entry.second->GetPosition().y}, entry.second->GetAngle()});
            const bool isOver = ms - piece.startMs >= Debris::lastsMs;
            if (isOver) world_.DestroyBody(entry.second);
            return isOver;
        });
        for (int step = 0; step < stepsPerTick && !falling_.empty(); ++step)
            world_.Step(static_cast<float>(tickMs / 1000 / stepsPerTick), 6, 2);
    }

    std::vector<Debris> debris;

private:
    Vec2 shiftAt(std::size_t tick) const { return matchup_.toOther(1, {}, footage_.offsetAt(tick)); }

    b2Fixture* addModule(b2Body& body, std::size_t side, std::size_t module) const {
        const Warship& ship = matchup_.ship(side);
        const PlacedModule& placed = ship.plan.modules()[module];
        const Box box = placed.rect.clippedTo(ship.plan.tiles()).box().grown(-play);
        const b2Vec2 half = toBox2d(box.size() / 2);
        b2PolygonShape shape;
        shape.SetAsBox(half.x, half.y,
                       toBox2d({side == 0 ? box.center().x : -box.center().x, box.center().y}), 0);
        return body.CreateFixture(
            &shape, static_cast<float>(std::clamp(
                        placed.type->mass / static_cast<double>(placed.rect.size.area()), 1.0, 100.0)));
    }

    /// Takes from the hull what it has lost by then, and returns the pieces among that.
    std::map<std::size_t, std::vector<std::size_t>> takeLosses(std::size_t side, double ms) {
        std::map<std::size_t, std::vector<std::size_t>> pieces;
        const std::vector<Incident>& incidents = outcome_.ships.at(side).incidents;
        for (std::size_t& next = nextIncident_.at(side); next < incidents.size() && incidents[next].ms <= ms;
             ++next) {
            const Incident& incident = incidents[next];
            if (!incident.isLoss()) continue;
            hulls_.at(side)->DestroyFixture(standing_.at(side).extract(incident.module).mapped());
            if (incident.sort == Incident::Sort::BrokeOff) pieces[incident.index].push_back(incident.module);
        }
        return pieces;
    }

    b2Body& release(std::size_t side, const std::vector<std::size_t>& modules, double ms) {
        const Warship& ship = matchup_.ship(side);
        b2BodyDef definition;
        definition.type = b2_dynamicBody;
        definition.position = hulls_.at(side)->GetPosition();
        b2Body& body = *world_.CreateBody(&definition);
        double mass = 0;
        double lift = 0;
        for (const std::size_t module : modules) {
            const ModuleType& type = *ship.plan.modules()[module].type;
            addModule(body, side, module);
            mass += type.mass;
            lift += type.needs.empty() ? type.lift : 0;
        }
        body.SetGravityScale(lift > mass ? -0.4F : 1);
        // It is thrown clear of the hull, and tips outward.
        const b2Vec2 center = body.GetLocalCenter();
        const float outward = (std::abs(center.x) > ship.center().x) == (side == 0) ? 1 : -1;
        body.SetLinearVelocity(hulls_.at(side)->GetLinearVelocity() + b2Vec2(2 * outward, -1));
        body.SetAngularVelocity(0.8F * outward);
        falling_[debris.size()] = &body;
        debris.push_back({side, modules, ms});
        return body;
    }

    void dropShip(std::size_t side, double ms) {
        std::vector<std::size_t> modules;
        for (const auto& entry : standing_.at(side)) modules.push_back(entry.first);
        hulls_.at(side)->SetEnabled(false);
        if (modules.empty()) return;
        b2Body& body = release(side, modules, ms);
        // It passes the winner, and does not land on it.
        for (b2Fixture* fixture = body.GetFixtureList(); fixture; fixture = fixture->GetNext())
            fixture->SetSensor(true);
        body.SetGravityScale(0.35F);
        body.SetLinearVelocity({0, 0});
        body.SetAngularVelocity(body.GetAngularVelocity() / 8);
    }

    const Matchup& matchup_;
    const Outcome& outcome_;
    const Footage& footage_;
    b2World world_{{0, gravity}};
    std::array<b2Body*, 2> hulls_{};
    std::array<std::map<std::size_t, b2Fixture*>, 2> standing_;
    std::array<std::size_t, 2> nextIncident_{};
    std::map<std::size_t, b2Body*> falling_;  ///< By their debris.
};

}  // namespace

std::vector<Debris> dropDebris(const Matchup& matchup, const Outcome& outcome, const Footage& footage,
                               const Job& job) {
    const auto turn = takeBox2dTurn();
    Sky sky(matchup, outcome, footage);
    for (std::size_t tick = 0; static_cast<double>(tick) * tickMs <= outcome.ms + Debris::lastsMs; ++tick) {
        job.throwIfCancelled();
        sky.passTick(tick);
    }
    return std::move(sky.debris);
}

}  // namespace slipway::airship
