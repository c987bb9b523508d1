#include <map>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <sha2.h>

#include "core/base/text.h"
#include "core/base/version.h"
#include "core/check/file_rules.h"
#include "core/document/waivers.h"
#include "core/results/json_list.h"
#include "core/system/paths.h"

namespace slipway {

namespace {

using json::Draft;

/// GitHub rejects a run that has more.
constexpr std::size_t mostSarifResults = 25'000;

/// A single brace would start a placeholder.
Draft sarifMessage(std::string_view text) {
    return Draft::object().set(
        "text", boost::replace_all_copy(boost::replace_all_copy(std::string(text), "{", "{{"), "}", "}}"));
}

Draft sarifTool(const std::vector<const Rule*>& rules) {
    const auto draftRule = [](const Rule* rule) {
        return Draft::object()
            .set("id", rule->id)
            .set("shortDescription", sarifMessage(rule->summary))
            .set("fullDescription", sarifMessage(rule->summary))
            .set("help", sarifMessage(rule->remedy))
            .set("defaultConfiguration", Draft::object().set("level", nameOf(rule->severity)));
    };
    return Draft::object().set("driver", Draft::object()
                                             .set("name", "Slipway")
                                             .set("version", programVersion())
                                             .set("rules", Draft::arrayOf(rules, draftRule)));
}

std::string uriOf(const std::filesystem::path& path) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    const std::string drive = path.root_name().string();
    std::string uri = !isAbsolute(path)        ? ""
                      : !shareOf(path).empty() ? "file:"
                      : drive.empty()          ? "file://"
                                               : "file:///" + drive;
    for (const char c : slashed(tidied(path)).substr(drive.size()))
        uri += plain.find(c) != std::string_view::npos
                   ? std::string(1, c)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    return uri;
}

std::string shortDigestOf(const std::string& text) {
    std::array<char, SHA256_DIGEST_STRING_LENGTH> hex{};
    return {SHA256Data(reinterpret_cast<const std::uint8_t*>(text.data()), text.size(), hex.data()), 16};
}

/// An alert with no place of its own stands at the file's first character.
Draft sarifLocation(const std::string& uri, const Alert& alert) {
    const TextPosition start = alert.position.value_or(TextPosition());
    const TextPosition end = alert.end.value_or(TextPosition{start.line, start.column + 1});
    return Draft::object().set("physicalLocation",
                               Draft::object()
                                   .set("artifactLocation", Draft::object().set("uri", uri))
                                   .set("region", Draft::object()
                                                      .set("startLine", start.line)
                                                      .set("startColumn", start.column)
                                                      .set("endLine", end.line)
                                                      .set("endColumn", end.column)));
}

/// What fails is written as it comes. The rest waits for the end, and gets the room that is left.
class SarifWriter final : public ResultWriter {
public:
    explicit SarifWriter(const ResultOptions& options)
        : list_(options.write,
                R"({"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", )"
                R"("runs": [{"columnKind": "unicodeCodePoints", "results": )"),
          rules_(rulesOfAll(options.kinds)),
          isStrict_(options.isStrict) {}

    void add(const CheckedFile& file) override {
        if (const Snapshot& design = file.report.document) {
            for (const script::OwnRule& own : design->project->scripts.rules)
                ownRules_.try_emplace(own.rule.id, own.rule);
        }
        const std::string uri = uriOf(file.path);
        std::map<std::string, int> earlier;
        for (const Alert& alert : file.alerts()) {
            const bool fails = alert.isError() || (isStrict_ && !alert.waived);
            // No line is part of it, so that it holds while the text round it changes.
            const std::string identity = fmt::format("{} {} {}", uri, alert.rule, alert.element);
            const int namesakes = earlier[identity]++;
            ++found_;
            if (written_ + (fails ? 0 : waiting_.size()) >= mostSarifResults) continue;

            Draft result = draftResult(file, alert, fails);
            result.set("locations", Draft::array({sarifLocation(uri, alert)}))
                .set("partialFingerprints",
                     Draft::object().set("slipway/v1",
                                         fmt::format("{}:{}", shortDigestOf(identity), namesakes)));
            if (fails) {
                write(result);
            } else {
                waiting_.push_back(std::move(result));
            }
        }
    }

    void finish(const CheckTotals& totals) override {
        for (auto result = waiting_.begin(); result != waiting_.end() && written_ < mostSarifResults;
             ++result)
            write(*result);

        Draft notes = Draft::array();
        if (const std::string remark = whatIsLeftOut(); !remark.empty())
            notes.push(Draft::object().set("level", "warning").set("message", sarifMessage(remark)));
        const Draft invocation =
            Draft::object()
                .set("executionSuccessful", totals.hasFoundAny() && totals.refused + totals.notChecked == 0)
                .set("toolExecutionNotifications", std::move(notes));
        // The projects' own rules are only known by now.
        for (const auto& own : ownRules_) rules_.push_back(&own.second);
        list_.close(R"(, "tool": )" + spellJson(sarifTool(rules_)) + R"(, "invocations": [)" +
                    spellJson(invocation) + "]}]}");
    }

    std::string whatIsLeftOut() const override {
        if (found_ == written_) return {};
        return fmt::format("{} left out, since GitHub takes at most {}. Those that fail come first.",
                           countOf(found_ - written_, "result is", "results are"), mostSarifResults);
    }

private:
    static Draft draftResult(const CheckedFile& file, const Alert& alert, bool fails) {
        Draft suppressions = Draft::array();
        if (alert.waived) {
            suppressions.push(
                Draft::object().set("kind", "inSource").set("justification", alert.waiverReason));
        }
        std::string message = alert.message;
        if (alert.foldedUnder)
            message += " It follows from: " + file.alerts()[*alert.foldedUnder].firstSentence();
        return Draft::object()
            .set("ruleId", alert.rule)
            .set("kind", alert.waived ? "informational" : "fail")
            .set("level", alert.waived ? "none"
                          : fails      ? "error"
                                       : "warning")
            .set("message", sarifMessage(message))
            .set("suppressions", std::move(suppressions));
    }

    void write(const Draft& result) {
        list_.add(result);
        ++written_;
    }

    JsonList list_;
    std::vector<const Rule*> rules_;
    std::map<std::string, Rule> ownRules_;
    bool isStrict_;
    std::vector<Draft> waiting_;
    std::size_t found_ = 0;
    std::size_t written_ = 0;
};

}  // namespace

std::unique_ptr<ResultWriter> makeSarifWriter(const ResultOptions& options) {
    return std::make_unique<SarifWriter>(options);
}

}  // namespace slipway
