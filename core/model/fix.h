#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "core/base/job.h"
#include "core/base/record_ref.h"
#include "core/model/snapshot.h"

namespace slipway {

struct FixResult {
    Snapshot document;
    std::string remark;  ///< For the designer, where the title does not say all that was done.
};

/// A remedy for one alert. It finds its records by their references when it is applied, so other edits may
/// come first. Where a record is gone by then, it changes nothing.
struct Fix {
    std::string title;
    std::function<FixResult(const Document&, const Job&)> apply;
    bool isSafe = false;    ///< It cannot change the design's meaning or lose a value.
    bool isChoice = false;  ///< Only the designer can tell whether it is right, so no command applies it.
    /// A catalog or a picture that has moved, to which the designer must point. `apply` then changes nothing.
    std::filesystem::path lostFile;

    /// A fix that is one quick edit of a `Model`.
    template <class Model, class Edit>
    static Fix of(std::string title, Edit edit) {
        return {std::move(title), [edit](const Document& document, const Job&) {
                    return FixResult{edited(dynamic_cast<const Model&>(document), edit)};
                }};
    }

    /// The same for an edit of one record, which gets the model and the record's index.
    template <class Model, class Edit>
    static Fix on(RecordRef record, std::string title, Edit edit) {
        return of<Model>(std::move(title), [record, edit](Model& model) {
            if (const std::optional<std::size_t> index = model.find(record)) edit(model, *index);
        });
    }

    Fix safe() && {
        isSafe = true;
        return std::move(*this);
    }

    Fix choice() && {
        isChoice = true;
        return std::move(*this);
    }
};

}  // namespace slipway
