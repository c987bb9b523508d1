#pragma once

#include "core/base/shared_list.h"
#include "core/document/waivers.h"
#include "widgets/controls/form.h"
#include "widgets/editor/session.h"

namespace slipway {

/// Some of the records in one list of a `Model`, for fields that show and change all of them at once.
template <class Model, class Record>
struct Selected {
    /// `get` is a member of a record, or a function of one.
    template <class Get, class T = std::remove_cvref_t<std::invoke_result_t<Get, const Record&>>>
    Common<T> common(const Get& get) const {
        const SharedList<Record>& records = static_cast<const Model&>(*session.document()).*list;
        return {indices, [&](std::size_t index) { return std::invoke(get, records[index]); }};
    }

    /// A field's setter, from a function that puts its value into one record.
    template <class T, class Change>
    Field::Set<T> changing(const char* step, Change change) const {
        return [*this, step, change](const T& value) {
            session.edit<Model>(step, [&](Model& model) {
                withWaiversFollowing(model, [&] {
                    for (const std::size_t index : indices) change((model.*list).edit(index), value);
                });
            });
        };
    }

    template <class T>
    Field::Set<T> setting(const char* step, T Record::*member) const {
        return changing<T>(step, [member](Record& record, const T& value) { record.*member = value; });
    }

    Session& session;
    SharedList<Record> Model::*list;
    std::vector<std::size_t> indices;
};

}  // namespace slipway
