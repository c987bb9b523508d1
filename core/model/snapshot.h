#pragma once

#include <functional>
#include <memory>

namespace slipway {

class Document;

/// One state of a document. It never changes, so any thread may read it.
using Snapshot = std::shared_ptr<const Document>;

/// The snapshot that results from calling `edit` on a copy of `model`.
template <class Model, class Edit>
std::shared_ptr<const Model> edited(const Model& model, const Edit& edit) {
    auto copy = std::static_pointer_cast<Model>(model.clone());
    std::invoke(edit, *copy);
    return copy;
}

}  // namespace slipway
