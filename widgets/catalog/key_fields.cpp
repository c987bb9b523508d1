#include "widgets/catalog/key_fields.h"

#include <QRegularExpression>

#include "core/base/text.h"
#include "core/document/kind.h"
#include "core/document/schema.h"
#include "core/json/parse.h"
#include "core/json/write.h"
#include "core/project/paths.h"
#include "widgets/catalog/link_tool.h"
#include "widgets/editor/file_dialogs.h"

namespace slipway {
namespace {

Task<> pickFile(Field field, bool isList, std::filesystem::path folder) {
    const std::filesystem::path file = co_await askForPath(field.label, fromPath(folder), "All files (*)");
    const bool adds = isList && !field.isMixed && !field.value.isEmpty();
    if (!file.empty())
        field.set((adds ? field.value + ", " : "") +
                  (isList ? spellListEntry(linkTo(file, folder)) : toQt(linkTo(file, folder))));
}

Field::Extra removalOf(const KeyedRecords& records, const std::string& key, const QString& name) {
    const bool isThere = std::ranges::any_of(
        records.origins, [&](const Origin* origin) { return static_cast<bool>(origin->valueOf(key)); });
    const auto remove = [change = records.change, key, name] {
        change(name, [&](std::size_t, Origin& origin) { origin.remove(key); });
    };
    return {name, "icons/close", isThere ? std::function(remove) : nullptr};
}

void addDeclared(Form& form, const KeyedRecords& records, const DeclaredProperty& declared) {
    Property property = declared.described();
    const bool isCheckList = declared.type == DeclaredProperty::Type::Enum && declared.isList;
    if (declared.type == DeclaredProperty::Type::Text && declared.isList)
        property.help += " Put commas between the entries, and quotes round one that has a comma.";
    property.placeholder = declared.type == DeclaredProperty::Type::Enum ? "(none)" : "none";

    std::vector<Value> values;
    for (std::size_t i = 0; i < records.origins.size(); ++i)
        values.push_back(records.valueOf ? records.valueOf(i, declared)
                                         : valueOrDefault(*records.origins[i], declared));
    if (declared.type == DeclaredProperty::Type::Enum && std::ranges::all_of(values, &Value::isSet))
        property.placeholder.clear();
    const auto change = [apply = records.change, property, values](const QString& step,
                                                                   const std::function<void(Value&)>& edit) {
        apply(step, [&](std::size_t i, Origin& origin) {
            Value value = values[i];
            edit(value);
            if (value.isSet()) {
                origin.set(property.key, draftPlain(property, value));
            } else {
                origin.remove(property.key);
            }
        });
    };
    const QString title = "Properties";
    if (isCheckList) sectionOf(form, title).fields.push_back(Field::note({}, toQt(property.label)));
    const std::size_t first = sectionOf(form, title).fields.size();
    addFields(form, title, property, values, change, {});
    for (std::size_t i = 0; isCheckList && i < declared.values.size(); ++i)
        sectionOf(form, title).fields[first + i].label = "    " + toQt(declared.values[i]);

    Field& field = sectionOf(form, title).fields[first];
    if (const json::Node own = records.origins.front()->valueOf(declared.name);
        records.origins.size() == 1 && field.type != Field::Type::Check && !declared.misfitOf(own).empty()) {
        field.value = toQt(own.is(json::Type::String) ? own.content() : own.spelling());
        field.choices.prepend(field.value);
    }
    if (property.target == Property::Target::File)
        field.extras.push_back({"Choose " + field.label.toLower(), "icons/open",
                                [plain = field, isList = declared.isList, folder = records.folder] {
                                    pickFile(plain, isList, folder);
                                }});
    if (property.target == Property::Target::Element && records.pickLink)
        field.extras.push_back({"Pick " + field.label.toLower(), "icons/link",
                                [pick = records.pickLink, declared] { pick(declared); }});
    field.extras.push_back(removalOf(records, declared.name, "Reset " + toQt(spaced(declared.name))));
    // What is only inherited is faint, as elsewhere in the inspector.
    if (!field.extras.back().run && field.type == Field::Type::Line && !field.value.isEmpty())
        field.placeholder = std::exchange(field.value, {});
}

/// What is typed keeps the type that the key has.
json::Draft typedValue(const std::string& text, json::Type type) {
    if (type == json::Type::Boolean) return !text.empty();
    if (type == json::Type::String) return text;
    // A long id would lose digits as a number.
    if (type == json::Type::Number && text.find_first_not_of("0123456789") == std::string::npos &&
        !text.starts_with('0') && !text.empty())
        return json::Draft::spelledNumber(text);
    if (type == json::Type::Number) return parseNumber(toQt(text), {-1e300, 1e300});
    try {
        return json::Draft::copyOf(json::parse(text));
    } catch (const Refusal& refusal) {
        throw InvalidInput(refusal.what());
    }
}

Field undeclaredField(const KeyedRecords& records, const std::string& key) {
    constexpr std::size_t longestShown = 2000;  // Bytes.
    const json::Node usual = records.offered.find(key);
    const auto valueIn = [&](const Origin* origin) {
        return origin->valueOf(key) ? origin->valueOf(key) : usual;
    };
    std::set<json::Type> types;
    for (const Origin* origin : records.origins) {
        for (const json::Type type : {json::Type::Null, json::Type::Boolean, json::Type::Number,
                                      json::Type::String, json::Type::Array, json::Type::Object}) {
            if (valueIn(origin).is(type)) types.insert(type);
        }
        const json::Node value = valueIn(origin);
        if (value && value.spelling().size() > longestShown)
            return Field::note(toQt(key), "Too long to show. It is kept.");
    }
    const json::Type type = types.size() == 1 ? *types.begin() : json::Type::Object;
    const Common<std::string> text(records.origins, [&](const Origin* origin) -> std::string {
        const json::Node value = valueIn(origin);
        if (!value) return {};
        if (type == json::Type::Boolean) return value.boolean() ? "1" : "";
        if (type == json::Type::String) return value.text();
        return toQt(json::writeStrict(value))
            .replace(QRegularExpression("\n *"), " ")
            .trimmed()
            .toStdString();
    });
    Field field =
        Field::text(toQt(key), text, [change = records.change, key, type](const std::string& typed) {
            change("Change " + toQt(key), [&, value = typedValue(typed, type)](std::size_t, Origin& origin) {
                origin.set(key, value);
            });
        });
    if (type == json::Type::Boolean) field.type = Field::Type::Check;
    field.extras = {removalOf(records, key, "Remove " + toQt(key))};
    if (usual && !field.extras.back().run && field.type == Field::Type::Line)
        field.placeholder = std::exchange(field.value, {});
    return std::move(field).withHelp(usual ? "Its script reads it."
                                           : "A key of your own. A project's settings can give it a type.");
}

}  // namespace

void addKeyFields(Form& form, const KeyedRecords& records) {
    Form own;
    for (const DeclaredProperty* property : records.declared) addDeclared(own, records, *property);

    constexpr std::size_t mostKeys = 101;  // The inspector says that there are more.
    std::set<std::string_view> seen;
    for (const DeclaredProperty* property : records.declared) seen.insert(property->name);
    for (const json::Node& usual : records.offered.members()) {
        if (seen.insert(usual.key()).second && !records.isSlipways(usual.key()))
            sectionOf(own, "Properties").fields.push_back(undeclaredField(records, std::string(usual.key())));
    }
    std::size_t count = 0;
    for (const Origin* origin : records.origins) {
        for (const std::string_view key : origin->keys()) {
            if (seen.insert(key).second && !records.isSlipways(key) && ++count <= mostKeys)
                sectionOf(own, "Other keys").fields.push_back(undeclaredField(records, std::string(key)));
        }
    }
    form.insert(form.end(), own.begin(), own.end());
}

void addItemKeys(Form& form, Editor& editor, const std::vector<std::size_t>& items,
                 const json::Node& offered) {
    const Snapshot design = editor.session().document();
    KeyedRecords records{
        .change =
            [&editor, items = std::make_shared<const std::vector<std::size_t>>(items)](
                const QString& step, const std::function<void(std::size_t, Origin&)>& edit) {
                editor.session().edit<Document>(step, [&](Document& copy) {
                    for (std::size_t i = 0; i < items->size(); ++i) edit(i, copy.editKeysOfItem((*items)[i]));
                });
            },
        .isSlipways =
            [&](std::string_view key) { return isKeyOf(design->kind(), design->kind().itemsKey, key); },
        .declared = itemProperties(*design),
        .folder = design->folder,
        .valueOf = [&](std::size_t i,
                       const DeclaredProperty& property) { return valueOfItem(*design, items[i], property); },
        .pickLink = [&editor,
                     items](const DeclaredProperty& property) { pickLinkOnCanvas(editor, property, items); },
        .offered = offered};
    for (const std::size_t item : items) records.origins.push_back(&design->keysOfItem(item));
    addKeyFields(form, records);
}

void addDesignKeys(Form& form, Editor& editor) {
    const Snapshot design = editor.session().document();
    addKeyFields(
        form, {.origins = {&design->origin},
               .change =
                   [&editor](const QString& step, const std::function<void(std::size_t, Origin&)>& edit) {
                       editor.session().edit<Document>(step, [&](Document& copy) { edit(0, copy.origin); });
                   },
               .isSlipways = [&](std::string_view key) { return isKeyOfDesign(design->kind(), key); },
               .declared = designProperties(*design),
               .folder = design->folder,
               .pickLink =
                   [&editor](const DeclaredProperty& property) { pickLinkOnCanvas(editor, property, {}); }});
    for (const PropertyTotal& total : totalsOf(*design))
        sectionOf(form, "Totals of all " + QString(design->kind().itemsKey))
            .fields.push_back(Field::note(toQt(humanized(total.property->name)), spellNumber(total.sum)));
}

}  // namespace slipway
