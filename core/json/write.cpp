#include "core/json/write.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/json/layout.h"
#include "core/json/pairing.h"
#include "core/json/parse.h"

namespace slipway::json {
namespace {

bool isContainer(const Draft& draft) {
    return draft.type() == Type::Array || draft.type() == Type::Object;
}

/// Lists and dictionaries of records get a line for each, and so does whatever holds one of those.
bool needsLines(const Draft& draft) {
    if (!isContainer(draft) || draft.isEmpty()) return false;
    if (draft.wantsLines()) return true;
    const bool holdsRecords = draft.type() == Type::Array || !draft.keepsOtherMembers();
    const auto asksForThem = [&](const Draft& child) {
        return (holdsRecords && child.type() == Type::Object) || needsLines(child);
    };
    for (std::size_t i = 0; draft.deferred() && i < draft.deferred()->count; ++i) {
        if (asksForThem(draft.deferred()->make(i))) return true;
    }
    return std::ranges::any_of(draft.children(), asksForThem);
}

std::string spell(const Draft& scalar) {
    switch (scalar.type()) {
        case Type::Boolean: return scalar.number() != 0 ? "true" : "false";
        case Type::String: return stringLiteral(scalar.text());
        case Type::Number:
            if (!scalar.text().empty()) return scalar.text();
            return std::isfinite(scalar.number()) ? fmt::format("{}", scalar.number() + 0.0) : "null";
        default: return "null";
    }
}

/// A quick test for a plain record that has not changed, as most have not.
bool leavesAsItIs(const Draft& draft, const Node& old) {
    const auto isThere = [&](const Draft& member) {
        const Node value = old.find(member.key());
        if (!value) return member.presence() != Draft::Presence::Always;
        return member.presence() != Draft::Presence::Never && saysTheSame(member, value);
    };
    constexpr std::size_t mostMembers = 32;
    return draft.type() == Type::Object && old.is(Type::Object) && draft.keepsOtherMembers() &&
           !draft.deferred() && old.childCount() <= mostMembers &&
           std::ranges::all_of(draft.children(), isThere);
}

/// The comments around an item that comes from another text, such as the clipboard's.
Layout::Slot commentsBroughtBy(const Draft& item, const Node& document) {
    const Node& origin = item.origin();
    const Node list = document && origin && &origin.source() != &document.source() ? origin.parent() : Node();
    if (!list.is(Type::Array)) return {};
    const Layout::Slot slot = Layout(list).slot(list.indexOf(origin).value());
    return {hasComment(slot.lead) ? slot.lead : "", "", hasComment(slot.trail) ? slot.trail : ""};
}

class Writer {
public:
    std::string run(const Draft& root) {
        const Node& old = document_ = root.origin();
        if (!old) {
            if (isContainer(root)) {
                writeFresh(root, true);
            } else {
                writeValue(root, {});
            }
            return std::move(out_) + "\n";
        }
        const std::string_view text = old.source().text;
        if (text.find("\r\n") != std::string_view::npos) lineEnd_ = "\r\n";
        if (const std::string lead = Layout(old).freshLead(true, "\n"); lead.size() > 1 && lead[0] == '\n') {
            indentUnit_ = lead.substr(1);
        }
        out_.reserve(text.size() + text.size() / 8);
        out_ = text.substr(0, old.valueSpan().begin);
        writeValue(root, old);
        return std::move(out_.append(text.substr(old.valueSpan().end)));
    }

private:
    void writeValue(const Draft& draft, const Node& inPlace) {
        const Node& old = draft.origin() ? draft.origin() : inPlace;
        if (!isContainer(draft)) {
            if (saysTheSame(draft, old)) {
                out_ += old.spelling();
            } else {
                out_ += spell(draft);
            }
        } else if (leavesAsItIs(draft, old)) {
            out_ += old.spelling();
        } else if (old.is(draft.type()) &&
                   (old.childCount() > 0 || draft.isEmpty() || hasComment(old.spelling()))) {
            writeOver(draft, old);
        } else {
            writeFresh(draft, needsLines(draft));
        }
    }

    std::string currentIndent() const {
        const std::string_view line = std::string_view(out_).substr(out_.rfind('\n') + 1);
        return std::string(line.substr(0, line.find_first_not_of(" \t")));
    }

    void writeFresh(const Draft& draft, bool onLines) {
        const bool isObject = draft.type() == Type::Object;
        const std::string pad = isObject ? " " : "";
        const std::string closingLead = onLines ? lineEnd_ + currentIndent() : pad;
        const std::string lead = onLines ? closingLead + indentUnit_ : " ";
        out_ += isObject ? '{' : '[';
        const std::size_t count =
            pairChildren(draft, {}, [&](const Pairing& child, bool isFirst, bool isLast) {
                const Layout::Slot comments = commentsBroughtBy(*child.draft, document_);
                writeLead(!comments.lead.empty() ? comments.lead
                                                 : std::string_view(isFirst && !onLines ? pad : lead));
                if (isObject) out_ += stringLiteral(child.draft->key()) + ": ";
                writeValue(*child.draft, {});
                if (!isLast) out_ += ',';
                writeLineRest(comments.trail);
            });
        if (count > 0) writeLead(closingLead);
        out_ += isObject ? '}' : ']';
    }

    void writeOver(const Draft& draft, const Node& old) {
        const Layout layout(old);

        out_ += old.spelling().front();
        writeLineRest(layout.head);
        const std::size_t count =
            pairChildren(draft, old, [&](const Pairing& child, bool isFirst, bool isLast) {
                const Layout::Slot slot =
                    child.slot ? layout.slot(*child.slot) : commentsBroughtBy(*child.draft, document_);
                const bool keepsLead = (child.slot && (*child.slot == 0) == isFirst) || hasComment(slot.lead);
                writeLead(keepsLead ? slot.lead : std::string_view(layout.freshLead(isFirst, lineEnd_)));
                writeChild(child, old);
                out_ += slot.beforeComma;
                if (!isLast || layout.hasTrailingComma) out_ += ',';
                writeLineRest(slot.trail);
            });
        const bool emptied = count == 0 && old.childCount() > 0;
        writeLead(emptied && !hasComment(layout.tail) ? "" : layout.tail);
        out_ += old.spelling().back();
    }

    void writeChild(const Pairing& child, const Node& parent) {
        const std::string_view text = parent.source().text;
        const Node old = child.slot ? parent.child(*child.slot) : Node();
        if (old) {
            out_ += Span{old.keySpan().begin, old.valueSpan().begin}.in(text);
        } else if (parent.is(Type::Object)) {
            out_ += stringLiteral(child.draft->key());
            out_ += colonOf(parent);
        }
        if (child.draft) return writeValue(*child.draft, old);
        out_ += old.spelling();
    }

    static std::string_view colonOf(const Node& object) {
        if (object.childCount() == 0) return ": ";
        const Node first = object.child(0);
        const std::string_view colon =
            Span{first.keySpan().end, first.valueSpan().begin}.in(object.source().text);
        return colon.size() <= 3 ? colon : ": ";
    }

    void writeLineRest(std::string_view blanks) {
        out_ += blanks;
        inLineComment_ = blanks.find("//") != std::string_view::npos;
    }

    /// A child that has moved behind a line comment must not become part of it.
    void writeLead(std::string_view blanks) {
        if (inLineComment_ && !blanks.starts_with('\n') && !blanks.starts_with('\r'))
            out_ += lineEnd_ + currentIndent();
        inLineComment_ = false;
        out_ += blanks;
    }

    Node document_;
    std::string out_;
    std::string lineEnd_ = "\n";
    std::string indentUnit_ = "  ";
    bool inLineComment_ = false;
};

}  // namespace

std::string write(const Draft& root) {
    return Writer().run(root);
}

Node nodeOf(const Draft& value) {
    // Indented as a record in a list of a design, which is where such a node mostly goes.
    return parse(write(Draft::array({Draft::array({value})}))).child(0).child(0);
}

std::string writeStrict(const Node& root, MemberTest isDropped) {
    return write(Draft::copyOf(root, isDropped));
}

std::string stringLiteral(std::string_view text) {
    // Nearly every key and name is such a text, and the library takes many times as long over one.
    const auto isPlain = [](char letter) {
        return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
    };
    if (std::ranges::all_of(text, isPlain)) return std::string(1, '"').append(text) += '"';
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace slipway::json
