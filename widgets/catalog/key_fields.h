#pragma once

#include "core/document/own_properties.h"
#include "widgets/controls/property_form.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// Records whose users' keys a form shows.
struct KeyedRecords {
    std::vector<const Origin*> origins;
    /// Runs `edit` on each with its index among them, as one undo step.
    std::function<void(const QString& step, const std::function<void(std::size_t, Origin&)>& edit)> change;
    std::function<bool(std::string_view)> isSlipways;

    DeclaredProperties declared;
    std::filesystem::path folder;  ///< That their paths start from.
    /// What one of them has, of its own or not. Unset for its own or the default.
    std::function<Value(std::size_t, const DeclaredProperty&)> valueOf;
    /// Lets the designer point to what a link is to name. Unset where there is no canvas for that.
    std::function<void(const DeclaredProperty&)> pickLink;
    json::Node offered;  ///< An object of further keys to show, with what each is for a record that lacks it.
                         ///< May be none.
};

/// Adds a section for the declared properties, and one for the other keys of users, if there are any.
void addKeyFields(Form& form, const KeyedRecords& records);

/// Of some of the design's items.
void addItemKeys(Form& form, Editor& editor, const std::vector<std::size_t>& items,
                 const json::Node& offered = {});
/// Of the design itself, with the totals of its items' numbers.
void addDesignKeys(Form& form, Editor& editor);

}  // namespace slipway
