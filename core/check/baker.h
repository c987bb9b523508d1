#pragma once

#include <map>

#include "core/check/analysis.h"
#include "core/document/own_properties.h"
#include "core/geometry/tile.h"
#include "core/model/property_table.h"

namespace slipway {

/// Of coordinates and angles.
inline constexpr int bakedDecimals = 9;

class Baker;

/// The text that a game loads: strict JSON that needs no catalog, no default and no geometry code. It depends
/// on the design and on the trials of its report alone. Throws Refusal past the limit of a file.
std::string bakedText(const Report& report);

/// The same, as scripts see it. It refers to the study and the baker.
script::LazyObject bakedForm(const Study& study, const Baker& baker, std::vector<Reading> figures);

/// What every kind bakes alike. Paths come out from the project's folder, or without one from the design's.
class Baker {
public:
    explicit Baker(const Document& document);

    const Document& design() const { return design_; }

    /// Every key of the table, with null for one that is not set.
    template <class Record>
    static json::Draft inFull(const PropertyTable<Record>& table, const Record& record) {
        json::Draft object = json::Draft::object();
        for (const auto& row : table.rows())
            object.set(row.property.key, draftInFull(row.property, row.get(record)));
        return object;
    }

    /// The same for a type of items, or another definition of the `section`, with its "art" and its
    /// "properties".
    template <class Record>
    json::Draft definition(const CatalogSection& section, const PropertyTable<Record>& table,
                           const Record& record) const {
        return inFull(table, record)
            .set("art", artOf(record.art))
            .set("properties", propertiesOfDefinition(section, record.name));
    }

    /// Of a path that is `written` in a file in `folder`.
    std::string pathOf(const std::string& written, const std::filesystem::path& folder) const;
    /// Null for none.
    json::Draft artOf(const Artwork& art) const;
    /// Its own over its type's, over the project's defaults.
    json::Draft propertiesOfItem(std::size_t item) const;
    json::Draft propertiesOfDefinition(const CatalogSection& section, const std::string& name) const;
    json::Draft propertiesOfDesign() const;
    /// The user's keys on a record that no project declares any for.
    static json::Draft propertiesOfRecord(const Origin& keys, Properties known);

    /// "[x, y]"
    static json::Draft point(Vec2 place);
    static json::Draft tile(Tile place) { return json::Draft::pair(place.x, place.y); }
    /// A list for each row of a grid, made only as it is written.
    static json::Draft rows(Size size, std::function<json::Draft(Tile)> cellAt);
    /// Refuses `count` values, before they are made, if their text could not fit a file.
    static void requireRoomFor(std::size_t count, std::size_t bytesEach);

private:
    /// One of the records that a value may come from.
    struct Holder {
        const Origin& keys;
        std::filesystem::path folder;
        std::function<bool(std::string_view key)> isUsers;
    };

    std::optional<Holder> holderOf(const CatalogSection& section, const std::string& name) const;

    json::Draft declaredValue(const DeclaredProperty& property, const std::vector<Holder>& holders) const;
    /// The first of the `holders` counts most.
    json::Draft propertiesOf(const DeclaredProperties& declared, const std::vector<Holder>& holders) const;

    const Document& design_;
    DeclaredProperties ofItems_;
    std::vector<Property> itemKeys_;
    mutable std::map<std::string, json::Draft>
        propertiesByType_;  ///< For the items that have none of their own.
};

}  // namespace slipway
