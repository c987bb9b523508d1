#pragma once

#include <QObject>
#include <QTest>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace slipway::test {

using MakeSuite = std::unique_ptr<QObject> (*)();

/// A suite is named after its file: "json/write" for `tests/json/write_test.cpp`.
bool registerSuite(std::string_view file, MakeSuite make);
/// A file or a folder of the sources, by its path from their top.
std::filesystem::path inProject(std::string_view path = {});

/// Ends a test that needs `what`, such as "bash", on Windows, and marks it as skipped.
void skipOnWindows(const char* what);

}  // namespace slipway::test

/// Adds a Qt Test class to its folder's test program. `test_shared json/write [QTEST ARGUMENTS]` runs one.
#define SLIPWAY_SUITE(Class)                                         \
    const bool isRegistered##Class = ::slipway::test::registerSuite( \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })

/// Fails unless `actual` is within `tolerance` of `expected`, and shows both.
#define COMPARE_NEAR(actual, expected, tolerance)                      \
    do {                                                               \
        const double actualValue = (actual);                           \
        const double expectedValue = (expected);                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance), \
                 qPrintable(QString("%1 is %2, not %3")                \
                                .arg(#actual)                          \
                                .arg(actualValue, 0, 'g', 10)          \
                                .arg(expectedValue, 0, 'g', 10)));     \
    } while (false)

template <>
inline char* QTest::toString(const std::string& text) {
    return qstrdup(text.c_str());
}
