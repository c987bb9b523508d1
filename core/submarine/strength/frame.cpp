#include "core/submarine/strength/frame.h"

#include <numeric>

#include "core/submarine/strength/pressure.h"

namespace slipway::submarine {
namespace {

template <class Link>
Member memberAlong(const Hull& hull, const Link& link) {
    const Vec2 span = hull.segmentOf(link).vector();
    return {.from = link.from, .to = link.to, .axis = normalized(span), .length = length(span)};
}

}  // namespace

Triple operator*(const Matrix3& matrix, const Triple& vector) {
    Triple product{};
    for (std::size_t i = 0; i < product.size(); ++i)
        product[i] = std::inner_product(vector.begin(), vector.end(), matrix[i].begin(), 0.0);
    return product;
}

Matrix3 Member::elasticStiffness() const {
    const double bending = bendingStiffness / length;
    return {{{axialStiffness / length, 0, 0}, {0, 4 * bending, 2 * bending}, {0, 2 * bending, 4 * bending}}};
}

Row Member::chordRow() const {
    const Vec2 across = perpendicular(axis) / length;
    return {-across.x, -across.y, 0, across.x, across.y, 0};
}

std::array<Row, 3> Member::strainRows() const {
    const Vec2 across = perpendicular(axis) / length;
    return {{{-axis.x, -axis.y, 0, axis.x, axis.y, 0},
             {across.x, across.y, 1, -across.x, -across.y, 0},
             {across.x, across.y, 0, -across.x, -across.y, 1}}};
}

Triple Member::deformation(const NodeVector& motion) const {
    const double* a = &motion[from * freedoms];
    const double* b = &motion[to * freedoms];
    const Vec2 shift{b[0] - a[0], b[1] - a[1]};
    const double chordTurn = cross(axis, shift) / length;
    return {dot(axis, shift), a[2] - chordTurn, b[2] - chordTurn};
}

void Member::addBalancedLoads(const Triple& forces, NodeVector& loads) const {
    const Vec2 pull = axis * forces[0] - perpendicular(axis) * ((forces[1] + forces[2]) / length);
    const Row row{-pull.x, -pull.y, forces[1], pull.x, pull.y, forces[2]};
    for (std::size_t i = 0; i < freedoms; ++i) {
        loads[from * freedoms + i] += row[i];
        loads[to * freedoms + i] += row[freedoms + i];
    }
}

Block Member::block(const Matrix3& stiffness) const {
    const std::array<Row, 3> rows = strainRows();
    Block block{};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        Row force{};
        for (std::size_t k = 0; k < force.size(); ++k)
            force[k] =
                stiffness[i][0] * rows[0][k] + stiffness[i][1] * rows[1][k] + stiffness[i][2] * rows[2][k];
        addProduct(block, 1, rows[i], force);
    }
    return block;
}

void Member::addTurningStiffness(const Triple& forces, double depth, Block& block) const {
    const Row chord = chordRow();
    const Row stretch = strainRows()[0];
    const double shear = (forces[1] + forces[2]) / length;
    addProduct(block, forces[0] * length, chord, chord);
    addProduct(block, shear, stretch, chord);
    addProduct(block, shear, chord, stretch);

    // The second derivative of pressure times dry area. Without it a hull would buckle by merely turning.
    for (std::size_t along = 0; along < 2; ++along) {
        const std::size_t other = freedoms + 1 - along;
        block[other][along] = block[along][other] += depth * (along == 0 ? load : -load) / 2;
    }
}

double Member::usage(const Triple& forces) const {
    const double moment = std::max(std::abs(forces[1]), std::abs(forces[2]));
    return std::abs(forces[0]) / axialCapacity + (isStrut() ? 0 : moment / momentCapacity);
}

double Member::dissipation(const Triple& deformation) const {
    return std::max(axialCapacity * std::abs(deformation[0]),
                    momentCapacity * (std::abs(deformation[1]) + std::abs(deformation[2])));
}

Frame::Frame(const Hull& hull, const Flooding& flooding) {
    for (const Beam& beam : hull.beams) {
        const Material& material = hull.materialOf(beam);
        Member& member = members.emplace_back(memberAlong(hull, beam));
        member.axialStiffness = material.wallAxialStiffness();
        member.bendingStiffness = material.wallBendingStiffness();
        member.axialCapacity = material.wallSquashLoad();
        member.momentCapacity = material.wallPlasticMoment();
        member.load = beam.push(flooding) * pressurePerMeter;
    }
    for (const Bar& bar : hull.bars) {
        Member& member = members.emplace_back(memberAlong(hull, bar));
        member.axialStiffness = bar.material->strutAxialStiffness();
        member.axialCapacity = bar.material->strutCapacity(member.length);
    }
    for (const Vec2 force : pressureForces(hull, 1, flooding))
        loads.insert(loads.end(), {force.x, force.y, 0});
}

BlockSolver Frame::solver() const {
    std::vector<BlockSolver::Link> links;
    links.reserve(members.size());
    for (const Member& member : members) links.emplace_back(member.from, member.to);
    return {loads.size() / freedoms, links};
}

double workOf(const NodeVector& loads, const NodeVector& motion) {
    return std::inner_product(loads.begin(), loads.end(), motion.begin(), 0.0);
}

}  // namespace slipway::submarine
