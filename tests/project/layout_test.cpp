#include <QDirIterator>
#include <QRegularExpression>

#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/check/file_rules.h"
#include "core/check/rule_book.h"
#include "core/document/schema.h"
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

bool mayInclude(const QString& file, const QString& header) {
    const bool isAbove =
        header.startsWith("app/") || header.startsWith("tests/") ||
        (file.startsWith("core/") && (header.startsWith("widgets/") || header.startsWith('Q')));
    return !isAbove && (kindOf(header).isEmpty() || kindOf(header) == kindOf(file));
}

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void includesRunOneWay() {
        const QRegularExpression include("#include .([\\w/.]+)");
        std::map<QString, QString> sources = filesIn("core", {"*.h", "*.cpp"});
        sources.merge(filesIn("widgets", {"*.h", "*.cpp"}));
        QVERIFY(!sources.empty());
        for (const auto& [file, text] : sources) {
            for (const QRegularExpressionMatch& match : include.globalMatch(text))
                QVERIFY2(mayInclude(file, match.captured(1)),
                         qPrintable(file + " includes " + match.captured(1)));
        }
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

    void aRuleFollowsOnlyFromRulesThatAreThere() {
        for (const Rule* rule : rulesOfAll(allKinds())) {
            for (const std::string_view id : rule->follows)
                QCOMPARE(ruleNamed(std::string(id), allKinds()).id, id);
        }
    }

    /// `./run generate` has it write them.
    void theGeneratedFilesAreUpToDate() {
        std::map<std::string, std::string> texts{{"docs/rules.md", ruleBook(rulesOfAll(allKinds()))}};
        for (const Kind* kind : allKinds())
            texts["schemas/" + std::string(kind->id) + ".schema.json"] = upToDateSchema(*kind);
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
