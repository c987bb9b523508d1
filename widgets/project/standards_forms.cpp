#include "widgets/project/standards_forms.h"

#include <QDir>
#include <QFile>
#include <algorithm>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/check/file_rules.h"
#include "core/document/requirements.h"
#include "core/project/paths.h"
#include "widgets/controls/property_form.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/editor/requirement_fields.h"
#include "widgets/paint/convert.h"

namespace slipway {

namespace {

constexpr const char* anyKind = "any that has the figure";
constexpr const char* definitionsForEditors = "slipway.d.lua";

std::string exampleNamed(const std::string& name) {
    QFile file(":/samples/rules/" + toQt(name));
    SLIPWAY_EXPECT(file.open(QFile::ReadOnly));
    return file.readAll().toStdString();
}

/// Of two kinds with one id, the first stands for both.
std::vector<const Figure*> figuresFor(const Demand& demand, Kinds kinds) {
    std::vector<const Figure*> figures;
    for (const Kind* kind : kinds) {
        if (!demand.kind.empty() && kind->id != demand.kind) continue;
        for (const Figure* figure : requirableFigures(*kind)) {
            if (std::ranges::count(figures, figure->id, &Figure::id) == 0) figures.push_back(figure);
        }
    }
    return figures;
}

void setBoundOf(Demand& demand, const Figure& figure, Limit::Bound bound, std::optional<double> number) {
    const std::string id(figure.id);
    demand.limits[id].at(bound) = number;
    if (!demand.limits[id].isSet()) demand.limits.erase(id);
}

}  // namespace

Form StandardsForms::standards() {
    Form form{{"Standards",
               {Field::note({},
                            "What the project requires holds beside each design's own requirements, and the "
                            "stricter counts. Locked definitions cannot be changed by a design, and with no "
                            "others allowed it cannot add its own.")}}};
    addFields(
        form, "Standards", projectTable(), {&settings_},
        [this](const QString&, const std::function<void(ProjectSettings&)>& edit) { edit(settings_); },
        [](const std::string& path, Property& property) {
            if (path != "locked" && path != "closed") property.label.clear();
        });
    for (std::size_t i = 0; i < settings_.demands.size(); ++i) form.push_back(sectionOfDemand(i));
    form.push_back(
        {{}, {Field::button("Add a requirement", [this] {
                  settings_.demands.push_back({.kind = std::string(kinds_.front()->id)});
                  refresh_();
              }).withHelp("Limits on figures, for one kind of design, in all folders or in some.")}});
    return form;
}

Section StandardsForms::sectionOfDemand(std::size_t index) {
    const Demand& demand = settings_.demands[index];
    std::vector<std::string> kindNames;
    for (const Kind* kind : kinds_) kindNames.emplace_back(kind->id);
    kindNames.emplace_back(anyKind);
    const auto setKind = [this, index](const std::string& name) {
        Demand& changed = settings_.demands[index];
        changed.kind = name == anyKind ? "" : name;
        const std::vector<const Figure*> figures = figuresFor(changed, kinds_);
        std::erase_if(changed.limits, [&](const auto& limit) {
            return std::ranges::count(figures, limit.first, &Figure::id) == 0;
        });
        refresh_();
    };
    const QString title = QString("Requirement %1").arg(index + 1);
    Form form{
        {title, {Field::choice("Kind", demand.kind.empty() ? anyKind : demand.kind, kindNames, setKind)}}};
    addFields(form, title, demandTable(), {&demand},
              [this, index](const QString&, const std::function<void(Demand&)>& edit) {
                  edit(settings_.demands[index]);
              });

    std::vector<Field>& fields = form.front().fields;
    std::vector<std::string> names;
    std::map<std::string, std::pair<const Figure*, Limit::Bound>> others;
    for (const Figure* figure : figuresFor(demand, kinds_)) {
        const auto limit = demand.limits.find(figure->id);
        for (const Limit::Bound bound : {Limit::Bound::AtLeast, Limit::Bound::AtMost}) {
            const bool isYesOrNo = figure->form == Figure::Form::YesOrNo;
            if (limit != demand.limits.end() && limit->second.at(bound)) {
                fields.push_back(fieldOfLimit(index, *figure, bound));
            } else if (!isYesOrNo || bound == Limit::Bound::AtLeast) {
                others[names.emplace_back(isYesOrNo ? std::string(figure->label) : labelOf(*figure, bound))] =
                    {figure, bound};
            }
        }
    }
    const auto add = [this, index, others](const std::string& name) {
        if (!others.contains(name)) return;
        const auto [figure, bound] = others.at(name);
        const Limit& limit = settings_.demands[index].limits[std::string(figure->id)];
        setBoundOf(settings_.demands[index], *figure, bound,
                   figure->form == Figure::Form::YesOrNo ? 1 : limit.least.value_or(limit.most.value_or(0)));
        refresh_();
    };
    fields.push_back(Field::choice("Require", std::string("(a figure)"), names, add)
                         .withHelp("Adds a limit on a figure. Empty its field to remove it."));
    fields.push_back(Field::button(QString("Remove requirement %1").arg(index + 1), [this, index] {
        settings_.demands.erase(settings_.demands.begin() + static_cast<std::ptrdiff_t>(index));
        refresh_();
    }));
    return form.front();
}

Field StandardsForms::fieldOfLimit(std::size_t index, const Figure& figure, Limit::Bound bound) {
    const Demand& demand = settings_.demands[index];
    const double number = *demand.limits.find(figure.id)->second.at(bound);
    const auto set = [this, index, &figure, bound](std::optional<double> value) {
        setBoundOf(settings_.demands[index], figure, bound, value);
        refresh_();
    };
    if (figure.form == Figure::Form::YesOrNo)
        return Field::check(toQt(figure.label), number > 0,
                            [set](bool isOn) { set(isOn ? std::optional(1.0) : std::nullopt); })
            .withHelp(toQt(figure.help));
    // Kinds may show one figure in different units.
    const Unit unit = demand.kind.empty() ? Unit(figure.unit.name.data()) : figure.unit;
    return Field::optionalNumber(toQt(labelOf(figure, bound)), std::optional(unit.toShown(number)),
                                 {unit.toShown(json::Range().least), unit.toShown(json::Range().most)},
                                 [set, unit](std::optional<double> shown) {
                                     set(shown ? std::optional(unit.fromShown(*shown)) : shown);
                                 })
        .withUnit(toQt(unit.shownName))
        .withHelp(toQt(figure.help));
}

Form StandardsForms::rules() {
    return {scriptsSection(), levelsSection()};
}

Section StandardsForms::scriptsSection() {
    Section section{"Rules of your own",
                    {Field::note({},
                                 "Scripts in Lua. They run as you draw, and are read again when you save "
                                 "them. Start from an example.")}};
    for (std::size_t i = 0; i < settings_.scripts.size(); ++i) {
        const auto set = [this, i](const std::string& path) {
            if (path.empty()) return unlinkScript(i);
            settings_.scripts[i] = path;
        };
        Field field = Field::text(QString("Script %1").arg(i + 1), settings_.scripts[i], set)
                          .withHelp("From the project's folder.");
        field.extras = {{"Unlink it", "icons/close", [this, i] { unlinkScript(i); }}};
        section.fields.push_back(std::move(field));
        for (const auto& [name, reason] : project_.scripts.failures) {
            if (name == settings_.scripts[i]) section.fields.push_back(Field::note("It fails", toQt(reason)));
        }
    }
    std::vector<std::string> examples;
    for (const QString& name : QDir(":/samples/rules").entryList(QDir::Files)) {
        if (name != definitionsForEditors &&
            std::ranges::count(settings_.scripts, "rules/" + name.toStdString()) == 0)
            examples.push_back(name.toStdString());
    }
    const auto add = [this, examples](const std::string& name) {
        if (std::ranges::count(examples, name) > 0) addExample(name);
    };
    if (!examples.empty())
        section.fields.push_back(Field::choice("Add an example", std::string("(choose one)"), examples, add)
                                     .withHelp("It is copied into the folder rules, with definitions for "
                                               "your text editor's completion."));
    section.fields.push_back(Field::button("Add a script…", [this] { browseForScript(); }));
    return section;
}

void StandardsForms::addExample(const std::string& name) {
    for (const std::string& file : {name, std::string(definitionsForEditors)}) {
        if (const std::filesystem::path path = project_.folder() / "rules" / file; !isThere(path))
            newFiles_[path] = exampleNamed(file);
    }
    settings_.scripts.push_back("rules/" + name);
    refresh_();
}

Task<> StandardsForms::browseForScript() {
    const std::filesystem::path file =
        co_await askForPath("Add a script", fromPath(project_.folder()), "Lua scripts (*.lua)");
    const std::string path = file.empty() ? "" : linkTo(file, project_.folder());
    if (!path.empty() && std::ranges::count(settings_.scripts, path) == 0) settings_.scripts.push_back(path);
    refresh_();
}

void StandardsForms::unlinkScript(std::size_t index) {
    const std::string path = settings_.scripts[index];
    // A level for a rule that is gone would keep the project from being read.
    for (const script::OwnRule& own : project_.scripts.rules) {
        if (own.place.starts_with(path + ':')) settings_.levels.erase(own.rule.id);
    }
    newFiles_.erase(project_.folder() / path);
    settings_.scripts.erase(settings_.scripts.begin() + static_cast<std::ptrdiff_t>(index));
    refresh_();
}

Section StandardsForms::levelsSection() {
    const std::string usual = "as usual";
    Section section{"Severities"};
    std::vector<std::string> levels(ruleLevelNames.begin(), ruleLevelNames.end());
    levels.push_back(usual);
    std::map<std::string, const Rule*> others;
    for (const Rule* rule : rulesOfAll(kinds_, project_)) {
        const auto level = settings_.levels.find(rule->id);
        if (level == settings_.levels.end()) {
            if (canHaveLevel(*rule)) others[fmt::format("{} ({})", rule->id, nameOf(rule->severity))] = rule;
            continue;
        }
        const auto set = [this, id = rule->id](const std::string& name) {
            settings_.levels.erase(id);
            if (const auto* const chosen = std::ranges::find(ruleLevelNames, name);
                chosen != ruleLevelNames.end())
                settings_.levels[id] = static_cast<RuleLevel>(chosen - ruleLevelNames.begin());
            refresh_();
        };
        section.fields.push_back(
            Field::choice(toQt(rule->id), levels.at(static_cast<std::size_t>(level->second)), levels, set)
                .withHelp(toQt(rule->summary)));
    }
    std::vector<std::string> ids;
    for (const auto& other : others) ids.push_back(other.first);
    const auto add = [this, others](const std::string& name) {
        if (const auto rule = others.find(name); rule != others.end())
            settings_.levels[rule->second->id] =
                rule->second->severity == Severity::Error ? RuleLevel::Warning : RuleLevel::Error;
        refresh_();
    };
    section.fields.push_back(
        Field::choice("Change a rule", std::string("(choose one)"), ids, add)
            .withHelp("Makes its alerts errors or warnings, or turns it off. Check → Rules explains each."));
    return section;
}

}  // namespace slipway
