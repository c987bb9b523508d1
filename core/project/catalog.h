#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/json/draft.h"
#include "core/json/write.h"
#include "core/model/property_table.h"
#include "core/project/project.h"
#include "core/system/paths.h"

namespace slipway {

/// `list` with `definition` at its end, or in place of the one of that name.
template <class Definition>
std::vector<Definition> withDefinition(std::vector<Definition> list, Definition definition) {
    const auto found = std::ranges::find(list, definition.name, &Definition::name);
    Definition& slot = found != list.end() ? *found : list.emplace_back();
    slot = std::move(definition);
    return list;
}

/// Where a definition is kept, in the order in which a name is looked up.
enum class Keeper { Design, LinkedCatalog, Project, BuiltIn };

/// Named definitions, looked up in the document, in its catalog files, in the project's, and among the
/// built-in ones. A `Definition` has a `name`, an `art` and an `origin`. Copies share their lists.
template <class Definition>
class Catalog {
public:
    using List = std::vector<Definition>;

    /// What all the designs of a project have. It is indexed once for them all.
    struct Base {
        Base(List projects, List builtInOnes, bool offersBuiltIn)
            : ofProject(std::move(projects)), builtIn(std::move(builtInOnes)) {
            for (const List* list : {&builtIn, &ofProject}) {
                if (list == &builtIn && !offersBuiltIn) continue;
                for (const Definition& definition : *list) {
                    const auto [place, isNew] = places.try_emplace(definition.name, offered.size());
                    if (isNew) offered.push_back(&definition);
                    if (isAmong(builtIn, offered[place->second])) offered[place->second] = &definition;
                }
            }
            projectsFirst = offered;
            std::ranges::stable_sort(projectsFirst, {}, [&](const Definition* definition) {
                return isAmong(builtIn, definition);
            });
        }
        Base(const Base&) = delete;

        const List ofProject;
        const List builtIn;
        std::vector<const Definition*> offered;        ///< Each name once. A built-in one keeps its place.
        std::vector<const Definition*> projectsFirst;  ///< The same, with the built-in ones last.
        std::unordered_map<std::string_view, std::size_t> places;  ///< In `offered`.
    };

    explicit Catalog(std::shared_ptr<const Base> base) : base_(std::move(base)) {}

    /// Null if there is none. Valid as long as this catalog is not changed.
    const Definition* find(std::string_view name) const {
        if (const auto local = index_->find(name); local != index_->end()) return local->second;
        const auto place = base_->places.find(name);
        return place == base_->places.end() ? nullptr : base_->offered[place->second];
    }

    /// Of one that `find` has given.
    Keeper keeperOf(const Definition& definition) const {
        if (isAmong(*own_, &definition)) return Keeper::Design;
        if (isAmong(*linked_, &definition)) return Keeper::LinkedCatalog;
        return isAmong(base_->ofProject, &definition) ? Keeper::Project : Keeper::BuiltIn;
    }

    /// Each name once: the document's own first, and the built-in ones last.
    std::vector<const Definition*> all() const {
        std::vector<const Definition*> definitions;
        for (const List* list : {own_.get(), linked_.get()}) {
            for (const Definition& definition : *list) {
                if (find(definition.name) == &definition) definitions.push_back(&definition);
            }
        }
        for (const Definition* definition : base_->projectsFirst) {
            if (index_->empty() || !index_->contains(definition->name)) definitions.push_back(definition);
        }
        return definitions;
    }

    /// The built-in names, the project's, and then the others, whoever has changed them.
    std::vector<const Definition*> inUsualOrder() const {
        std::vector<const Definition*> definitions;
        for (const Definition* usual : base_->offered) definitions.push_back(find(usual->name));
        for (const List* list : {own_.get(), linked_.get()}) {
            for (const Definition& definition : *list) {
                if (find(definition.name) == &definition && !base_->places.contains(definition.name))
                    definitions.push_back(&definition);
            }
        }
        return definitions;
    }

    std::vector<std::string> names() const {
        std::vector<std::string> result;
        for (const Definition* definition : all()) result.push_back(definition->name);
        return result;
    }

    /// Those of the base that the document or one of its catalog files has too.
    std::vector<std::string> overriddenNames() const {
        std::vector<std::string> result;
        for (const List* list : {own_.get(), linked_.get()}) {
            for (const Definition& definition : *list) {
                if (find(definition.name) == &definition && base_->places.contains(definition.name))
                    result.push_back(definition.name);
            }
        }
        return result;
    }

    const List& own() const { return *own_; }
    /// All of them, even where the project leaves them out.
    const List& builtIn() const { return base_->builtIn; }

    /// False once a definition of either has changed.
    bool isCopyOf(const Catalog& other) const {
        return own_ == other.own_ && linked_ == other.linked_ && base_ == other.base_;
    }

    void setOwn(List definitions) {
        own_ = std::make_shared<const List>(std::move(definitions));
        reindex();
    }

    void setShared(List linked, std::shared_ptr<const Base> base) {
        if (!linked.empty() || !linked_->empty()) linked_ = std::make_shared<const List>(std::move(linked));
        base_ = std::move(base);
        reindex();
    }

    /// Adds a definition to the document's own, or replaces the one of that name.
    void define(Definition definition) { setOwn(withDefinition(*own_, std::move(definition))); }

    void undefine(std::string_view name) {
        List list = *own_;
        std::erase_if(list, [&](const Definition& definition) { return definition.name == name; });
        setOwn(std::move(list));
    }

private:
    using Index = std::unordered_map<std::string_view, const Definition*>;

    static bool isAmong(const List& list, const Definition* definition) {
        return !std::less()(definition, list.data()) && std::less()(definition, list.data() + list.size());
    }

    void reindex() {
        auto index = std::make_shared<Index>();
        for (const List* list : {own_.get(), linked_.get()}) {
            for (const Definition& definition : *list) index->try_emplace(definition.name, &definition);
        }
        index_ = std::move(index);
    }

    std::shared_ptr<const List> own_ = std::make_shared<const List>();
    std::shared_ptr<const List> linked_ = own_;
    std::shared_ptr<const Base> base_;
    std::shared_ptr<const Index> index_ = std::make_shared<const Index>();  ///< Of the first two.
};

/// The definitions of an object that holds them by name.
template <class Definition>
std::vector<Definition> readDefinitions(const json::Node& object, const PropertyTable<Definition>& table) {
    object.requireAtMost(limits::definitions, object.childCount(), "definitions");
    std::vector<Definition> list;
    for (const json::Node& member : object.members()) list.push_back(table.read(member));
    return list;
}

template <class Definition>
json::Draft draftDefinitions(const std::vector<Definition>& list, const PropertyTable<Definition>& table) {
    json::Draft dictionary = json::Draft::dictionary();
    for (const Definition& definition : list) dictionary.set(definition.name, table.draft(definition));
    return dictionary;
}

/// What stands under `key` in each of the catalogs that a file in `folder` links.
template <class Definition>
std::vector<Definition> readLinked(std::span<const CatalogLink> links, const std::filesystem::path& folder,
                                   std::string_view key, const PropertyTable<Definition>& table) {
    std::vector<Definition> all;
    for (const CatalogLink& link : links) {
        if (!link.isSound()) continue;
        const std::filesystem::path place = tidied(linkedFile(folder, link.path)).parent_path();
        for (Definition& definition : readDefinitions(link.root.find(key), table)) {
            definition.art.folder = place;
            all.push_back(std::move(definition));
        }
    }
    return all;
}

/// What stands under `key` in the project's catalogs and in the built-in one.
template <class Definition>
std::shared_ptr<const typename Catalog<Definition>::Base> baseOf(const Project& project,
                                                                 std::string_view kindId,
                                                                 std::string_view key,
                                                                 const PropertyTable<Definition>& table) {
    using Base = typename Catalog<Definition>::Base;
    return project.part<Base>([&] {
        return Base(readLinked(project.catalogsOf(kindId), project.folder(), key, table),
                    readDefinitions(project.builtInCatalog(kindId).get(key), table),
                    project.settings.hasBuiltIn);
    });
}

/// The numbers and names under "game" in the project's built-in catalog.
template <class Game>
std::shared_ptr<const Game> gameOf(const Project& project, std::string_view kindId,
                                   PropertyTable<Game> (*table)()) {
    return project.part<Game>([&] {
        Game game;
        table().readInto(game, project.builtInCatalog(kindId).get("game"));
        return game;
    });
}

}  // namespace slipway
