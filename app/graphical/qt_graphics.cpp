#include <QLoggingCategory>
#include <QSettings>
#include <QTemporaryDir>
#include <QTimer>
#include <thread>

#include "app/graphical/kind_uis.h"
#include "app/graphical/single_window.h"
#include "app/graphics.h"
#include "core/base/version.h"
#include "core/system/process.h"
#include "widgets/controls/theme.h"
#include "widgets/exchange/fleet_report.h"
#include "widgets/exchange/map_files.h"
#include "widgets/launch/application.h"
#include "widgets/paint/picture.h"
#include "widgets/shell/main_window.h"

namespace slipway {
namespace {

/// Qt is shown none of the user's arguments, and keeps a reference to these.
struct QtArguments {
    int count = 1;
    std::string name = "slipway";
    std::array<char*, 2> values{name.data(), nullptr};
};

/// While it lives, a command can paint, in the light theme and with no display.
class Headless {
public:
    Headless() {
#ifndef Q_OS_WIN  // Which always has a desktop, and fonts only there.
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("LC_ALL", "C.UTF-8");  // Qt 6.8 warns of a locale that is not UTF-8, as many in CI are.
        qputenv("XDG_RUNTIME_DIR",
                runtimeFolder_.path().toLocal8Bit());  // Qt warns where there is none, as in CI.
#endif
        // What is amiss with the monitors is nothing to a command.
        QLoggingCategory::setFilterRules("qt.qpa.screen=false\nqt.qpa.window=false");
        application_.emplace(arguments_.count, arguments_.values.data());
        setCurrentTheme(Theme::Light);
    }

private:
    QtArguments arguments_;
    QTemporaryDir runtimeFolder_;
    std::optional<QGuiApplication> application_;
};

/// The first text waits for the system's list of fonts. Reading it takes as long as meeting the display does.
void startReadingFonts() {
#ifdef Q_OS_LINUX
    std::thread([] {
        if (const auto read = reinterpret_cast<int (*)()>(functionOf({"libfontconfig.so.1"}, "FcInit")))
            read();
    }).detach();
#endif
}

class QtGraphics final : public Graphics {
public:
    [[noreturn]] void runEditor(const std::vector<std::filesystem::path>& files,
                                bool wantsOwnWindow) const override {
#ifdef Q_OS_LINUX
        if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty))
            throw std::runtime_error(
                "The editor needs a display. The commands need none: see slipway --help.");
#endif
        startReadingFonts();
        QtArguments arguments;
        const Application application(arguments.count, arguments.values.data());
        QApplication::setApplicationVersion(toQt(programVersion()));
        if (SingleWindow single; wantsOwnWindow || !single.handOver(files)) {
            MainWindow window(allKindUis());
            window.show();
            const auto tabs = single.isFirst() && !wantsOwnWindow ? MainWindow::Tabs::Restored
                                                                  : MainWindow::Tabs::OnlyThese;
            QTimer::singleShot(0, &window, [&] { window.start(files, tabs); });
            single.listen([&](const SingleWindow::Paths& paths) { window.comeForward(paths); });
            QApplication::exec();
        }
        // All is saved. Work that was cancelled may still be running, and nobody should wait for it.
        QSettings().sync();
        endProcessNow();
    }

    std::string picture(const Snapshot& design, const std::filesystem::path& file,
                        const PictureOptions& options, const std::filesystem::path& output) const override {
        const Headless painting;
        const std::unique_ptr<Scene> scene = uiOf(allKindUis(), *design).makeScene(design);
        if (options.spritePixels) return encoded(spriteOf(*scene, *options.spritePixels)).toStdString();
        scene->showOnly(options.overlays);
        const bool needsTrial =
            options.showsAlerts || std::ranges::any_of(scene->overlays(), [](const Overlay& overlay) {
                return overlay.isOn && overlay.showsTrial;
            });
        const Report report = Analysis::runWithoutFixes(
            design, {}, {.trials = needsTrial ? Trials::Brief : Trials::None, .file = file});
        scene->showStudy(report.study);
        const Picture picture = options.showsAlerts ? Picture(*scene, *report.alerts) : Picture(*scene);
        return (isSvg(output) ? picture.svg() : encoded(picture.image(options.width))).toStdString();
    }

    Pieces report(const CheckEach& check, const std::string& title, const Standard& standard,
                  const std::filesystem::path& output) const override {
        const Headless painting;
        FleetReport report(allKindUis(), toQt(title), standard);
        return report.bytesFor(output, check([&](const CheckedFile& file) { report.add(file); }));
    }

    std::vector<std::string> saveTiledMap(const Document& design, const OutputGuard& guard,
                                          const Output& output) const override {
        const Headless painting;
        return slipway::saveTiledMap(uiOf(allKindUis(), design), design, guard, output, output.isForced);
    }

    std::optional<Map> readBitmap(const std::string& bytes) const override {
        const Headless withPlugins;
        return decodeBitmap(bytes);
    }
};

}  // namespace

const Graphics& graphics() {
    static const QtGraphics qt;
    return qt;
}

}  // namespace slipway
