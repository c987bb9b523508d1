#include "widgets/exchange/results.h"

#include <QCoreApplication>
#include <QXmlStreamWriter>

#include <fmt/format.h>

#include "core/document/file_rules.h"
#include "core/document/waivers.h"
#include "core/json/write.h"
#include "widgets/exchange/printable.h"
#include "widgets/theme/convert.h"

namespace slipway {
namespace {

using json::Draft;

std::string placeOf(const std::string& path, const Alert& alert) {
    return alert.position ? fmt::format("{}:{}:{}", path, alert.position->line, alert.position->column)
                          : path;
}

QString spellJson(const Draft& value) {
    return printable(json::write(value), LineBreaks::Kept).trimmed();
}

class TextWriter final : public ResultWriter {
public:
    explicit TextWriter(ResultOptions options) : options_(std::move(options)) {}

    void add(const CheckedFile& file) override {
        for (const Alert& alert : file.alerts()) {
            const char* color = alert.waived ? faint : alert.rule->severity == Severity::Error ? red : yellow;
            options_.write(styled(bold, placeOf(file.path.string(), alert)) + ": " +
                           styled(color, standingOf(alert)) + ": " + printable(alert.message) + ' ' +
                           styled(faint, fmt::format("[{}]", alert.rule->id)) + '\n');
            if (!alert.waived && !alert.fixes.empty())
                options_.write("    " + styled(green, "fix") + ": " + printable(alert.fixes.front().title) +
                               '\n');
        }
    }

private:
    // A terminal's codes.
    static constexpr const char* bold = "1";
    static constexpr const char* faint = "2";
    static constexpr const char* red = "1;31";
    static constexpr const char* green = "32";
    static constexpr const char* yellow = "1;33";

    QString styled(const char* style, std::string_view text) const {
        return options_.isColored ? QString("\033[%1m%2\033[0m").arg(style, printable(text))
                                  : printable(text);
    }

    ResultOptions options_;
};

/// JSON with one long list in it, which is written an item at a time.
class ListWriter : public ResultWriter {
protected:
    ListWriter(const ResultOptions& options, const QString& opening) : write_(options.write) {
        write_(opening + '[');
    }

    void addItem(const Draft& item) {
        write_((isEmpty_ ? "\n" : ",\n") + spellJson(item));
        isEmpty_ = false;
    }
    void close(const QString& closing) { write_("\n]" + closing + '\n'); }

private:
    std::function<void(const QString&)> write_;
    bool isEmpty_ = true;
};

class JsonWriter final : public ListWriter {
public:
    explicit JsonWriter(const ResultOptions& options) : ListWriter(options, "{\"files\": ") {}

    void add(const CheckedFile& file) override {
        addItem(Draft::object()
                    .set("path", file.path.string())
                    .set("kind", file.kind ? file.kind->id : Draft())
                    .set("verdict", nameOf(file.verdict()))
                    .set("alerts", Draft::arrayOf(file.alerts(), draftAlert)));
    }

    void finish(const CheckTotals& totals) override {
        close(toQt(
            fmt::format(", \"errors\": {}, \"warnings\": {}, \"belowStandard\": {}, \"passedOver\": {}}}",
                        totals.errors, totals.warnings, totals.belowStandard, totals.passedOver)));
    }

private:
    static Draft draftAlert(const Alert& alert) {
        const std::optional<TextPosition>& position = alert.position;
        return Draft::object()
            .set("rule", alert.rule->id)
            .set("severity", nameOf(alert.rule->severity))
            .set("message", alert.message)
            .set("element", alert.element.empty() ? Draft() : alert.element)
            .set("line", position ? position->line : Draft())
            .set("column", position ? position->column : Draft())
            .set("waived", alert.waived)
            .set("fixes", Draft::arrayOf(alert.fixes, [](const Fix& fix) { return fix.title; }));
    }
};

class SarifWriter final : public ListWriter {
public:
    explicit SarifWriter(const ResultOptions& options)
        : ListWriter(
              options,
              "{\"version\": \"2.1.0\", \"runs\": [{\"columnKind\": \"unicodeCodePoints\", \"tool\": " +
                  spellJson(draftTool(options.kinds)) + ", \"results\": ") {}

    void add(const CheckedFile& file) override {
        for (const Alert& alert : file.alerts()) {
            Draft result = Draft::object()
                               .set("ruleId", alert.rule->id)
                               .set("level", nameOf(alert.rule->severity))
                               .set("message", textOf(alert.message))
                               .set("locations", Draft::array({draftLocation(file.path, alert)}));
            if (alert.waived) {
                result.set("suppressions",
                           Draft::array(
                               {Draft::object()
                                    .set("kind", "inSource")
                                    .set("justification", waiverOf(*file.report.document, alert)->reason)}));
            }
            addItem(result);
        }
    }

    void finish(const CheckTotals& /*totals*/) override { close("}]}"); }

private:
    static Draft textOf(std::string_view text) { return Draft::object().set("text", text); }

    static Draft draftTool(Kinds kinds) {
        const auto draftRule = [](const Rule* rule) {
            return Draft::object()
                .set("id", rule->id)
                .set("shortDescription", textOf(rule->summary))
                .set("help", textOf(rule->remedy))
                .set("defaultConfiguration", Draft::object().set("level", nameOf(rule->severity)));
        };
        return Draft::object().set("driver",
                                   Draft::object()
                                       .set("name", "Slipway")
                                       .set("version", QCoreApplication::applicationVersion().toStdString())
                                       .set("rules", Draft::arrayOf(rulesOfAll(kinds), draftRule)));
    }

    static Draft draftLocation(const std::filesystem::path& path, const Alert& alert) {
        const QByteArray name = QByteArray::fromStdString(path.lexically_normal().generic_string());
        const QByteArray uri = (path.is_absolute() ? "file://" : "") + name.toPercentEncoding("/");
        Draft place = Draft::object().set("artifactLocation", Draft::object().set("uri", uri.toStdString()));
        if (alert.position)
            place.set("region", Draft::object()
                                    .set("startLine", alert.position->line)
                                    .set("startColumn", alert.position->column));
        return Draft::object().set("physicalLocation", std::move(place));
    }
};

/// A suite for each design, with one test. What does not fail it is its output.
class JunitWriter final : public ResultWriter {
public:
    explicit JunitWriter(ResultOptions options) : options_(std::move(options)) {
        options_.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"Slipway\">");
    }

    /// Writes a whole suite or nothing.
    void add(const CheckedFile& file) override {
        QString text;
        QXmlStreamWriter xml(&text);
        xml.setAutoFormatting(true);
        const auto start = [&](const char* element,
                               std::initializer_list<std::pair<QString, QString>> attributes) {
            xml.writeStartElement(element);
            for (const auto& [name, value] : attributes) xml.writeAttribute(name, value);
        };

        const Verdict verdict = file.verdict();
        const bool isRefused = verdict == Verdict::Refused;
        const bool fails = verdict == Verdict::Fails || (verdict == Verdict::Warns && options_.isStrict);
        const QString path = printable(file.path.string());
        start("testsuite", {{"name", path},
                            {"tests", "1"},
                            {"failures", fails ? "1" : "0"},
                            {"errors", isRefused ? "1" : "0"}});
        start("testcase",
              {{"name", path}, {"classname", file.kind ? toQt(file.kind->id) : "file"}, {"file", path}});
        if (isRefused || (fails && !file.alerts().empty())) {
            const Alert& first = file.alerts().front();
            start(isRefused ? "error" : "failure",
                  {{"type", toQt(first.rule->id)}, {"message", printable(first.message)}});
        } else if (!file.alerts().empty()) {
            start("system-out", {});
        }
        for (const Alert& alert : file.alerts())
            xml.writeCharacters(printable(compilerLine(file.path.string(), alert)) + '\n');
        xml.writeEndDocument();
        options_.write('\n' + text.trimmed());
    }

    void finish(const CheckTotals& /*totals*/) override { options_.write("\n</testsuites>\n"); }

private:
    ResultOptions options_;
};

template <class Writer>
std::unique_ptr<ResultWriter> make(const ResultOptions& options) {
    return std::make_unique<Writer>(options);
}

}  // namespace

std::string_view standingOf(const Alert& alert) {
    return alert.waived ? "waived" : nameOf(alert.rule->severity);
}

std::string compilerLine(const std::string& path, const Alert& alert) {
    return fmt::format("{}: {}: {} [{}]", placeOf(path, alert), standingOf(alert), alert.message,
                       alert.rule->id);
}

std::span<const ResultFormat> resultFormats() {
    static constexpr std::array<ResultFormat, 4> formats{{{"text", "Text (*.txt)", make<TextWriter>},
                                                          {"json", "JSON (*.json)", make<JsonWriter>},
                                                          {"junit", "JUnit (*.xml)", make<JunitWriter>},
                                                          {"sarif", "SARIF (*.sarif)", make<SarifWriter>}}};
    return formats;
}

}  // namespace slipway
