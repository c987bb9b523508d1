#include <QRegularExpression>
#include <QTemporaryDir>
#include <fstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/compare/comparison.h"
#include "core/document/schema.h"
#include "core/json/schema.h"
#include "core/json/write.h"
#include "core/standards/projects.h"
#include "tests/designs/frozen.h"

namespace slipway {
namespace {

using json::Node;
using test::frozenText;
using test::readBesideFrozen;

std::string withSpan(std::string text, json::Span span, std::string_view replacement) {
    return text.replace(span.begin, span.size(), replacement);
}

std::string replaced(const std::string& text, const QString& pattern, const QString& replacement) {
    return QString::fromStdString(text).replace(QRegularExpression(pattern), replacement).toStdString();
}

std::string withKeysReversed(const Node& node) {
    if (node.childCount() == 0) return std::string(node.spelling());
    std::vector<std::string> parts;
    if (node.is(json::Type::Array))
        return fmt::format("[{}]", fmt::join(node.readEach(withKeysReversed), ","));
    for (const Node& member : node.members())
        parts.insert(parts.begin(), json::stringLiteral(member.key()) + ':' + withKeysReversed(member));
    return fmt::format("{{{}}}", fmt::join(parts, ","));
}

/// The text with each value in turn replaced by another, and with each key in turn made unknown.
std::vector<std::pair<std::string, std::string>> mutationsOf(const std::string& text) {
    std::vector<std::pair<std::string, std::string>> mutations;
    for (const Node& value : test::valuesIn(json::parse(text))) {
        const std::string where = fmt::format("line {}, {}", value.position().line, value.key());
        for (const char* other : {"null", "true", "\"3\"", "\"\"", "[]", "{}", "0", "-1", "0.5", "2", "1e-6",
                                  "1e8", "1e9", "-1e9", "2e9"})
            mutations.emplace_back(where + " = " + other, withSpan(text, value.valueSpan(), other));
        if (value.keySpan().size() > 0)
            mutations.emplace_back(where + " is gone", withSpan(text, value.keySpan(), "\"~\""));
    }
    return mutations;
}

/// The line of the refusal, or of the warning about a key. Zero if there is neither.
int lineOfComplaint(const std::string& text) {
    try {
        const Alerts alerts = test::alertsOf(readBesideFrozen(text), "json.misspelled-key");
        return alerts.empty() ? 0 : alerts.front().position->line;
    } catch (const Refusal& refusal) {
        return refusal.position()->line;
    }
}

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void aFileAsPeopleTypeItIsTheSameDesign() {
        for (const Kind* kind : test::everyKind()) {
            const std::string clean = frozenText(kind->id);
            const Report expected = Analysis::run(readBesideFrozen(clean));
            for (const std::string& typed :
                 {"\xEF\xBB\xBF" + clean, replaced(clean, "\n", "\r\n"), replaced(clean, "\n", "\r"),
                  replaced(clean, "\n", " // 備考 \"\n/* } */"),
                  replaced(clean, "([^\\s\\[{])(\\s*[\\]}])", "\\1,\\2"),
                  replaced(clean, "([ \\[]-?\\d+)([,\\] ])", "\\1.0\\2"),
                  replaced(clean, "([ \\[]-?[1-9]\\d*)([,\\] ])", "\\1e0\\2"),
                  withKeysReversed(json::parse(clean))}) {
                const Snapshot design = readBesideFrozen(typed);
                QCOMPARE(design->text(), typed);
                QVERIFY2(Comparison(expected, Analysis::run(design)).isEmpty(), typed.c_str());
            }
        }
    }

    void readerAndSchemaAgreeAndWhatOpensCanBeAnalyzed() {
        for (const Kind* kind : test::everyKind()) {
            std::string disagreements;
            for (const auto& [change, text] : mutationsOf(frozenText(kind->id))) {
                std::string refusal;
                try {
                    const Snapshot design = readBesideFrozen(text);
                    QVERIFY2(design->text() == text && Analysis::run(design).isComplete, change.c_str());
                } catch (const Refusal& refused) {
                    refusal = refused.what();
                    QVERIFY2(refused.position(), change.c_str());
                }
                const std::string errors = test::schemaErrors(*kind, text);
                if (errors.empty() != refusal.empty())
                    disagreements += fmt::format("{} {}: {}{}\n", kind->id, change, refusal,
                                                 errors.substr(0, errors.find('\n')));
            }
            QVERIFY2(disagreements.empty(), disagreements.c_str());
        }
    }

    void aMistypedKeyIsNamedOnItsLine() {
        for (const Kind* kind : test::everyKind()) {
            const std::string clean = frozenText(kind->id);
            std::string unnoticed;
            json::visitObjects(
                json::parse(clean), schemaOf(*kind),
                [&](const Node& object, const json::Path&, const Node& known) {
                    for (const Node& member : known ? object.members() : std::vector<Node>()) {
                        const QString key = QString::fromUtf8(member.key().data(), std::ssize(member.key()));
                        for (const QString& typed :
                             {key.toUpper(), key.size() > 4 ? key.left(2) + key.mid(3) : key.toUpper()}) {
                            if (lineOfComplaint(
                                    withSpan(clean, member.keySpan(), '"' + typed.toStdString() + '"')) !=
                                member.position().line)
                                unnoticed += typed.toStdString() + ' ';
                        }
                    }
                });
            QCOMPARE(unnoticed, "");
        }
    }

    void whatIsPastALimitIsRefused() {
        const QTemporaryDir folder;
        const std::filesystem::path huge = folder.filePath("huge.json").toStdString();
        std::ofstream(huge).put('{');
        std::filesystem::resize_file(huge, limits::fileBytes + 1);
        const auto causeOf = [](const std::function<void()>& read) -> std::optional<Refusal::Cause> {
            try {
                read();
            } catch (const Refusal& refusal) {
                return refusal.cause();
            }
            return std::nullopt;
        };
        Projects projects(test::everyKind());
        QVERIFY(causeOf([&] { loadDocument(huge, projects); }) == Refusal::Cause::Limit);
        for (const std::string& text :
             {std::string(201, '['), replaced(frozenText("airship"), "\"width\": 12", "\"width\": 1025"),
              replaced(frozenText("submarine"), "#     B", QString(1025, '#')),
              "{\"components\": [], \"vertices\": [" + QString("{},").repeated(200'001).toStdString() + "]}"})
            QVERIFY(causeOf([&] { readBesideFrozen(text); }) == Refusal::Cause::Limit);
    }

    void catalogsThatNameEachOtherAreReadOnce() {
        const QTemporaryDir folder;
        const auto write = [&](const std::string& name, const std::string& links) {
            std::ofstream(std::filesystem::path(folder.path().toStdString()) / (name + ".json"))
                << "{\"format\": \"slipway.airship\", \"width\": 1, \"height\": 1, \"catalogs\": [" << links
                << "], \"types\": {\"" << name
                << "\": {\"w\": 1, \"h\": 1}}, \"modules\": [{\"type\": \"бак\", \"x\": 0, \"y\": 0}]}";
        };
        write("a", "\"a.json\", \"бак.json\"");
        write("бак", "\"a.json\", \"бак.json\"");
        Projects projects(test::everyKind());
        const Snapshot ship = loadDocument(folder.filePath("a.json").toStdString(), projects);
        QVERIFY(test::alertsOf(ship, "airship.unknown-type").empty() &&
                test::alertsOf(ship, "file.catalog").empty());
    }

    void eachRuleAboutFilesIsRaisedAndItsFixesClearIt() {
        const std::string clean = frozenText("airship");
        for (const auto& [rule, text] :
             {std::pair("json.duplicate-key", replaced(clean, "\"width\"", "\"width\": 3, \"width\"")),
              {"json.misspelled-key", replaced(clean, "\"flip\"", "\"Flip\"")},
              {"file.catalog", replaced(clean, "catalog.json", "gone.json")},
              {"file.unused-waiver", replaced(clean, "airship.slow-supply", "airship.overlap")}}) {
            QVERIFY(test::alertsOf(readBesideFrozen(clean), rule).empty());
            const Snapshot design = readBesideFrozen(text);
            QCOMPARE(test::alertsOf(design, rule).size(), 1U);
            const std::size_t last = test::alertsOf(design, rule).front().fixes.size() - 1;
            QVERIFY2(test::alertsOf(test::fixed(design, rule, last), rule).empty(), rule);
        }
        QVERIFY(test::refusalOf(airship::kind(), replaced(clean, "\"version\": 1", "\"version\": 2"))
                    .ends_with("Update Slipway."));
    }

    void aRenameThatWouldSpoilTheFileSaysSo() {
        const Snapshot design =
            readBesideFrozen(replaced(frozenText("airship"), "\"flip\": true", "\"fliip\": 7"));
        const FixResult result =
            test::alertsOf(design, "json.misspelled-key").at(0).fixes.at(0).apply(*design, {});
        QCOMPARE(result.document->text(), design->text());
        QVERIFY(result.remark.starts_with("The file would then be refused."));
    }
};

SLIPWAY_SUITE(InputTest);

}  // namespace
}  // namespace slipway

#include "input_test.moc"
