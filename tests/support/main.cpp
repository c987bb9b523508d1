#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>
#include <map>

#include "tests/support/suite.h"

namespace slipway::test {
namespace {

std::map<std::string, MakeSuite>& suites() {
    static std::map<std::string, MakeSuite> registered;
    return registered;
}

}  // namespace

bool registerSuite(std::string_view file, MakeSuite make) {
    constexpr std::string_view folder = "tests/";
    file.remove_prefix(file.rfind(folder) + folder.size());
    file.remove_suffix(std::string_view("_test.cpp").size());
    return suites().emplace(file, make).second;
}

void skipOnWindows([[maybe_unused]] const char* what) {
#ifdef Q_OS_WIN
    const QTest::ThrowOnSkipEnabler leavesTheCaller;
    QSKIP(qPrintable(QString("It needs %1.").arg(what)));
#endif
}

}  // namespace slipway::test

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("SLIPWAY_TEST_PLATFORM", "offscreen").toUtf8());
#ifdef Q_OS_WIN
    qputenv("QT_QPA_FONTDIR", "Z:/usr/share/fonts/truetype/dejavu");  // Under Wine.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
#endif
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");  // SDL would start one, and libdbus leaks if it cannot.
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) qputenv("RC_PARAMS", "seed=1");

    // Tests neither read nor change the user's own settings.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());

    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const std::string wanted = arguments.size() > 1 ? arguments.takeAt(1).toStdString() : "";
    int failures = 0;
    bool hasRun = false;
    for (const auto& [name, make] : slipway::test::suites()) {
        if (!wanted.empty() && name != wanted) continue;
        failures += QTest::qExec(make().get(), arguments);
        hasRun = true;
    }
    if (!hasRun) qCritical("There is no suite named %s.", wanted.c_str());
    return hasRun && failures == 0 ? 0 : 1;
}
