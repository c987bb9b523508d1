#pragma once

#include <any>
#include <string>
#include <vector>

#include "core/base/expect.h"
#include "core/document/document.h"

namespace slipway {

/// The states that a document has been through, and which of them is current.
class History {
public:
    struct Step {
        std::string name;  ///< Of the edit that led here.
        Snapshot document;
        std::any selection;  ///< The editor's, as it was when this state was last left.
    };

    explicit History(Step first) : steps_{std::move(first)} {}

    const std::vector<Step>& steps() const { return steps_; }
    std::size_t index() const { return index_; }
    const Snapshot& current() const { return steps_[index_].document; }
    bool canUndo() const { return index_ > 0; }
    bool canRedo() const { return index_ + 1 < steps_.size(); }

    /// Drops whatever could have been redone.
    void push(Step step) {
        steps_.resize(++index_);
        steps_.push_back(std::move(step));
    }

    /// For a change that is no edit, such as a catalog that was read again.
    void replaceCurrent(Snapshot document) { steps_[index_].document = std::move(document); }

    /// For a change to what all the steps name, such as a type that was renamed in its catalog.
    void rewriteAll(const std::function<Snapshot(const Snapshot&)>& change) {
        std::vector<Step> rewritten = steps_;  // So that a change that throws leaves all as it is.
        for (Step& step : rewritten) step.document = change(step.document);
        steps_ = std::move(rewritten);
    }

    void noteSelection(std::any selection) { steps_[index_].selection = std::move(selection); }

    void goTo(std::size_t index) {
        SLIPWAY_EXPECT(index < steps_.size());
        index_ = index;
    }

private:
    std::vector<Step> steps_;
    std::size_t index_ = 0;
};

}  // namespace slipway
