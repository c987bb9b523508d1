#include "core/planet/model/entity_script.h"

#include <cctype>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/base/text.h"
#include "core/project/paths.h"

namespace slipway::planet {
namespace {

constexpr std::string_view folderOfScripts = "resources/planet/scripts/";

bool hasWord(std::string_view text, std::string_view word) {
    const auto isPartOfName = [&](std::size_t at) {
        return at < text.size() &&
               (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
    };
    for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
        if (!isPartOfName(at - 1) && !isPartOfName(at + word.size())) return true;
    }
    return false;
}

EntityScript readScript(const std::string& name, const std::filesystem::path& path, const Project& project) {
    EntityScript script{{name}, path};
    std::string& text = script.file.text;
    try {
        if (!path.empty()) {
            text = project.read(path);
        } else if (const std::vector<std::string> known = builtInScripts();
                   std::ranges::count(known, name) == 0) {
            script.problem = fmt::format("{}: no such script is built in.{}", name, suggestion(name, known));
        } else {
            text = embeddedText(std::string(folderOfScripts) + name.substr(builtInPrefix.size()));
        }
    } catch (const Refusal& refusal) {
        script.problem = fmt::format("{}: {}", name, refusal.what());
    }
    script.powers = {hasWord(text, "push"), hasWord(text, "open") || hasWord(text, "close"),
                     hasWord(text, "win"), hasWord(text, "spawn")};
    return script;
}

struct ScriptsRead {
    std::mutex mutex;
    std::map<std::pair<std::filesystem::path, std::string>, std::shared_ptr<const EntityScript>>
        byPathAndName;
};

}  // namespace

std::shared_ptr<const EntityScript> EntityScript::of(const EntityClass& entityClass, const Project& project) {
    const std::string& name = entityClass.script;
    if (name.empty()) return nullptr;
    const std::filesystem::path path = name.starts_with(builtInPrefix)
                                           ? std::filesystem::path()
                                           : (entityClass.art.folder / name).lexically_normal();

    const std::shared_ptr<ScriptsRead> read = project.part<ScriptsRead>([] { return ScriptsRead(); });
    const std::scoped_lock lock(read->mutex);
    std::shared_ptr<const EntityScript>& known = read->byPathAndName[{path, name}];
    if (!known) known = std::make_shared<const EntityScript>(readScript(name, path, project));
    return known;
}

std::vector<std::string> builtInScripts() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(folderOfScripts))
            names.push_back(fmt::format("{}{}", builtInPrefix, file.path.substr(folderOfScripts.size())));
    }
    return names;
}

}  // namespace slipway::planet
