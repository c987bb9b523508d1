#include "widgets/submarine/definition_form.h"

#include "core/base/text.h"
#include "core/grid/grid_format.h"
#include "core/submarine/format.h"
#include "widgets/editor/document_form.h"
#include "widgets/submarine/part_art.h"
#include "widgets/theme/convert.h"

namespace slipway::submarine {
namespace {

const std::string guessedArt = "(by its name)";

/// Where a boat keeps one sort of definition.
template <class Definition>
struct Shelf {
    QString noun;
    Catalog<Definition> Submarine::*catalog;
    void (Submarine::*rename)(const std::string& from, const std::string& to);
};

const Shelf<Material> materialShelf{"material", &Submarine::materials, &Submarine::renameMaterial};
const Shelf<PartType> typeShelf{"part type", &Submarine::types, &Submarine::renameType};

template <class Definition>
std::string addLike(Session& session, const Shelf<Definition>& shelf, Definition definition) {
    session.edit<Submarine>("New " + shelf.noun, [&](Submarine& boat) {
        Catalog<Definition>& catalog = boat.*shelf.catalog;
        definition.name =
            freeName(definition.name, [&](const std::string& name) { return catalog.find(name) != nullptr; });
        catalog.define(definition);
    });
    return definition.name;
}

/// The fields that both sorts have. Its setters hold a copy of it, as they outlive the document they show.
template <class Definition>
struct Fields {
    bool isOwn() const {
        return (static_cast<const Submarine&>(*session.document()).*shelf.catalog).isOwn(shown.name);
    }

    template <class T, class Change>
    Field::Set<T> changing(Change change) const {
        return [*this, change](const T& value) {
            Definition after = shown;
            change(after, value);
            session.edit<Submarine>("Change " + toQt(shown.name),
                                    [&](Submarine& boat) { (boat.*shelf.catalog).define(after); });
        };
    }

    template <class T>
    Field::Set<T> setting(T Definition::*member) const {
        return changing<T>([member](Definition& definition, const T& value) { definition.*member = value; });
    }

    Field name() const {
        if (!isOwn()) return Field::note("Name", toQt(shown.name));
        return Field::text("Name", shown.name, [*this](const std::string& to) {
            if (to == shown.name) return;
            session.edit<Submarine>("Rename " + shelf.noun, [&](Submarine& boat) {
                if (to.empty() || (boat.*shelf.catalog).find(to))
                    throw InvalidInput("It needs a name that no other has.");
                (boat.*shelf.rename)(shown.name, to);
            });
            onNamed(to);
        });
    }

    Field description() const {
        return Field::text("Description", shown.description, setting(&Definition::description));
    }

    Section storage() const {
        const auto undefine = [*this](Document& boat) {
            (static_cast<Submarine&>(boat).*shelf.catalog).undefine(shown.name);
        };
        const auto move = [*this, undefine] {
            moveToCatalogFile(
                session, [&](const json::Node& root) { return catalogWith(root, shown); }, undefine);
        };
        const auto remove = [*this, undefine] { session.edit<Document>("Remove " + shelf.noun, undefine); };
        const auto duplicate = [*this] { onNamed(addLike(session, shelf, shown)); };

        Section section{
            "Where it is kept",
            {Field::note({}, isOwn() ? "In this design."
                                     : "Outside this design. A change gives the design its own copy."),
             Field::button("Duplicate the " + shelf.noun, duplicate)}};
        if (isOwn()) {
            section.fields.push_back(
                Field::button("Move to a catalog file…", move).withHelp("Share it with other designs."));
            section.fields.push_back(
                Field::button("Remove from this design", remove)
                    .withHelp("One of the same name in a catalog, or built in, then counts again."));
        }
        return section;
    }

    Session& session;
    const Shelf<Definition>& shelf;
    Definition shown;
    OnNamed onNamed;
};

}  // namespace

Form definitionForm(Session& session, const Material& material, const OnNamed& onNamed) {
    const Fields<Material> fields{session, materialShelf, material, onNamed};
    Section section{"Material", {fields.name()}};
    for (const MaterialProperty& property : materialProperties) {
        section.fields.push_back(Field::number(toQt(property.label), material.*property.value, property.range,
                                               fields.setting(property.value))
                                     .withUnit(toQt(property.unit)));
    }
    section.fields.push_back(fields.description());
    section.fields.push_back(
        Field::note("A wall tile", toQt(decimal(material.tileMass(), 0) + " kg, yields at " +
                                        decimal(material.wallPlasticMoment() / 1e6, 1) + " MN·m")));
    return {section, fields.storage()};
}

Form definitionForm(Session& session, const PartType& type, const OnNamed& onNamed) {
    const Fields<PartType> fields{session, typeShelf, type, onNamed};
    const auto side = [&](const char* label, int Size::*member) {
        const auto set = [member](PartType& changed, int tiles) { changed.size.*member = tiles; };
        return Field::integer(label, type.size.*member, gridSideRange, fields.changing<int>(set))
            .withUnit("tiles");
    };
    const auto setPlace = [](PartType& changed, const std::string& name) {
        changed.place = static_cast<Place>(std::ranges::find(placeNames, name) - placeNames.begin());
    };
    const auto setArt = [](PartType& changed, const std::string& art) {
        changed.art = art == guessedArt ? "" : art;
    };
    std::vector<std::string> arts = artNames();
    arts.insert(arts.begin(), guessedArt);

    const Section section{
        "Part type",
        {fields.name(), side("Width", &Size::width), side("Height", &Size::height),
         Field::number("Mass", type.mass, json::notNegative, fields.setting(&PartType::mass)).withUnit("kg"),
         Field::number("Holds", type.capacity, json::notNegative, fields.setting(&PartType::capacity))
             .withUnit("kg")
             .withHelp("The ballast water that it can take in."),
         Field::choice("Place", std::string(placeNames[static_cast<std::size_t>(type.place)]),
                       {placeNames.begin(), placeNames.end()}, fields.changing<std::string>(setPlace))
             .withHelp("Whether it belongs in a dry room, in the sea, or in either."),
         Field::text("Role", type.role, fields.setting(&PartType::role))
             .withPlaceholder(toQt(type.name))
             .withHelp(
                 "The job that it does. A boat needs a helm, an engine, a battery, a propeller and a hatch."),
         Field::choice("Drawing", type.art.empty() ? guessedArt : type.art, arts,
                       fields.changing<std::string>(setArt)),
         Field::text("Palette group", type.group, fields.setting(&PartType::group)), fields.description()}};
    return {section, fields.storage()};
}

std::string addDefinitionLike(Session& session, const Material& material) {
    return addLike(session, materialShelf, material);
}

std::string addDefinitionLike(Session& session, const PartType& type) {
    return addLike(session, typeShelf, type);
}

}  // namespace slipway::submarine
