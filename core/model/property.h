#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/json/draft.h"
#include "core/model/unit.h"
#include "core/model/value.h"

namespace slipway {

/// One key of a record: how it is read, saved, shown in the inspector and described in the schema.
struct Property {
    enum class Type { Boolean, Integer, Number, Text, Color, Choice, Object };
    /// How many values of that type it holds.
    enum class Shape { One, Pair, List, ListOfPairs, ListOfLists };
    enum class Presence {
        Optional,
        Required,
        /// It got its meaning after the format was released, as every new key does. A user may have had
        /// something else under it. That is kept, not used, and warned of.
        Later,
    };

    /// What a Text names, which the inspector then lets the designer point to.
    enum class Target { None, File, Element };

    std::string key;
    Type type = Type::Number;
    Shape shape = Shape::One;
    Presence presence = Presence::Optional;
    json::Range range;
    std::size_t leastItems = 0;  ///< Of each list in a ListOfLists, for the schema. `objection` has the rule.
    /// A Choice holds the index of one. An Integer must be one, and a Text is offered them in the inspector.
    std::vector<std::string> choices;

    std::string label;  ///< Empty if the inspector has a field of its own for it, or none.
    Unit unit;
    std::string help;
    std::string placeholder;  ///< What an empty field means.
    std::string section;      ///< The heading that it stands under, if that is not its record's.

    /// Why a value that has the right type and range still does not fit. Empty if it does. May be unset.
    std::function<std::string(const Value&)> objection;
    /// Throws Refusal for what only the text shows, such as a count past a limit. May be unset.
    std::function<void(const json::Node&)> require;

    /// What its absence means, or what a required one starts as. A table fills it in, if it is not set.
    Value usual;
    std::vector<Property> members;  ///< Of an Object.

    /// The member that a plain value stands for, where one may take the place of the Object.
    std::optional<std::size_t> shortFor;
    Target target = Target::None;
    std::vector<std::string> suggestions;  ///< For a Text that takes others too.
    /// Games have their own use for a key of that name, so it also stays among the baked `properties`.
    bool isGamesToo = false;
};

using Properties = std::span<const Property>;

/// Whether it is written "#rrggbb".
bool isColor(std::string_view text);

/// Not set if `object`, which may be none, lacks the key. Throws Refusal.
Value readValue(const Property& property, const json::Node& object);

/// What `node` holds. Throws Refusal if that does not fit the property.
Value readChecked(const Property& property, const json::Node& node);
/// Of a value that is set, and no object.
json::Draft draftPlain(const Property& property, const Value& value);

/// Of any value, with every member of an object, and null for what is not set.
json::Draft draftInFull(const Property& property, const Value& value);

/// Puts `value` into `object`, the draft of `origin`. It adds no key to say `usual`, and removes that of a
/// value that is not set.
void draftValue(const Property& property, const Value& value, const Value& usual, const json::Node& origin,
                json::Draft& object);

/// True if the draft removes every member that `origin` has, and adds none.
bool isEmptied(const json::Draft& draft, const json::Node& origin);

/// What stands under a Later key and does not fit it.
struct Misfit {
    json::Path path;
    std::string reason;  ///< A sentence.
};

/// `path` leads to `object`.
void addMisfits(Properties properties, const json::Node& object, const json::Path& path,
                std::vector<Misfit>& misfits);

/// Puts the keys into the draft of the JSON Schema of an object. Whatever else that says stays.
void describeInSchema(Properties properties, json::Draft& schema);

}  // namespace slipway
