// The functions whose last bit differs between C libraries, and even between processors under one of them.
// These definitions take their place in the whole program, Box2D and Lua included, so that a flight or a duel
// is the same everywhere. SLEEF's "cinz" functions promise the same bits on every machine.
//
// The square root, the remainder and the roundings are exact in any library. No header of the C library's
// maths is included, since its declarations differ by system.
#include <sleef.h>

// NOLINTBEGIN(bugprone-macro-parentheses)
#define SLIPWAY_OF_ONE(name)                      \
    double name(double x) {                       \
        return Sleef_cinz_##name##d1_u10purec(x); \
    }
#define SLIPWAY_OF_TWO(name, error)                        \
    double name(double x, double y) {                      \
        return Sleef_cinz_##name##d1_##error##purec(x, y); \
    }
// NOLINTEND(bugprone-macro-parentheses)

extern "C" {

SLIPWAY_OF_ONE(sin)
SLIPWAY_OF_ONE(cos)
SLIPWAY_OF_ONE(tan)
SLIPWAY_OF_ONE(asin)
SLIPWAY_OF_ONE(acos)
SLIPWAY_OF_ONE(atan)
SLIPWAY_OF_ONE(sinh)
SLIPWAY_OF_ONE(cosh)
SLIPWAY_OF_ONE(tanh)
SLIPWAY_OF_ONE(exp)
SLIPWAY_OF_ONE(exp2)
SLIPWAY_OF_ONE(log)
SLIPWAY_OF_ONE(log2)
SLIPWAY_OF_ONE(log10)
SLIPWAY_OF_TWO(atan2, u10)
SLIPWAY_OF_TWO(pow, u10)
SLIPWAY_OF_TWO(hypot, u05)

// Box2D's.
float sinf(float x) {
    return static_cast<float>(sin(x));
}
float cosf(float x) {
    return static_cast<float>(cos(x));
}
float atan2f(float y, float x) {
    return static_cast<float>(atan2(y, x));
}

// Compilers join a sine and a cosine into these on some systems, so they must give the same.
void sincos(double x, double* sine, double* cosine) {
    *sine = sin(x);
    *cosine = cos(x);
}

void sincosf(float x, float* sine, float* cosine) {
    *sine = sinf(x);
    *cosine = cosf(x);
}
}
