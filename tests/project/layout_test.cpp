#include <QDirIterator>
#include <QRegularExpression>

#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/check/file_rules.h"
#include "core/document/schema.h"
#include "core/results/rule_book.h"
#include "tests/support/suite.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

const QDir project(fromPath(test::inProject()));

/// The text of each file under `folder` that matches one of `names`, by its path in the project.
std::map<QString, QString> filesIn(const QString& folder, const QStringList& names) {
    std::map<QString, QString> texts;
    for (QDirIterator files(project.filePath(folder), names, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        texts[project.relativeFilePath(path)] = toQt(readFile(toPath(path)));
    }
    return texts;
}

/// Empty for a shared file.
QString kindOf(const QString& path) {
    const QString folder = path.section('/', 1, 1);
    return std::ranges::count(allKinds(), folder.toStdString(), &Kind::id) > 0 ? folder : QString();
}

/// Every folder of the product. Each includes only from those before it. "*" stands for a kind, and folders
/// on one line include each other.
const std::vector<QStringList> layers{{"core/system", "core/system/posix", "core/system/windows"},
                                      {"core/base"},
                                      {"core/sound"},
                                      {"core/json"},
                                      {"core/geometry"},
                                      {"core/navigation"},
                                      {"core/model"},
                                      {"core/script"},
                                      {"core/project"},
                                      {"core/document"},
                                      {"core/git"},
                                      {"core/grid"},
                                      {"core/check", "core/standards"},
                                      {"core/results"},
                                      {"core/compare"},
                                      {"core/merge"},
                                      {"core/exchange"},
                                      {"core/formats"},
                                      {"core/sharing"},
                                      {"core/*/model"},
                                      {"core/*/strength"},
                                      {"core/*/analysis"},
                                      {"core/*/battle", "core/*/dive", "core/*/flight"},
                                      {"core/*/autopilot"},
                                      {"core/*/edit"},
                                      {"core/*/rules"},
                                      {"core/*/exchange"},
                                      {"core/*"},
                                      {"widgets/paint"},
                                      {"widgets/*/paint"},
                                      {"widgets/controls"},
                                      {"widgets/devices"},
                                      {"widgets/keys"},
                                      {"widgets/editor"},
                                      {"widgets/catalog"},
                                      {"widgets/exchange"},
                                      {"widgets/organize"},
                                      {"widgets/panels"},
                                      {"widgets/grid"},
                                      {"widgets/fleet"},
                                      {"widgets/project"},
                                      {"widgets/*", "widgets/*/tools"},
                                      {"widgets/shell", "widgets/launch"},
                                      {"app", "app/commands"},
                                      {"app/graphical"},
                                      {"app/reference"}};

QString folderOfSource(const QString& path) {
    return path.section('/', 0, -2);
}

/// Past the last, for a folder that is not listed.
std::ptrdiff_t layerOf(const QString& path) {
    QString folder = folderOfSource(path);
    if (!kindOf(path).isEmpty()) folder.replace(kindOf(path), "*");
    return std::ranges::find_if(layers, [&](const QStringList& layer) { return layer.contains(folder); }) -
           layers.begin();
}

bool mayInclude(const QString& file, const QString& header) {
    const bool isApp = file.startsWith("app/");
    const bool hasQt = file.startsWith("widgets/") || file.startsWith("app/graphical/");
    if (header.startsWith('Q')) return hasQt;
    if (header.startsWith("widgets/") && !hasQt) return false;
    return layerOf(header) <= layerOf(file) &&
           (isApp || kindOf(header).isEmpty() || kindOf(header) == kindOf(file));
}

std::map<QString, QString> productSources() {
    std::map<QString, QString> sources;
    for (const char* folder : {"app", "core", "widgets"}) sources.merge(filesIn(folder, {"*.h", "*.cpp"}));
    return sources;
}

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay() {
        const QRegularExpression include("#include (?|\"([^\"]+\\.h)|<(Q\\w+))");
        const std::map<QString, QString> sources = productSources();
        QVERIFY(!sources.empty());
        for (const auto& [file, text] : sources) {
            QVERIFY2(layerOf(file) < std::ssize(layers), qPrintable(file + " is in no known folder"));
            for (const QRegularExpressionMatch& match : include.globalMatch(text))
                QVERIFY2(mayInclude(file, match.captured(1)),
                         qPrintable(file + " includes " + match.captured(1)));
        }
    }

    void theLayersForbidWhatTheyShould() {
        QVERIFY(mayInclude("core/planet/rules/rules.cpp", "core/planet/flight/flight.h"));
        QVERIFY(!mayInclude("core/planet/model/planet.h", "core/planet/rules/rules.h"));
        QVERIFY(!mayInclude("core/planet/rules/rules.cpp", "core/airship/model/airship.h"));
        QVERIFY(!mayInclude("widgets/shell/menus.cpp", "core/airship/kind.h"));
        QVERIFY(!mayInclude("widgets/planet/paint/scene.h", "widgets/editor/editor.h"));
        QVERIFY(!mayInclude("app/commands/check.cpp", "widgets/paint/convert.h"));
        QVERIFY(!mayInclude("core/base/text.cpp", "QString"));
    }

    void noFolderIsCrowded() {
        constexpr int mostFiles = 32;
        std::map<QString, int> counts;
        for (const auto& [file, text] : productSources())
            QVERIFY2(++counts[folderOfSource(file)] <= mostFiles, qPrintable(folderOfSource(file)));
    }

    void paintingNeedsNoWidget() {
        const QRegularExpression widget(R"(\bQ(Widget|Application|Action|Pixmap|Label|Dialog)\b)");
        for (const auto& [file, text] : productSources())
            QVERIFY2(!file.contains("/paint/") || !text.contains(widget), qPrintable(file));
    }

    void onlyTheProgramRunsAnEventLoop() {
        const QRegularExpression loop(
            R"(\bexec\(|processEvents|QEventLoop|Dialog::get[A-Z]|QMessageBox::[a-z]\w+\(|BlockingQueued)");
        QStringList found;
        for (const auto& [file, text] : productSources()) {
            if (text.contains(loop)) found.append(file);
        }
        QCOMPARE(found, QStringList("app/graphical/qt_graphics.cpp"));
    }

    void onlyTheGuardAndRecoveryWriteFiles() {
        const QRegularExpression writing("saveFile\\(|QSaveFile|ofstream|fopen|QFile::WriteOnly");
        QStringList writers;
        for (const char* folder : {"app", "core", "widgets"}) {
            for (const auto& [file, text] : filesIn(folder, {"*.cpp"})) {
                if (text.contains(writing)) writers.append(file);
            }
        }
        QCOMPARE(writers, QStringList({"core/base/save_file.cpp", "core/document/output.cpp",
                                       "widgets/editor/recovery.cpp"}));
    }

    /// Each of these is missing or wrong under MinGW, and `core/system` has what stands in for it.
    void onlyTheSystemsFolderKnowsTheSystem() {
        const QRegularExpression call(
            R"(lexically_normal|[:_]canonical\(|::absolute\(|is_absolute|last_write_time|thread_local [a-z ]*std::)");
        const QRegularExpression header(
            "include <(sys/|linux/|(unistd|dlfcn|fcntl|fnmatch|malloc|windows)\\.h)");
        for (const auto& [file, text] : productSources())
            QVERIFY2(file.startsWith("core/system/") || !(text.contains(call) || text.contains(header)),
                     qPrintable(file));
    }

    void aRuleFollowsOnlyFromRulesThatAreThere() {
        for (const Rule* rule : rulesOfAll(allKinds())) {
            for (const std::string_view id : rule->follows)
                QCOMPARE(ruleNamed(std::string(id), allKinds()).id, id);
        }
    }

    /// `./run generate` has it write them.
    void theGeneratedFilesAreUpToDate() {
        std::map<std::string, std::string> texts{{"docs/rules.md", ruleBook(rulesOfAll(allKinds()))}};
        for (const Kind* kind : allKinds()) {
            texts["schemas/" + std::string(kind->id) + ".schema.json"] = upToDateSchema(*kind);
            texts["schemas/" + std::string(kind->id) + "-catalog.schema.json"] = catalogSchemaText(*kind);
        }
        texts["schemas/project.schema.json"] = projectSchemaText(allKinds());
        for (const auto& [name, text] : texts) {
            if (qEnvironmentVariableIsSet("SLIPWAY_GENERATE")) saveFile(test::inProject(name), text);
            QVERIFY2(readFile(test::inProject(name)) == text,
                     (name + " is out of date. Run ./run generate.").c_str());
        }
    }
};

SLIPWAY_SUITE(LayoutTest);

}  // namespace
}  // namespace slipway

#include "layout_test.moc"
