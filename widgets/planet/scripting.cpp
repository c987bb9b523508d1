#include "widgets/planet/scripting.h"

#include "core/base/embedded.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/planet/flight/script_host.h"
#include "core/planet/model/names.h"
#include "core/project/paths.h"
#include "widgets/catalog/script_window.h"
#include "widgets/catalog/shared_changes.h"
#include "widgets/controls/dialogs.h"
#include "widgets/editor/file_dialogs.h"

namespace slipway::planet {
namespace {

constexpr const char* scriptFilter = "Lua scripts (*.lua)";
const std::string blankScript = "a blank one";

EntityClass classShown(const ShownDefinition& shown) {
    return classSection().written(*shown.design, shown.name);
}

void linkScript(const ShownDefinition& shown,
                const std::function<std::string(const std::filesystem::path& folder)>& nameIn) {
    shown.change([&](Document& design) {
        classSection().edit(design, shown.name,
                            [&](EntityClass& edited) { edited.script = nameIn(edited.art.folder); });
    });
}

void linkScriptFile(const ShownDefinition& shown, const std::filesystem::path& file) {
    linkScript(shown, [&](const std::filesystem::path& folder) {
        return linkTo(folderOf(file) / file.filename(), folder);
    });
}

QString folderForScripts(const ShownDefinition& shown) {
    const std::filesystem::path folder = classShown(shown).art.folder;
    return !folder.empty()                 ? fromPath(folder)
           : !shown.design->folder.empty() ? fromPath(shown.design->folder)
                                           : startFolder();
}

Task<> chooseScript(ShownDefinition shown) {
    const std::filesystem::path file = co_await askForPath("Script", folderForScripts(shown), scriptFilter);
    if (hasEnding(file.string(), ".lua")) linkScriptFile(shown, file);
}

/// From a built-in one, or a blank one.
Task<> newScript(ShownDefinition shown, std::string model) {
    const OutputGuard guard({});
    const SaveQuestion question{"New script",
                                folderForScripts(shown) + '/' + toQt(pointNameFor(shown.name)),
                                {{scriptFilter, ".lua", {}}}};
    std::optional<Output> output = co_await askWhereToSave(question, guard);
    if (!output) co_return;
    if (!hasEnding(output->path.string(), ".lua"))
        co_return co_await complain("New script", "A script's name must end in .lua.");
    try {
        guard.write(*output, model == blankScript
                                 ? embeddedText("resources/planet/blank.lua")
                                 : EntityScript::of({.script = model}, *shown.design->project)->file.text);
        linkScriptFile(shown, output->path);
        showScript(output->path);
    } catch (const std::exception&) {
        complainOfFailure("Cannot save the script");
    }
}

void openScriptOf(const ShownDefinition& shown, int line) {
    const EntityClass entityClass = classShown(shown);
    if (entityClass.script.starts_with(builtInPrefix)) {
        newScript(shown, entityClass.script);
    } else {
        showScript(EntityScript::of(entityClass, *shown.design->project)->path, line);
    }
}

}  // namespace

std::vector<Field> scriptFields(const ShownDefinition& shown) {
    const std::string name = classShown(shown).script;
    const Property& property = findExpected(classSection().properties(), "script", &Property::key);
    const auto set = [shown, &property](const std::string& typed) {
        if (const std::string objection = property.objection({typed}); !objection.empty())
            throw InvalidInput(objection);
        linkScript(shown, [&](const std::filesystem::path&) { return typed; });
    };
    Field path = Field::text("Script", name, set).withHelp(toQt(property.help)).withPlaceholder("none");
    path.extras = {{"Choose a script", "icons/open", [shown] { chooseScript(shown); }}};
    if (!name.empty())
        return {path,
                Field::button("Edit the script", [shown] {
                    openScriptOf(shown, 0);
                }).withHelp("A flight follows each save. A built-in script is copied to a file first.")};

    std::vector<std::string> models = builtInScripts();
    models.insert(models.begin(), blankScript);
    const auto start = [shown, models](const std::string& model) {
        if (std::ranges::count(models, model) > 0) newScript(shown, model);
    };
    return {path, Field::choice("New script", std::string("(start from)"), models, start)
                      .withHelp("Saves a copy for you to change, and opens it.")};
}

json::Node propertiesOfScript(const Level& level, const Actor& actor) {
    if (!actor.hasScript) return {};
    const json::Draft declared = inspectScript(*level.scripts.at(actor.entityClass->name)).properties;
    json::Draft properties = json::Draft::object();
    for (const json::Draft& usual : declared.children()) {
        const json::Node ofClass = actor.entityClass->origin.valueOf(usual.key());
        properties.set(usual.key(), ofClass ? json::Draft::copyOf(ofClass) : usual);
    }
    return json::parse(json::write(properties));
}

void editScript(PlanetEditor& editor, const std::string& className, int line) {
    const auto change = [&editor, className](const std::function<void(Document&)>& edit) {
        // An edit ends a flight, and this one changes nothing in it.
        const std::optional<Replay> flown =
            editor.isPlaying() ? std::optional(editor.lastFlight()->wholeReplay()) : std::nullopt;
        const int frame = editor.player().frame();
        changeDefinition(editor, classSection(), className, edit);
        if (flown && !editor.isPlaying()) editor.cockpit().practiceFrom(*flown, frame);
    };
    openScriptOf({editor.session().document(), &classSection(), className, change}, line);
}

void editLikeliestScript(PlanetEditor& editor) {
    const Level& level = editor.level();
    Flight* flight = editor.isPlaying() ? editor.planetScene().lastFlight.get() : nullptr;
    const FlightState* state = flight ? &flight->at(editor.player().frame()) : nullptr;
    if (state && state->outcome == Outcome::Failed) {
        const QString failure = toQt(*state->ending.message);
        for (const auto& [name, script] : level.scripts) {
            if (const QString place = toQt(script->file.name) + ':'; failure.startsWith(place))
                return editScript(editor, name, failure.mid(place.size()).section(':', 0, 0).toInt());
        }
    }
    std::vector<std::size_t> scripted;
    for (std::size_t entity = 0; entity < level.actors.size(); ++entity) {
        if (level.actors[entity].hasScript) scripted.push_back(entity);
    }
    if (scripted.empty())
        return emit editor.noticed(
            "Nothing here has a script. Choose a class in the palette, and give it one in the inspector.");
    const Vec2 here = state ? state->ship.position : level.ship() ? level.ship()->focus() : Vec2();
    const auto rankOf = [&](std::size_t entity) {
        return std::pair(!editor.selection().entities.contains(entity),
                         distance(here, level.actors[entity].focus()));
    };
    editScript(editor, level.actors[std::ranges::min(scripted, {}, rankOf)].entityClass->name);
}

}  // namespace slipway::planet
