#include "core/airship/exchange/mod_import.h"

#include <algorithm>
#include <sstream>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "core/airship/exchange/mod_module.h"
#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/foreign_files.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/project/catalog.h"

namespace slipway::airship {
namespace {

namespace fs = std::filesystem;
using json::Node;

std::vector<fs::path> filesOf(const fs::path& source) {
    std::error_code error;
    const fs::path folder = fs::is_directory(source / "ModuleType", error) ? source / "ModuleType" : source;
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == ".json") files.push_back(entry->path());
    }
    std::ranges::sort(files);
    return files;
}

/// What players see, by key. Empty if the mod has no such file.
std::map<std::string, std::string> stringsOf(const fs::path& source) {
    std::map<std::string, std::string> strings;
    fs::path folder = folderOf(source / "any");
    // From a mod's folder, its ModuleType folder, or a file in that.
    for (int level = 0; level < 2 && !isThere(folder / "strings"); ++level) folder = folder.parent_path();
    if (!isThere(folder / "strings/en.properties")) return strings;
    std::istringstream lines(readFile(folder / "strings/en.properties"));
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t equals = line.find('='); equals != std::string::npos)
            strings[boost::trim_copy(line.substr(0, equals))] = boost::trim_copy(line.substr(equals + 1));
    }
    return strings;
}

class Mod {
public:
    /// Throws Refusal.
    void add(const fs::path& file) {
        const Node root = parseDesign(readFile(file), file);
        refuseIfForeign(root);
        if (!root.is(json::Type::Array))
            root.refuse("This JSON holds no module definitions: those are a list in [ ].");
        for (const Node& entry : root.items()) {
            if (entry.is(json::Type::Object) && entry.find("name").is(json::Type::String)) {
                addEntry(entry, file.filename().string());
            } else {
                notes.push_back(fmt::format("Left out: the entry on line {} of {}, which has no name.",
                                            entry.position().line, quote(file.filename().string())));
            }
        }
    }

    std::vector<ModuleType> types() {
        std::vector<ModuleType> all;
        std::set<std::string> unused;
        for (const std::string& name : names_) {
            try {
                if (definitions_.contains(name)) all.push_back(resolve(name, 0).type(name, unused));
            } catch (const Refusal& refusal) {
                const Definition& definition = definitions_.at(name);
                notes.push_back(
                    fmt::format("Left out: {} of {}. {}", quote(name), quote(definition.file),
                                definition.lack.empty() ? refusal.withPosition() : definition.lack));
                continue;
            }
            if (definitions_.contains(name) && !definitions_.at(name).lack.empty())
                notes.push_back(
                    fmt::format("{} has only its own fields. {}", quote(name), definitions_.at(name).lack));
        }
        constexpr std::size_t mostNamed = 60;
        std::vector<std::string> named(
            unused.begin(),
            std::next(unused.begin(), static_cast<std::ptrdiff_t>(std::min(unused.size(), mostNamed))));
        if (unused.size() > mostNamed) named.push_back(fmt::format("and {} more", unused.size() - mostNamed));
        if (!named.empty())
            notes.push_back(fmt::format("Left out, as a type has no such key: {}.", fmt::join(named, ", ")));
        return all;
    }

    std::vector<std::string> notes;

private:
    struct Definition {
        std::string file;
        std::vector<Node> entries;  ///< The first, and then its patches.
        std::string lack;           ///< A sentence on what it builds on in vain.
        std::optional<ModModule> resolved;
    };

    static bool says(const Node& entry, const char* flag) {
        return entry.find(flag).is(json::Type::Boolean) && entry.get(flag).boolean();
    }

    void addEntry(const Node& entry, const std::string& file) {
        const std::string name = entry.get("name").text();
        const bool isKnown = definitions_.contains(name);
        if (says(entry, "remove")) {
            if (definitions_.erase(name) == 0)
                notes.push_back(
                    fmt::format("Left out: the removal of {}, which the mod does not define.", quote(name)));
            return;
        }
        if (isKnown && says(entry, "patch")) return definitions_.at(name).entries.push_back(entry);
        if (isKnown)
            notes.push_back(fmt::format("{} is defined twice, and the later one counts.", quote(name)));
        if (everNamed_.insert(name).second) names_.push_back(name);
        entry.requireAtMost(limits::definitions, names_.size(), "modules");
        definitions_[name] = {
            file,
            {entry},
            says(entry, "patch") ? "It patches a module that the mod does not define before it." : ""};
    }

    const ModModule& resolve(const std::string& name, std::size_t depth) {
        Definition& definition = definitions_.at(name);
        if (definition.resolved) return *definition.resolved;
        Node parent;
        for (const Node& entry : definition.entries) {
            for (const char* key : {"deriveFrom", "flippedFrom"})
                parent = entry.find(key) ? entry.get(key) : parent;
        }
        ModModule module;
        if (parent && !definitions_.contains(parent.text())) {
            definition.lack =
                fmt::format("It builds on {}, which the mod does not define.", quote(parent.text()));
        } else if (parent) {
            if (depth > limits::nesting)
                parent.refuse(
                    fmt::format("It builds on itself, or through more than {} modules.", limits::nesting));
            module = resolve(parent.text(), depth + 1);
            if (parent.key() == "flippedFrom") module.mirror();
        }
        for (const Node& entry : definition.entries) module.overlay(entry);
        if ((fields_ += module.fieldCount()) > limits::nodes)
            throw Refusal(
                Refusal::Cause::Limit,
                fmt::format("The modules together are past the limit of {} fields.", limits::nodes));
        return definition.resolved.emplace(std::move(module));
    }

    std::vector<std::string> names_;
    std::set<std::string> everNamed_;
    std::map<std::string, Definition> definitions_;
    std::size_t fields_ = 0;
};

/// A type goes by its name in the files, so the one that players see begins its description.
void describe(std::vector<ModuleType>& types, const std::map<std::string, std::string>& strings) {
    for (ModuleType& type : types) {
        for (const std::string& key : {type.name, "mod_" + type.name, "mod_desc_" + type.name}) {
            if (strings.contains(key) && !strings.at(key).empty())
                type.description += (type.description.empty() ? "" : " ") + asSentence(strings.at(key));
        }
    }
}

}  // namespace

ImportedCatalog importMod(const fs::path& source) {
    Mod mod;
    if (std::error_code ignored; !fs::is_directory(source, ignored)) mod.add(source);
    for (const fs::path& file : filesOf(source)) {
        try {
            mod.add(file);
        } catch (const Refusal& refusal) {
            mod.notes.push_back(fmt::format("Left out: the file {}. {}", quote(file.filename().string()),
                                            refusal.withPosition()));
        }
    }
    std::vector<ModuleType> types = mod.types();
    if (types.empty())
        throw Refusal(Refusal::Cause::Shape, "There is no module definition to import." +
                                                 (mod.notes.empty() ? "" : " " + mod.notes.front()));
    try {
        describe(types, stringsOf(source));
    } catch (const Refusal& refusal) {
        mod.notes.push_back(fmt::format("Left out: the names that players see. {}", refusal.what()));
    }
    return {json::write(json::Draft::object().set("types", draftDefinitions(types, moduleTypeTable()))),
            types.size(), mod.notes};
}

}  // namespace slipway::airship
