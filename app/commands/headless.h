#pragma once

#include <QApplication>
#include <QTemporaryDir>
#include <array>
#include <optional>

namespace slipway {

/// While it lives, a command can use the window's painters, in the light theme and with no display.
class Headless {
public:
    Headless();

private:
    int argumentCount_ = 1;
    std::array<char*, 2> arguments_{};
    QByteArray name_ = "slipway";
    QTemporaryDir runtimeFolder_;
    std::optional<QApplication> application_;
};

}  // namespace slipway
