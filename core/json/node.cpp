#include "core/json/node.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/expect.h"
#include "core/base/name_index.h"
#include "core/base/text.h"

namespace slipway::json {
namespace {

std::string describe(const Node& node) {
    if (node.is(Type::Array)) return "a list";
    if (node.is(Type::Object)) return "an object";
    if (node.is(Type::String)) return "the text " + quote(node.text());
    return std::string(node.spelling().substr(0, 40));
}

bool holdsOthers(Source::Entry entry) {
    return static_cast<Type>(entry.type) == Type::Array || static_cast<Type>(entry.type) == Type::Object;
}

bool isQuotedNumber(const Node& node) {
    if (!node.is(Type::String)) return false;
    const std::string text = node.text();
    return !text.empty() && text.find_first_not_of("0123456789+-.eE") == std::string::npos;
}

}  // namespace

Node::Node(std::shared_ptr<const Source> source)
    : source_(std::move(source)), index_(static_cast<std::uint32_t>(source_->entries.size() - 1)) {}

std::uint32_t Node::startOf(Source::Entry value) const {
    return holdsOthers(value) ? source_->containers[value.place].extent.begin : value.place;
}

Span Node::keySpan() const {
    const std::uint32_t start = startOf(entry());
    return {start, entry().isMember ? static_cast<std::uint32_t>(skipString(source_->text, start)) : start};
}

std::uint32_t Node::valueStart() const {
    const Span key = keySpan();
    if (key.size() == 0) return key.begin;
    const std::size_t colon = skipBlanks(source_->text, key.end);
    return static_cast<std::uint32_t>(skipBlanks(source_->text, colon + 1));
}

Span Node::valueSpan() const {
    const std::string& text = source_->text;
    const std::uint32_t begin = valueStart();
    if (holdsOthers(entry())) return {begin, source_->containers[entry().place].extent.end};
    if (text[begin] == '"') return {begin, static_cast<std::uint32_t>(skipString(text, begin))};
    std::uint32_t end = begin;
    while (text[end] > ' ' && text[end] != ',' && text[end] != '}' && text[end] != ']' && text[end] != '/')
        ++end;
    return {begin, end};
}

double Node::unboundedNumber() const {
    const std::string_view digits = spelling();
    // A whole number has no negative zero, and the parser has refused all that is too large.
    return digits == "-0" ? 0 : numberIn(digits).value_or(0);
}

Span Node::children() const {
    return source_ && holdsOthers(entry()) ? source_->containers[entry().place].children : Span();
}

Node Node::child(std::size_t index) const {
    SLIPWAY_EXPECT(index < childCount());
    Node node = *this;
    node.index_ = children().begin + static_cast<std::uint32_t>(index);
    if (node.entry().isMember) node.keyStart_ = startOf(node.entry());
    return node;
}

std::string_view Node::keyAt(std::size_t index) const {
    SLIPWAY_EXPECT(is(Type::Object) && index < childCount());
    return source_->stringAt(startOf(source_->entries[children().begin + index]));
}

Node Node::parent() const {
    const std::uint32_t start = startOf(entry());
    Node outer;
    for (Node node = root(); node.index_ != index_;) {
        const auto first = source_->entries.begin() + node.children().begin;
        const auto next = std::partition_point(first, first + node.children().size(),
                                               [&](Source::Entry child) { return startOf(child) <= start; });
        outer = std::exchange(node, node.child(static_cast<std::size_t>(next - first) - 1));
    }
    return outer;
}

std::string Node::subject() const {
    if (entry().isMember) return quote(key());
    return key().empty() ? "This value" : "An item of " + quote(key());
}

void Node::refuse(const std::string& message, Refusal::Cause cause) const {
    throw Refusal(cause, message, source_->positionOf(valueStart()));
}

void Node::requireAtMost(std::size_t limit, std::size_t count, std::string_view what) const {
    if (count > limit)
        refuse(fmt::format("{} {} are past the limit of {}.", count, what, limit), Refusal::Cause::Limit);
}

void Node::refuseMisspellings(const std::vector<std::string_view>& keys, std::string_view owner) const {
    for (const Node& member : members()) {
        if (std::ranges::find(keys, member.key()) != keys.end()) continue;
        for (const std::string_view key : keys) {
            if (looksLike(member.key(), key))
                member.refuse(fmt::format("{} is not a key of {}. Was {} meant?", quote(member.key()), owner,
                                          quote(key)));
        }
    }
}

void Node::require(Type type, std::string_view expected) const {
    if (is(type)) return;
    const char* advice = type == Type::Number && isQuotedNumber(*this) ? " Remove the quotes." : "";
    refuse(fmt::format("{} must be {}, but is {}.{}", subject(), expected, describe(*this), advice));
}

bool Node::boolean() const {
    require(Type::Boolean, "true or false");
    return spelling() == "true";
}

double Node::number(Range range) const {
    require(Type::Number, "a number");
    const double value = unboundedNumber();
    if (value >= range.least && value <= range.most) return value;
    const bool low = value < range.least;
    refuse(fmt::format("{} must be at {} {}, but is {}.", subject(), low ? "least" : "most",
                       decimal(low ? range.least : range.most, 6), describe(*this)),
           std::abs(value) > limits::magnitude ? Refusal::Cause::Limit : Refusal::Cause::Shape);
}

int Node::integer(Range range) const {
    require(Type::Number, "a whole number");
    const double value = number(range);
    if (value != std::trunc(value))
        refuse(fmt::format("{} must be a whole number, but is {}.", subject(), value));
    return static_cast<int>(value);
}

std::string Node::text() const {
    require(Type::String, "text in quotes");
    return std::string(content());
}

std::vector<std::string> Node::texts() const {
    return readEach([](const Node& item) { return item.text(); });
}

std::size_t Node::choice(const std::vector<std::string_view>& choices) const {
    const auto found = std::ranges::find(choices, text());
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    refuse(fmt::format("{} must be one of \"{}\", but is {}.", subject(), fmt::join(choices, "\", \""),
                       quote(text())));
}

std::size_t Node::itemCount() const {
    if (*this) require(Type::Array, "a list in [ ]");
    return childCount();
}

std::vector<Node> Node::items() const {
    return readEach([](const Node& item) { return item; });
}

std::pair<Node, Node> Node::pair() const {
    require(Type::Array, "a pair [x, y]");
    if (childCount() != 2) {
        refuse(fmt::format("{} must be a pair [x, y], but has {}.{}", subject(),
                           countOf(childCount(), "item"),
                           childCount() > 2 ? " Decimals are written with a point." : ""));
    }
    return {child(0), child(1)};
}

std::vector<Node> Node::members() const {
    if (!*this) return {};
    require(Type::Object, "an object in { }");
    std::vector<Node> nodes;
    std::unordered_map<std::string_view, std::size_t> places;
    for (std::size_t i = 0; i < childCount(); ++i) {
        const auto [place, isNew] = places.try_emplace(child(i).key(), nodes.size());
        if (isNew) nodes.emplace_back();
        nodes[place->second] = child(i);
    }
    return nodes;
}

Node Node::find(std::string_view key) const {
    if (!*this) return {};
    require(Type::Object, "an object in { }");
    const Span members = children();
    for (std::uint32_t i = members.end; i-- > members.begin;) {
        const std::uint32_t start = startOf(source_->entries[i]);
        const char first = source_->text[start + 1];
        if ((key.empty() || first == key.front() || first == '\\') && source_->stringAt(start) == key)
            return child(i - members.begin);
    }
    return {};
}

Node Node::get(std::string_view key) const {
    if (Node found = find(key)) return found;
    for (const Node& member : members()) {
        if (!looksLike(member.key(), key)) continue;
        throw Refusal(
            Refusal::Cause::Shape,
            fmt::format("The key {} is missing. Is {} a misspelling of it?", quote(key), quote(member.key())),
            member.position());
    }
    const std::string owner = index_ + 1 == source_->entries.size() ? "The file" : subject();
    refuse(fmt::format("{} lacks the key {}.", owner, quote(key)));
}

Node Node::nearest(const Path& path) const {
    Node node = *this;
    for (const Step& step : path) {
        Node next;
        if (step.index && *step.index < node.childCount()) next = node.child(*step.index);
        if (!step.index && node.is(Type::Object)) next = node.find(step.key);
        if (!next) break;
        node = std::move(next);
    }
    return node;
}

std::optional<std::size_t> Node::indexOf(const Node& child) const {
    if (childCount() == 0 || child.source_ != source_) return std::nullopt;
    const Span own = children();
    if (child.index_ < own.begin || child.index_ >= own.end) return std::nullopt;
    return child.index_ - own.begin;
}

}  // namespace slipway::json
