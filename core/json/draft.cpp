#include "core/json/draft.h"

#include <algorithm>

namespace slipway::json {

Draft Draft::object(Node origin) {
    Draft draft;
    draft.type_ = Type::Object;
    draft.origin_ = std::move(origin);
    return draft;
}

Draft Draft::dictionary() {
    Draft draft = object();
    draft.keepsOtherMembers_ = false;
    return draft;
}

Draft Draft::spelledNumber(std::string_view spelling) {
    Draft draft(spelling);
    draft.type_ = Type::Number;
    return draft;
}

Draft Draft::array(std::vector<Draft> items) {
    Draft draft;
    draft.type_ = Type::Array;
    draft.children_ = std::move(items);
    return draft;
}

Draft Draft::pair(Draft first, Draft second) {
    return array({std::move(first), std::move(second)});
}

Draft& Draft::set(std::string_view key, Draft value) {
    return setMember(key, std::move(value), Presence::Always);
}

Draft& Draft::remove(std::string_view key) {
    return setMember(key, {}, Presence::Never);
}

Draft& Draft::setUnlessEmpty(std::string_view key, Draft value) {
    const Presence presence = value.isEmpty() ? Presence::IfThere : Presence::Always;
    return setMember(key, std::move(value), presence);
}

Draft& Draft::onLines() {
    wantsLines_ = true;
    return *this;
}

bool Draft::isEmpty() const {
    return std::ranges::none_of(children_,
                                [](const Draft& child) { return child.presence_ == Presence::Always; });
}

Draft& Draft::setMember(std::string_view key, Draft value, Presence presence) {
    value.key_ = key;
    value.presence_ = presence;
    children_.push_back(std::move(value));
    return *this;
}

}  // namespace slipway::json
