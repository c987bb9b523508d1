#include "core/model/origin.h"

#include "core/json/write.h"

namespace slipway {

json::Node Origin::valueOf(std::string_view key) const {
    if (changes_) {
        if (const auto change = changes_->find(key); change != changes_->end()) return change->second;
    }
    return find(key);
}

std::vector<std::string_view> Origin::keys() const {
    std::vector<std::string_view> all;
    all.reserve(childCount());
    for (std::size_t i = 0; i < childCount(); ++i) {
        if (!changes_ || valueOf(child(i).key())) all.push_back(child(i).key());
    }
    if (!changes_) return all;
    for (const auto& [key, value] : *changes_) {
        if (value && !find(key)) all.emplace_back(key);
    }
    return all;
}

void Origin::set(const std::string& key, const json::Draft& value) {
    note(key, json::nodeOf(json::Draft::object().set(key, value)).child(0));
}

void Origin::note(const std::string& key, const json::Node& value) {
    auto changes = std::make_shared<Changes>(changes_ ? *changes_ : Changes());
    (*changes)[key] = value;
    if (!value && !find(key)) changes->erase(key);
    changes_ = std::move(changes);
}

void Origin::draftChanges(json::Draft& object) const {
    if (!changes_) return;
    for (const auto& [key, value] : *changes_) {
        if (value) {
            object.set(key, json::Draft::copyOf(value));
        } else {
            object.remove(key);
        }
    }
}

}  // namespace slipway
