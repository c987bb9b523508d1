#pragma once

#include "core/model/origin.h"
#include "core/model/property.h"

namespace slipway {

/// The member of `record` that `steps` lead to. Each is a pointer to a member, or an index.
template <class Record>
auto& memberAt(Record& record) {
    return record;
}

template <class Record, class Step, class... Steps>
auto& memberAt(Record& record, Step step, Steps... steps) {
    if constexpr (std::is_member_object_pointer_v<Step>) {
        return memberAt(record.*step, steps...);
    } else {
        return memberAt(record[step], steps...);
    }
}

/// The properties of one type of record, each tied to where the record keeps it. New keys are written in this
/// order.
template <class Record>
class PropertyTable {
public:
    using Get = std::function<Value(const Record&)>;
    using Set = std::function<void(Record&, const Value&)>;

    struct Row {
        /// For the member that `steps` lead to. Its absence means what that member's type starts as, or else
        /// what the property says is usual.
        template <class... Steps>
        Row(Property described, Steps... steps)
            : property(std::move(described)),
              get([=](const Record& record) { return toValue(memberAt(record, steps...)); }),
              set([=](Record& record, const Value& value) {
                  auto& member = memberAt(record, steps...);
                  member = fromValue<std::remove_reference_t<decltype(member)>>(value);
              }) {
            using Member = std::remove_reference_t<decltype(memberAt(std::declval<Record&>(), steps...))>;
            if (!property.usual.isSet()) property.usual = toValue(Member());
        }

        /// For a value that is not kept as it is written.
        static Row computed(const Property& described, Get getter, Set setter) {
            Row row;
            row.property = described;
            row.get = std::move(getter);
            row.set = std::move(setter);
            return row;
        }

        /// An object in the file, whose members are this record's own.
        static Row group(Property described, const PropertyTable& members) {
            described = members.asObject(std::move(described));
            described.usual = members.usualValues();
            return computed(
                described, [members](const Record& record) { return members.valuesOf(record); },
                [members](Record& record, const Value& value) { members.assign(record, value); });
        }

        /// An object that may be absent.
        template <class Part>
        static Row optional(Property described, const PropertyTable<Part>& members,
                            std::optional<Part> Record::*part) {
            return computed(
                members.asObject(std::move(described)),
                [members, part](const Record& record) {
                    return record.*part ? members.valuesOf(*(record.*part)) : Value();
                },
                [members, part](Record& record, const Value& value) {
                    (record.*part).reset();
                    if (value.isSet()) members.assign((record.*part).emplace(), value);
                });
        }

        /// For a property whose absence means something that depends on the rest of the record.
        Row usually(Get value) && {
            usualFor = std::move(value);
            return std::move(*this);
        }

        Value usualIn(const Record& record) const { return usualFor ? usualFor(record) : property.usual; }

        Property property;
        Get get;
        Set set;
        Get usualFor;

    private:
        Row() = default;
    };

    PropertyTable(std::initializer_list<Row> rows = {}) : rows_(rows) {}

    const std::vector<Row>& rows() const { return rows_; }

    PropertyTable& add(Row row) {
        rows_.push_back(std::move(row));
        return *this;
    }

    /// Adds the rows of a table for the record's base class, or for the member of it that `steps` lead to.
    template <class Part, class... Steps>
    PropertyTable& include(const PropertyTable<Part>& table, Steps... steps) {
        for (const auto& row : table.rows()) {
            add(Row::computed(
                row.property,
                [=, get = row.get](const Record& record) { return get(memberAt(record, steps...)); },
                [=, set = row.set](Record& record, const Value& value) {
                    set(memberAt(record, steps...), value);
                }));
            if (row.usualFor)
                rows_.back().usualFor = [=, usual = row.usualFor](const Record& record) {
                    return usual(memberAt(record, steps...));
                };
        }
        return *this;
    }

    std::vector<Property> properties() const {
        std::vector<Property> all;
        for (const Row& row : rows_) all.push_back(row.property);
        return all;
    }

    /// `path` is a key, or that of a group, a dot and that of a member. Not set if there is no such key.
    Value valueAt(const Record& record, std::string_view path) const {
        for (const Row& row : rows_) {
            if (path == row.property.key) return row.get(record);
            for (std::size_t i = 0; i < row.property.members.size(); ++i) {
                if (path == row.property.key + '.' + row.property.members[i].key)
                    return row.get(record).list()[i];
            }
        }
        return {};
    }

    /// `object` may be none, if no key is required. Throws Refusal.
    void readInto(Record& record, const json::Node& object) const {
        for (const Row& row : rows_) {
            const Value value = readValue(row.property, object);
            row.set(record, value.isSet() ? value : row.usualIn(record));
        }
    }

    /// For a record that keeps its `origin`. A definition gets its `name` from its key.
    Record read(const json::Node& object) const {
        Record record{};
        if constexpr (requires { record.name; }) record.name = object.key();
        record.origin = object;
        readInto(record, object);
        return record;
    }

    SharedList<Record> readList(const json::Node& list) const {
        return SharedList<Record>::generated(list.itemCount(),
                                             [&](std::size_t i) { return read(list.child(i)); });
    }

    void draftInto(json::Draft& object, const Record& record, const json::Node& origin) const {
        for (const Row& row : rows_)
            draftValue(row.property, row.get(record), row.usualIn(record), origin, object);
    }

    json::Draft draft(const Record& record) const {
        json::Draft object = json::Draft::object(record.origin);
        draftInto(object, record, record.origin);
        record.origin.draftChanges(object);
        return object;
    }

    /// The table must outlive the draft.
    json::Draft draftList(const SharedList<Record>& records) const {
        return json::Draft::records(records, [this](const Record& record) { return draft(record); });
    }

    // The table as one property, for `group` and `optional`.

    Property asObject(Property described) const {
        described.type = Property::Type::Object;
        described.members = properties();
        return described;
    }

    Value usualValues() const {
        Value::List values;
        for (const Row& row : rows_) values.push_back(row.property.usual);
        return {std::move(values)};
    }

    Value valuesOf(const Record& record) const {
        Value::List values;
        values.reserve(rows_.size());
        for (const Row& row : rows_) values.push_back(row.get(record));
        return {std::move(values)};
    }

    void assign(Record& record, const Value& values) const {
        for (std::size_t i = 0; i < rows_.size(); ++i) rows_[i].set(record, values.list()[i]);
    }

private:
    std::vector<Row> rows_;
};

/// Where one type of record stands in a kind's files.
struct RecordLayout {
    /// The keys that lead to it from the root. "*" stands for each item of a list or an object.
    std::vector<std::string> path;
    std::string schemaName;  ///< Among the schema's "definitions". Empty for the root.
    std::vector<Property> properties;
};

}  // namespace slipway
