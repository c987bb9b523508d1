#pragma once

#include <array>
#include <vector>

#include "core/submarine/model/hull.h"
#include "core/submarine/strength/block_solver.h"

namespace slipway::submarine {

/// What a member carries: its tension and its two end moments. Or, matching those, how it deforms: its
/// stretch, and how far each end turns from the chord.
using Triple = std::array<double, 3>;
using Matrix3 = std::array<Triple, 3>;

Triple operator*(const Matrix3& matrix, const Triple& vector);
inline Triple operator-(const Triple& a, const Triple& b) {
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

/// An Euler-Bernoulli beam, or a strut, which is one that has no bending stiffness or strength.
struct Member {
    std::size_t from = 0;
    std::size_t to = 0;
    Vec2 axis;                    ///< Of unit length.
    double length = 1;            ///< m
    double axialStiffness = 0;    ///< EA, in N
    double bendingStiffness = 0;  ///< EI, in N m²
    double axialCapacity = 0;     ///< N
    double momentCapacity = 0;    ///< N m
    double load = 0;              ///< N/m toward its right, at a depth of 1 m.

    bool isStrut() const { return momentCapacity == 0; }

    /// The forces that each deformation causes, short of yield.
    Matrix3 elasticStiffness() const;

    /// How its deformations follow from the motion of its ends.
    std::array<Row, 3> strainRows() const;

    /// Times the motion of its ends: how far its chord turns.
    Row chordRow() const;

    Triple deformation(const NodeVector& motion) const;

    /// Adds the loads on its nodes that it balances when it carries `forces`.
    void addBalancedLoads(const Triple& forces, NodeVector& loads) const;

    /// Its part of the frame's matrix, given the forces that each deformation causes.
    Block block(const Matrix3& stiffness) const;

    /// Adds what comes of its forces, and of the sea's at that depth, turning with it.
    void addTurningStiffness(const Triple& forces, double depth, Block& block) const;

    /// |N|/Np + |M|/Mp at its worse end. It yields at 1.
    double usage(const Triple& forces) const;

    /// The work that it absorbs when it yields by `deformation`.
    double dissipation(const Triple& deformation) const;
};

/// A hull as the solvers see it: a plane frame, 1 m deep.
struct Frame {
    Frame(const Hull& hull, const Flooding& flooding);

    /// A solver with a link for each member.
    BlockSolver solver() const;

    std::vector<Member> members;  ///< The hull's beams, and then its bars.
    NodeVector loads;             ///< The sea's forces on the nodes, at a depth of 1 m.
};

double workOf(const NodeVector& loads, const NodeVector& motion);

}  // namespace slipway::submarine
