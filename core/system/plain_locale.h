#pragma once

#include <clocale>

namespace slipway {

/// While it lives, the calling thread has the locale "C".
class PlainLocale {
public:
    PlainLocale(const PlainLocale&) = delete;

#ifdef _WIN32
    PlainLocale() {}  // Qt sets no other there.
#else
    PlainLocale() = default;
    ~PlainLocale() {
        uselocale(before_);
    }

private:
    static inline const locale_t plain_ = newlocale(LC_ALL_MASK, "C", nullptr);
    locale_t before_ = uselocale(plain_);
#endif
};

}  // namespace slipway
