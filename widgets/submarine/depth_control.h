#pragma once

#include <QWidget>

#include "widgets/submarine/scenario.h"

namespace slipway::submarine {

/// A slider and a number for the scenario's depth.
QWidget* makeDepthControl(Scenario& scenario);

/// The next round depth below `meters`, or above it: steps of about a tenth.
double deeperThan(double meters);
double shallowerThan(double meters);

}  // namespace slipway::submarine
