#pragma once

#include "core/document/kind.h"
#include "core/document/schema.h"
#include "core/document/waivers.h"
#include "widgets/catalog/key_fields.h"
#include "widgets/controls/property_form.h"
#include "widgets/editor/session.h"

namespace slipway {

/// Adds the fields of a design's own properties.
template <class Model>
void addDesignFields(Form& form, const QString& title, Session& session, const PropertyTable<Model>& table,
                     const AdjustProperty& adjust = {}) {
    const auto change = [&session](const QString& step, const std::function<void(Model&)>& edit) {
        session.edit<Model>(step, edit);
    };
    addFields(form, title, table, {&static_cast<const Model&>(*session.document())}, change, adjust);
}

/// Adds fields that show and change some of the records in one list of a design, all at once.
template <class Model, class Record, class Indices>
void addRecordFields(Form& form, const QString& title, Session& session, SharedList<Record> Model::*list,
                     const Indices& indices, const PropertyTable<Record>& table,
                     const AdjustProperty& adjust = {}) {
    std::vector<const Record*> records;
    records.reserve(indices.size());
    for (const std::size_t index : indices)
        records.push_back(&(static_cast<const Model&>(*session.document()).*list)[index]);
    const auto change = [&session, list, chosen = std::make_shared<const Indices>(indices)](
                            const QString& step, const std::function<void(Record&)>& edit) {
        session.edit<Model>(step, [&](Model& model) {
            withReferencesFollowing(model, [&] {
                for (const std::size_t index : *chosen) edit((model.*list).edit(index));
            });
        });
    };
    addFields(form, title, table, records, change, adjust);
}

/// Adds the keys that users have put on some of the records in one list, which a file has under `key`.
template <class Model, class Record, class Indices>
void addOtherKeys(Form& form, Session& session, SharedList<Record> Model::*list, const char* key,
                  const Indices& indices) {
    const auto& design = static_cast<const Model&>(*session.document());
    KeyedRecords records{
        .change =
            [&session, list, chosen = std::make_shared<const Indices>(indices)](
                const QString& step, const std::function<void(std::size_t, Origin&)>& edit) {
                session.edit<Model>(step, [&](Model& model) {
                    for (std::size_t i = 0; const std::size_t index : *chosen)
                        edit(i++, (model.*list).edit(index).origin);
                });
            },
        .isSlipways = [&](std::string_view name) { return isKeyOf(design.kind(), key, name); }};
    for (const std::size_t index : indices) records.origins.push_back(&(design.*list)[index].origin);
    addKeyFields(form, records);
}

/// Offers `choices` for the property at `path`.
inline AdjustProperty offering(std::string path, std::vector<std::string> choices) {
    return [path = std::move(path), choices = std::move(choices)](const std::string& at, Property& property) {
        if (at == path) property.choices = choices;
    };
}

}  // namespace slipway
