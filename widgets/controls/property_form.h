#pragma once

#include "core/model/property_table.h"
#include "widgets/controls/form.h"

namespace slipway {

/// Fits a property to the design at hand: its choices, its placeholder, or no label to leave it out. `path`
/// is its key, after those of the objects that hold it, with dots between.
using AdjustProperty = std::function<void(const std::string& path, Property& property)>;

/// Runs `edit` on each of the things that a form shows, as one undo step.
template <class Thing>
using ChangeEach = std::function<void(const QString& step, const std::function<void(Thing&)>& edit)>;

/// Adds the fields of one property, which has `values` in the things that are shown. They go to the end of
/// its own section, or else of the section `title`. A section that is not there yet is added.
void addFields(Form& form, const QString& title, const Property& property, const std::vector<Value>& values,
               const ChangeEach<Value>& change, const AdjustProperty& adjust);

/// The same for each row of a table, which must outlive the form.
template <class Record>
void addFields(Form& form, const QString& title, const PropertyTable<Record>& table,
               const std::vector<const Record*>& records,
               const std::type_identity_t<ChangeEach<Record>>& change, const AdjustProperty& adjust = {}) {
    for (const auto& row : table.rows()) {
        std::vector<Value> values;
        values.reserve(records.size());
        for (const Record* record : records) values.push_back(row.get(*record));
        const auto changeValue = [&row, change](const QString& step,
                                                const std::function<void(Value&)>& edit) {
            change(step, [&](Record& record) {
                Value value = row.get(record);
                edit(value);
                row.set(record, value);
            });
        };
        addFields(form, title, row.property, values, changeValue, adjust);
    }
}

/// It is added if it is not there yet.
Section& sectionOf(Form& form, const QString& title);

/// As one of a list of texts is typed: in quotes, if it has a comma.
QString spellListEntry(const std::string& text);

}  // namespace slipway
