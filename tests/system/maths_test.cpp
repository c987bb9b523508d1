#include <cmath>

#include "core/base/dice.h"
#include "core/base/save_file.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

/// Each function at `x` and `y`, which are in (0, 1). Those of long double are still the C library's.
template <class Number>
std::vector<Number> valuesAt(Number x, Number y, Number angle) {
    return {std::sin(angle),    std::cos(angle), std::tan(angle), std::asin(x),  std::acos(x),
            std::atan(angle),   std::sinh(x),    std::cosh(x),    std::tanh(x),  std::exp(angle),
            std::exp2(-x),      std::log(x),     std::log2(x),    std::log10(x), std::atan2(y, -x),
            std::pow(angle, y), std::hypot(x, y)};
}

class MathsTest : public QObject {
    Q_OBJECT

private slots:
    void eachFunctionIsRightToItsLastPlace() {
#ifdef Q_OS_WIN
        constexpr double widestAngle = 1;  // MinGW's long double is coarse past a right angle.
#else
        constexpr double widestAngle = 16;
#endif
        Dice dice(1);
        for (int round = 0; round < 2000; ++round) {
            const double x = dice.share();
            const double y = dice.share();
            const std::vector<double> ours = valuesAt(x, y, widestAngle * x);
            const std::vector<long double> finer = valuesAt<long double>(x, y, widestAngle * x);
            for (std::size_t i = 0; i < ours.size(); ++i)
                QVERIFY2(std::abs(ours[i] - finer[i]) <= std::abs(finer[i]) * 0x1p-52L,
                         qPrintable(QString::number(i)));
        }
    }

    /// One figure for Debian 12, Debian 13 and Windows. The functions of glibc give another.
    void theBitsAreTheSameOnEverySystem() {
        Dice dice(2);
        std::string bits;
        for (int round = 0; round < 2000; ++round) {
            const double x = dice.share();
            std::vector<double> values = valuesAt(x, dice.share(), 16 * x);
            const auto single = static_cast<float>(x);
            values.insert(values.end(), {std::sin(single), std::cos(single), std::atan2(single, 0.25F)});
            bits.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(double));
        }
        QCOMPARE(checksumOf(bits), "c6eebd4d");
    }
};

SLIPWAY_SUITE(MathsTest);

}  // namespace
}  // namespace slipway

#include "maths_test.moc"
