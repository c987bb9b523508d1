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

namespace slipway {

/// `list` with `definition` at its end, or in place of the one of that name.
template <class Definition>
std::vector<Definition> withDefinition(std::vector<Definition> list, Definition definition) {
    const auto found = std::ranges::find(list, definition.name, &Definition::name);
    Definition& slot = found != list.end() ? *found : list.emplace_back();
    slot = std::move(definition);
    return list;
}

/// Named definitions, looked up in the document, then in its catalog files, then among the built-in ones.
/// A `Definition` has a `name` and an `origin`. Copies share their lists.
template <class Definition>
class Catalog {
public:
    using List = std::vector<Definition>;

    explicit Catalog(std::shared_ptr<const List> builtIn) : builtIn_(std::move(builtIn)) { reindex(); }

    /// Null if there is none. Valid as long as this catalog is not changed.
    const Definition* find(std::string_view name) const {
        const auto found = index_->find(name);
        return found == index_->end() ? nullptr : found->second;
    }

    /// Each name once: the document's own first.
    std::vector<const Definition*> all() const {
        std::vector<const Definition*> definitions;
        for (const List* list : {own_.get(), linked_.get(), builtIn_.get()}) {
            for (const Definition& definition : *list) {
                if (find(definition.name) == &definition) definitions.push_back(&definition);
            }
        }
        return definitions;
    }

    /// The same, with a built-in definition in its usual place even if the document has changed it.
    std::vector<const Definition*> inUsualOrder() const {
        std::vector<const Definition*> definitions = all();
        std::ranges::stable_sort(definitions, {}, [&](const Definition* definition) {
            return std::ranges::find(*builtIn_, definition->name, &Definition::name) - builtIn_->begin();
        });
        return definitions;
    }

    std::vector<std::string> names() const {
        std::vector<std::string> result;
        for (const Definition* definition : all()) result.push_back(definition->name);
        return result;
    }

    const List& own() const { return *own_; }
    const List& builtIn() const { return *builtIn_; }
    bool isOwn(std::string_view name) const {
        return std::ranges::find(*own_, name, &Definition::name) != own_->end();
    }

    bool isOwnOrLinked(std::string_view name) const {
        return isOwn(name) || std::ranges::find(*linked_, name, &Definition::name) != linked_->end();
    }

    /// False once a definition of either has changed.
    bool isCopyOf(const Catalog& other) const { return own_ == other.own_ && linked_ == other.linked_; }

    void setOwn(List definitions) {
        own_ = std::make_shared<const List>(std::move(definitions));
        reindex();
    }

    void setLinked(List definitions) {
        linked_ = std::make_shared<const List>(std::move(definitions));
        reindex();
    }

    /// Adds a definition to the document's own, or replaces the one of that name.
    void define(Definition definition) { setOwn(withDefinition(*own_, std::move(definition))); }

    void undefine(std::string_view name) {
        List list = *own_;
        std::erase_if(list, [&](const Definition& definition) { return definition.name == name; });
        setOwn(std::move(list));
    }

    /// Takes over the definition of `name` from another document, unless the name is known here.
    void adopt(const Catalog& other, std::string_view name) {
        if (const Definition* definition = other.find(name); definition && !find(name)) define(*definition);
    }

    /// Makes the document's own whatever it has from catalog files, so that it can travel without them.
    void absorbLinked() {
        List list = *own_;
        for (const Definition& definition : *linked_) {
            if (find(definition.name) == &definition) list.push_back(definition);
        }
        setOwn(std::move(list));
    }

private:
    using Index = std::unordered_map<std::string_view, const Definition*>;

    void reindex() {
        auto index = std::make_shared<Index>();
        for (const List* list : {own_.get(), linked_.get(), builtIn_.get()}) {
            for (const Definition& definition : *list) index->try_emplace(definition.name, &definition);
        }
        index_ = std::move(index);
    }

    std::shared_ptr<const List> own_ = std::make_shared<const List>();
    std::shared_ptr<const List> linked_ = own_;
    std::shared_ptr<const List> builtIn_;
    std::shared_ptr<const Index> index_;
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

/// A catalog that has only what stands under `key` in the project's built-in one.
template <class Definition>
Catalog<Definition> builtInDefinitions(const Project& project, std::string_view kindId, std::string_view key,
                                       const PropertyTable<Definition>& table) {
    return *project.part<Catalog<Definition>>([&] {
        return Catalog<Definition>(std::make_shared<const std::vector<Definition>>(
            readDefinitions(project.builtInCatalog(kindId).get(key), table)));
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
