#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/job.h"
#include "core/geometry/polygon.h"
#include "core/json/node.h"
#include "core/model/snapshot.h"

namespace slipway {

enum class Severity { Error, Warning };

std::string_view nameOf(Severity severity);

struct Rule {
    /// What a breach means for the rest of the check.
    enum class Effect {
        None,
        HidesFaults,  ///< Others may come to light once it is mended.
        NotChecked,   ///< The check gave up. No waiver excuses that.
    };

    std::string_view id;  ///< Scripts and waivers depend on it.
    Severity severity;
    std::string_view summary;
    std::string_view remedy;  ///< What its fixes do, or else what the designer can.
    Effect effect = Effect::None;
    /// Earlier rules. Beside an alert of one of them, this rule's alerts are taken to follow from it, and
    /// without one, they
    /// may have been hidden by it.
    std::span<const std::string_view> follows;
    bool canBeWaived() const { return effect != Effect::NotChecked; }
};

/// A piece of evidence to draw, in the design's own coordinates.
struct Mark {
    enum class Shape { Point, Path, Outline };

    static Mark point(Vec2 at, std::string label = {}) { return {Shape::Point, {at}, std::move(label)}; }
    static Mark path(std::vector<Vec2> points, std::string label = {}) {
        return {Shape::Path, std::move(points), std::move(label)};
    }
    static Mark outline(Polygon corners, std::string label = {}) {
        return {Shape::Outline, std::move(corners), std::move(label)};
    }
    static Mark box(const Box& box, std::string label = {}) {
        return outline(cornersOf(box), std::move(label));
    }

    bool operator==(const Mark&) const = default;

    Shape shape = Shape::Point;
    std::vector<Vec2> points;
    std::string label;
};

struct FixResult {
    Snapshot document;
    std::string remark;  ///< For the designer, where the title does not say all that was done.
};

/// A remedy for one alert.
///
/// It applies to the document that raised the alert. It also stays valid while the fixes of the same rule's
/// alerts that were found later are applied, last first, which lets one analysis serve them all.
struct Fix {
    std::string title;
    std::function<FixResult(const Document&, const Job&)> apply;
    bool isSafe = false;    ///< It cannot change the design's meaning or lose a value.
    bool isChoice = false;  ///< Only the designer can tell whether it is right, so no command applies it.
    /// In place of `apply`, for a fix that needs the designer to point to a file.
    std::function<Fix(const std::filesystem::path&)> withFile;

    /// A fix that is one quick edit of a `Model`.
    template <class Model, class Edit>
    static Fix of(std::string title, Edit edit) {
        return {std::move(title), [edit](const Document& document, const Job&) {
                    return FixResult{edited(dynamic_cast<const Model&>(document), edit)};
                }};
    }

    Fix safe() && {
        isSafe = true;
        return std::move(*this);
    }

    Fix choice() && {
        isChoice = true;
        return std::move(*this);
    }
};

struct Alert {
    std::string message;  ///< What is wrong, and what to do.
    std::string element;  ///< What a waiver calls the thing at fault. Empty for the design as a whole.
    json::Path path;      ///< Where that stands in the file.
    std::vector<Mark> evidence;
    std::vector<Fix> fixes;
    std::string figure;            ///< The id of the figure that misses a limit, if that is what is wrong.
    std::optional<double> number;  ///< What it has for that figure, in the unit of files.
    std::optional<Severity> ownSeverity;  ///< Where it is not its rule's.
    /// Any name for what is at the root of it, if later alerts may have the same root.
    std::string cause;
    /// It is folded under the first earlier alert that has one of these as its `cause`, or as its rule's id.
    std::vector<std::string> followsFrom;

    // Filled in by the analysis.
    const Rule* rule = nullptr;
    std::optional<TextPosition> position;
    std::optional<TextPosition> end;  ///< Just past the value at `position`.
    bool waived = false;
    bool standsForMore = false;  ///< For the alerts of its rule that are past the limit, and not listed.
    std::optional<std::size_t> foldedUnder;  ///< The index of the alert that it follows from.
    std::size_t foundAs = 0;                 ///< Its index before the alerts were sorted.

    Severity severity() const { return ownSeverity.value_or(rule->severity); }
    bool isError() const { return !waived && severity() == Severity::Error; }
    /// What is wrong, without the advice.
    std::string firstSentence() const;
    /// Looks up its `path` in the file's text.
    void standAt(const json::Node& root);
    /// The place to frame on the canvas. Empty without evidence.
    Box place() const;
};
using Alerts = std::vector<Alert>;

/// Waived alerts are not counted.
std::size_t countAlerts(const Alerts& alerts, Severity severity);
/// The first that says that something was not checked, or null.
const Alert* findNotChecked(const Alerts& alerts);

/// Folds each alert under the one that it follows from, which it then stands right after. What holds an error
/// comes first, and what is waived last. `alerts` are in the order of their rules.
void foldAndSort(Alerts& alerts);

/// Collects the alerts of one rule, up to the limits of their number and their evidence.
class Findings {
public:
    /// Adds to `alerts` what `search` finds. Past a limit it stops the search, and adds an alert that says
    /// so.
    static void collect(const Rule& rule, Alerts& alerts, const std::function<void(Findings&)>& search);

    void push_back(Alert alert);
    Alert& back() { return alerts_.back(); }
    std::size_t size() const { return alerts_.size() - first_; }

private:
    Findings(const Rule& rule, Alerts& alerts) : rule_(rule), alerts_(alerts), first_(alerts.size()) {}

    const Rule& rule_;
    Alerts& alerts_;
    std::size_t first_;
    std::size_t evidencePoints_ = 0;
};

/// A rule, with the function that looks for breaches of it in a kind's study.
template <class Facts>
struct Check {
    Rule rule;
    void (*run)(const Facts& facts, Findings& alerts);
};

/// `checks` must outlive the alerts, which point to their rules.
template <class Checks, class Facts>
Alerts runChecks(const Checks& checks, const Facts& facts) {
    Alerts alerts;
    for (const auto& check : checks)
        Findings::collect(check.rule, alerts, [&](Findings& found) { check.run(facts, found); });
    return alerts;
}

template <class Checks>
std::vector<const Rule*> rulesOf(const Checks& checks) {
    std::vector<const Rule*> rules;
    rules.reserve(std::size(checks));
    for (const auto& check : checks) rules.push_back(&check.rule);
    return rules;
}

}  // namespace slipway
