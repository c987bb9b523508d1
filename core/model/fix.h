#pragma once

#include <any>
#include <array>
#include <filesystem>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <typeindex>
#include <vector>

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

    /// For a fix that takes a pass over the whole design, where that pass can serve many of its sort.
    struct Joint {
        std::type_index sort;
        std::any subject;
        std::function<FixResult(const Document&, std::span<const Joint* const>)> applyAll;
    };
    std::shared_ptr<const Joint> joint;

    using Indices = std::vector<std::size_t>;  ///< They ascend.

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

    /// `applyAll` gets the document, and the subjects of all the fixes that were made with this very lambda.
    template <class Subject, class ApplyAll>
    static Fix jointly(std::string title, Subject subject, ApplyAll /*applyAll*/) {
        const auto applyTo = [](const Document& document, std::span<const Joint* const> joints) {
            std::vector<Subject> subjects;
            for (const Joint* each : joints) subjects.push_back(std::any_cast<const Subject&>(each->subject));
            return FixResult{ApplyAll()(document, subjects)};
        };
        const auto own = std::make_shared<const Joint>(Joint{typeid(ApplyAll), std::move(subject), applyTo});
        Fix fix;
        fix.title = std::move(title);
        fix.apply = [own](const Document& document, const Job&) {
            return own->applyAll(document, std::array{own.get()});
        };
        fix.joint = own;
        return fix;
    }

    /// As `on`, but jointly: the edit gets the indices of all their records.
    template <class Model, class Edit>
    static Fix onAll(RecordRef record, std::string title, Edit /*edit*/) {
        return jointly(std::move(title), record,
                       [](const Document& document, const std::vector<RecordRef>& records) {
                           return edited(dynamic_cast<const Model&>(document), [&](Model& model) {
                               std::set<std::size_t> found;
                               for (const RecordRef each : records) {
                                   if (const std::optional<std::size_t> index = model.find(each))
                                       found.insert(*index);
                               }
                               Edit()(model, Indices(found.begin(), found.end()));
                           });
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
