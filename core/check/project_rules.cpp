#include "core/check/project_rules.h"

#include <fmt/format.h>

#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/document/catalog_links.h"
#include "core/document/kind.h"
#include "core/document/links.h"
#include "core/project/picture_file.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

const Rule artRule{.id = "file.art",
                   .severity = Severity::Warning,
                   .summary = "A picture that the design uses cannot be read, or is not drawn whole.",
                   .remedy = "Point to the file where it is now, or save it again as a PNG or a plain SVG."};

/// Where a definition stands in the design's text, or the text's root if it is kept elsewhere.
json::Path pathOfDefinition(const Document& design, const CatalogSection& section, const std::string& name) {
    if (!section.isOwn(design, name)) return {};
    json::Path path = design.pathOf(section.key.c_str());
    path.emplace_back(name);
    return path;
}

void checkPictures(const Document& design, Findings& alerts) {
    std::set<std::string> said;
    const auto check = [&](const Artwork& art, const std::string& owner, json::Path path) {
        const std::string problem = problemOf(art, *design.project);
        if (problem.empty() || !said.insert(art.file().string() + problem).second) return;
        Alert alert{.message = fmt::format("The picture {} of {}: {}", quote(art.name), owner, problem),
                    .element = art.name,
                    .path = std::move(path)};
        if (!design.project->has(art.file())) alert.fixes = {pointingTo(art.file())};
        alerts.push_back(std::move(alert));
    };
    check(design.art, "the terrain", design.pathOf("fill"));
    for (const CatalogSection* section : design.kind().sections()) {
        std::set<std::string> names = section->namesInUse(design);
        for (std::string& name : section->ownNames(design)) names.insert(std::move(name));
        for (const std::string& name : names) {
            const std::optional<DefinitionFacts> definition = section->find(design, name);
            if (definition && definition->art.isFile())
                check(definition->art, section->noun + ' ' + quote(name),
                      pathOfDefinition(design, *section, name));
        }
    }
}

const Rule overriddenRule{
    .id = "file.overridden",
    .severity = Severity::Error,
    .summary =
        "The design redefines a name that its project locks, or has a definition of its own in a project "
        "that is closed.",
    .remedy = "Use one of the project's definitions, or add this one to the project's catalog.",
    .effect = Rule::Effect::HidesFaults,
    .isWaivable = false};

void checkOverrides(const Document& design, Findings& alerts) {
    const ProjectSettings& settings = design.project->settings;
    if (!settings.forbidsOverrides()) return;
    for (const CatalogSection* section : design.kind().sections()) {
        const std::vector<std::string> overridden = section->overriddenNames(design);
        for (const std::string& name : settings.isClosed ? section->names(design) : overridden) {
            const DefinitionFacts definition = *section->find(design, name);
            if (definition.keeper > Keeper::LinkedCatalog) continue;
            const std::filesystem::path file = fileOf(definition, design);
            if (!file.empty() && design.project->consistsOf(file)) continue;
            const bool isNew = settings.isClosed && std::ranges::find(overridden, name) == overridden.end();
            const std::string holder =
                file.empty() ? "this design" : "the catalog " + quote(file.filename().string());
            Alert alert{
                .message =
                    isNew ? fmt::format("The project allows only its own {}, and {} defines {}. Use one of "
                                        "the project's, or move it to the project's catalog.",
                                        section->plural(), holder, quote(name))
                          : fmt::format(
                                "The {} {} is locked by the project, and {} redefines it. Use the project's.",
                                section->noun, quote(name), holder),
                .element = name,
                .path = file.empty() ? pathOfDefinition(design, *section, name) : design.pathOf("catalogs")};
            if (file.empty() && !isNew)
                alert.fixes = {Fix::of<Document>(
                    "Use the project's", [section, name](Document& copy) { section->undefine(copy, name); })};
            alerts.push_back(std::move(alert));
        }
    }
}

const Rule propertyRule{.id = "file.property",
                        .severity = Severity::Error,
                        .summary =
                            "A value does not fit the property that the project declares, or a link leads "
                            "nowhere. A file that is not there is a warning.",
                        .remedy = "Change the value, or remove it."};

class ValueCheck {
public:
    ValueCheck(const Document& design, Findings& alerts) : design_(design), alerts_(alerts) {}

    void run() {
        for (const DeclaredProperty* property : designProperties(design_)) {
            if (std::optional<Fault> fault = faultOf(design_.origin, *property, design_.folder))
                report(*fault, *property, "the design", {.element = property->name},
                       [](Document& design) -> Origin* { return &design.origin; });
        }
        for (const DeclaredProperty* property : itemProperties(design_)) {
            checkTypes(*property);
            for (std::size_t item = 0; item < design_.itemCount(); ++item) checkItem(item, *property);
        }
    }

private:
    struct Fault {
        std::string reason;
        std::optional<std::string> meant;
        std::filesystem::path lostFile;
    };
    using KeysIn = std::function<Origin*(Document&)>;

    std::optional<Fault> faultOf(const Origin& record, const DeclaredProperty& property,
                                 const std::filesystem::path& folder) {
        const json::Node value = record.valueOf(property.name);
        if (!value) return std::nullopt;
        if (std::string misfit = property.misfitOf(value); !misfit.empty()) {
            const bool isTyped = value.is(json::Type::String) &&
                                 property.type == DeclaredProperty::Type::Enum && !property.isList;
            return Fault{std::move(misfit),
                         isTyped ? NameIndex(property.values).nearestTo(value.text()) : std::nullopt};
        }
        const Property::Target target = property.described().target;
        if (target == Property::Target::None) return std::nullopt;
        if (target == Property::Target::Element && !items_) items_.emplace(design_);
        for (const std::string& text : textsIn(property.read(value))) {
            if (target == Property::Target::Element && !items_->find(text))
                return Fault{"Nothing here is called " + quote(text) + '.'};
            if (target == Property::Target::File && !design_.project->has(linkedFile(folder, text)))
                return Fault{"There is no file " + quote(text) + '.', {}, tidied(linkedFile(folder, text))};
        }
        return std::nullopt;
    }

    void checkTypes(const DeclaredProperty& property) {
        const CatalogSection& section = design_.typeSection();
        if (!typesInUse_) typesInUse_ = section.namesInUse(design_);
        for (const std::string& name : *typesInUse_) {
            const std::optional<DefinitionFacts> type = section.find(design_, name);
            const std::optional<Fault> fault =
                type ? faultOf(type->origin, property, type->art.folder) : std::nullopt;
            if (!fault) continue;
            const std::string file = fileOf(*type, design_).filename().string();
            report(*fault, property,
                   fmt::format("the {} {}{}", section.noun, quote(name), file.empty() ? "" : " in " + file),
                   {.element = name + ':' + property.name, .path = pathOfDefinition(design_, section, name)},
                   {});
        }
    }

    void checkItem(std::size_t item, const DeclaredProperty& property) {
        const std::optional<Fault> fault = faultOf(design_.keysOfItem(item), property, design_.folder);
        if (!fault) return;
        if (boxes_.empty()) boxes_ = design_.itemBoxes();
        Alert alert{.element = design_.elementOf(item),
                    .record = design_.refOfItem(item),
                    .path = {design_.kind().itemsKey, item}};
        if (!boxes_[item].isEmpty()) alert.evidence = {Mark::box(boxes_[item])};
        const std::string owner =
            design_.idOf(item).empty()
                ? fmt::format("the {} at {}", spaced(design_.typeOfItem(item)), alert.element)
                : quote(alert.element);
        report(*fault, property, owner, std::move(alert),
               [record = design_.refOfItem(item)](Document& design) {
                   const std::optional<std::size_t> index = design.find(record);
                   return index ? &design.editKeysOfItem(*index) : nullptr;
               });
    }

    /// Without `keysIn`, the value is not the design's to fix.
    void report(const Fault& fault, const DeclaredProperty& property, const std::string& owner, Alert alert,
                const KeysIn& keysIn) {
        alert.message = fmt::format("The {} of {} is wrong. {}", quote(property.name), owner, fault.reason);
        alert.path.emplace_back(property.name);
        const auto addFix = [&](std::string title, const std::optional<std::string>& value) {
            alert.fixes.push_back(
                Fix::of<Document>(std::move(title), [keysIn, key = property.name, value](Document& design) {
                    Origin* keys = keysIn(design);
                    if (keys && value) keys->set(key, *value);
                    if (keys && !value) keys->remove(key);
                }));
        };
        if (!fault.lostFile.empty()) alert.fixes.push_back(pointingTo(fault.lostFile));
        if (keysIn && fault.meant) addFix("Change it to " + quote(*fault.meant), fault.meant);
        if (keysIn) addFix("Remove the value", std::nullopt);
        alerts_.push_back(std::move(alert), fault.lostFile.empty() ? Severity::Error : Severity::Warning);
    }

    const Document& design_;
    Findings& alerts_;
    // Each is made when it is first needed.
    std::optional<ItemsByElement> items_;
    std::optional<std::set<std::string>> typesInUse_;

    std::vector<Box> boxes_;
};

}  // namespace

const Checks<Document>& projectChecks() {
    static const Checks<Document> all{
        {&overriddenRule, checkOverrides},
        {&artRule, checkPictures},
        {&propertyRule, [](const Document& design, Findings& alerts) { ValueCheck(design, alerts).run(); }},
    };
    return all;
}

Fix pointingTo(const std::filesystem::path& lostFile) {
    Fix fix = Fix::of<Document>("Point to the file…", [](Document&) {}).choice();
    fix.lostFile = lostFile;
    return fix;
}

}  // namespace slipway
