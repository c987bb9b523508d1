#pragma once

#include <QIcon>

#include "core/check/fleet_check.h"
#include "widgets/controls/theme.h"

namespace slipway {

inline QColor ThemeColors::*colorOf(Verdict verdict) {
    return verdict == Verdict::Passes  ? &ThemeColors::good
           : verdict == Verdict::Warns ? &ThemeColors::warning
                                       : &ThemeColors::error;
}

inline QIcon iconOf(Verdict verdict) {
    return icon(verdict == Verdict::Passes  ? "icons/check"
                : verdict == Verdict::Warns ? "icons/warning"
                                            : "icons/error",
                colorOf(verdict));
}

}  // namespace slipway
