#include "core/planet/model/entity_script.h"

#include <cctype>
#include <map>
#include <mutex>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "core/base/embedded.h"
#include "core/base/name_index.h"
#include "core/base/text.h"
#include "core/project/paths.h"
#include "core/system/paths.h"

namespace slipway::planet {
namespace {

constexpr std::string_view folderOfScripts = "resources/planet/scripts/";

/// Just past the Lua text or long bracket that starts at `at`, or `at` itself if none does.
std::size_t pastText(std::string_view code, std::size_t at) {
    const auto past = [&](std::string_view end, std::size_t from) {
        return std::min(code.find(end, from), code.size()) + end.size();
    };
    if (code.substr(at).starts_with('[')) {
        const std::size_t inner = std::min(code.find_first_not_of('=', at + 1), code.size());
        return code.substr(inner).starts_with('[') ? past(']' + std::string(inner - at - 1, '=') + ']', inner)
                                                   : at;
    }
    if (!code.substr(at).starts_with('"') && !code.substr(at).starts_with('\'')) return at;
    std::size_t end = at + 1;
    while (end < code.size() && code[end] != code[at]) end += code[end] == '\\' ? 2 : 1;
    return end + 1;
}

/// The names that follow a colon, outside comments and texts.
std::set<std::string_view> methodsCalledIn(std::string_view code) {
    const auto isOfName = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    };
    std::set<std::string_view> names;
    bool followsColon = false;
    for (std::size_t at = 0; at < code.size();) {
        const std::string_view rest = code.substr(at);
        if (rest.starts_with("--")) {
            const std::size_t end = rest.starts_with("--[") ? pastText(code, at + 2) : at + 2;
            at = end > at + 2 ? end : code.find_first_of("\r\n", at);
        } else if (std::isspace(static_cast<unsigned char>(rest.front())) != 0) {
            ++at;
        } else {
            const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, isOfName));
            if (std::exchange(followsColon, rest.starts_with(':'))) names.insert(name);
            at = std::max(pastText(code, at), at + std::max<std::size_t>(name.size(), 1));
        }
    }
    return names;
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
    const std::set<std::string_view> called = methodsCalledIn(text);
    script.powers = {called.contains("push"), called.contains("open") || called.contains("close"),
                     called.contains("win"), called.contains("spawn")};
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
                                           : tidied(linkedFile(entityClass.art.folder, name));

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
