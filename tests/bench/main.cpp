#include <QApplication>
#include <QTemporaryDir>

#include "core/system/process.h"
#include "tests/bench/targets.h"

int main(int argc, char** argv) {
    slipway::setUpProcess();
    // The windows that are opened here must leave the user's settings alone.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "xcb");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
    slipway::bench::TargetReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
}
