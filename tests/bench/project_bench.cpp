#include <QApplication>
#include <QTemporaryDir>
#include <QTreeView>

#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/document/links.h"
#include "core/document/load.h"
#include "core/grid/grid_design.h"
#include "core/json/write.h"
#include "core/standards/projects.h"
#include "tests/bench/designs.h"
#include "tests/bench/stage.h"
#include "widgets/fleet/fleet_page.h"
#include "widgets/paint/picture.h"
#include "widgets/project/catalog_page.h"

namespace slipway {
namespace {

constexpr int projectTypes = 2000;
constexpr int projectDesigns = 1000;

/// A project whose types each have a PNG of their own. Its first design is the ship of the other drags, and
/// the others are that ship with other types in it.
class LargeProject {
public:
    LargeProject() : folder_(folderOf(toPath(temporary_.filePath("any")))) {
        const Snapshot ship = airship::crowdedShip({60, 20});
        const CatalogSection& section = ship->typeSection();
        const std::set<std::string> used = section.namesInUse(*ship);
        std::filesystem::create_directories(folder_ / "art");
        json::Draft types = json::Draft::dictionary();
        const auto nameOf = [](const std::string& type, int copy) {
            return type + '_' + std::to_string(copy);
        };
        const int copies = projectTypes / static_cast<int>(used.size()) + 1;
        for (int copy = 0; copy < copies; ++copy) {
            for (const std::string& type : used) {
                QImage picture(64, 64, QImage::Format_ARGB32);
                picture.fill(QColor::fromHsv(copy % 360, 200, 200, 230));
                const std::string file = "art/" + nameOf(type, copy) + ".png";
                saveFile(folder_ / file, encoded(picture).toStdString());
                types.set(nameOf(type, copy), section.draft(*ship, type, {})
                                                  ->set("art", file)
                                                  .set("group", "Set " + std::to_string(copy / 10)));
            }
        }
        saveFile(folder_ / "types.json", json::write(json::Draft::object().set("types", std::move(types))));
        saveFile(file(),
                 R"({"format": "slipway.project", "builtIn": false, "catalogs": {"airship": ["types.json"]},
            "properties": {"loot": {"type": "int", "default": 1}, "target": {"type": "link"}}})");
        for (int i = 0; i < projectDesigns; ++i) {
            saveFile(design(i), edited(static_cast<const GridDesign&>(*ship), [&](GridDesign& copy) {
                                    for (const std::string& type : used) {
                                        copy.replaceType(type, nameOf(type, i % copies));
                                        section.undefine(copy, type);
                                    }
                                    const std::string target = nameForLink(copy, copy.itemCount() - 1);
                                    copy.editKeysOfItem(0).set("target", target);
                                })->text());
        }
    }

    static const LargeProject& shared() {
        static const LargeProject project;
        return project;
    }

    std::filesystem::path file() const { return folder_ / projectFileName; }
    std::filesystem::path design(int index) const {
        return folder_ / (std::to_string(index) + ".airship.json");
    }

private:
    QTemporaryDir temporary_;
    std::filesystem::path folder_;
};

void processUntil(const std::function<bool()>& isDone) {
    while (!isDone()) QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
}

/// Each in a new window, which has read nothing of the project.
void projectOpen(benchmark::State& state, const std::string& what) {
    const LargeProject& project = LargeProject::shared();
    while (state.KeepRunning()) {
        state.PauseTiming();
        std::optional<bench::Stage> stage(blankOf(*allKinds().front()));
        Workspace& workspace = stage->workspace();
        state.ResumeTiming();
        if (what == "design") {
            workspace.open(project.design(0));
            processUntil(
                [&] { return workspace.pages().size() == 2 && !workspace.page()->session().isAnalyzing(); });
        } else if (what == "catalog") {
            workspace.openCatalog(project.file());
            processUntil([] { return true; });
        } else {
            const FleetPage* page = workspace.openFleet(project.file().parent_path());
            const QList<QTreeView*> lists = page->findChildren<QTreeView*>();
            const auto hasAll = [](const QTreeView* list) {
                return list->model()->rowCount() == projectDesigns;
            };
            processUntil([&] {
                return std::ranges::any_of(lists, hasAll) && (what == "list" || !page->isChecking());
            });
        }
        state.PauseTiming();
        while (!workspace.page()) workspace.close(*workspace.currentWidget());
        stage.reset();
        state.ResumeTiming();
    }
}

void projectDrag(benchmark::State& state, bool hasOwnArt) {
    Projects projects(allKinds());
    bench::Stage stage(hasOwnArt ? loadDocument(LargeProject::shared().design(0), projects)
                                 : airship::crowdedShip({60, 20}));
    stage.turnOn("Select");
    stage.timeDrag(state, Tile{1, 1}.center(), Tile{4, 3}.center(), Tile{5, 3}.center());
}

BENCHMARK_CAPTURE(projectOpen, list, "list")->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(5);
BENCHMARK_CAPTURE(projectOpen, design, "design")->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(5);
BENCHMARK_CAPTURE(projectOpen, catalog, "catalog")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(5);
BENCHMARK_CAPTURE(projectOpen, verdicts, "verdicts")
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime()
    ->Iterations(1);
BENCHMARK_CAPTURE(projectDrag, builtIn, false)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(400);
BENCHMARK_CAPTURE(projectDrag, own, true)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(400);

}  // namespace

}  // namespace slipway
