#include "widgets/editor/notes.h"

#include <QRegularExpression>

#include "widgets/controls/dialogs.h"

namespace slipway {
namespace {

constexpr double pinRadius = 7;  // Pixels.
const QColor noteColor(0xff, 0xe9, 0x8a);

QString wrapped(const QString& text) {
    constexpr qsizetype mostShown = 600;
    static const QRegularExpression line("([^\n]{30,}?) ");
    return text.left(mostShown).replace(line, "\\1\n");
}

/// As short as the zoom allows.
Vec2 pinnedAt(Vec2 at, double pixel) {
    return rounded(at, std::clamp(static_cast<int>(std::ceil(-std::log10(2 * pixel))), 0, 4));
}

class NoteDrag final : public Drag {
public:
    NoteDrag(Session& session, std::size_t note, Vec2 grip) : session_(session), note_(note), grip_(grip) {}

    void update(const Pointer& pointer) override {
        if (!session_.isPreviewing() && !pointer.hasLeft(grip_)) return;
        session_.preview(edited(*session_.history().current(), [&](Document& design) {
            Vec2& at = design.markup.notes[note_].at;
            at = pinnedAt(at + pointer.at - grip_, pointer.pixel);
        }));
    }

    void end() override { session_.commit("Move note", session_.document()); }

private:
    Session& session_;
    std::size_t note_;
    Vec2 grip_;
};

}  // namespace

bool canKeepMarkup(Editor& editor) {
    const bool isBlocked = editor.session().document()->markup.isBlocked;
    if (isBlocked)
        emit editor.noticed(
            "That would be saved under \"slipway\", in \"markup\", where the file has something of yours. "
            "Rename that first.");
    return !isBlocked;
}

void editMarkup(Editor& editor, const QString& step, const std::function<void(Document&)>& change) {
    if (canKeepMarkup(editor)) editor.session().edit<Document>(step, change);
}

void paintNotes(View& view, const Markup& markup, const std::optional<Pointer>& pointer) {
    constexpr qsizetype mostBrief = 36;
    constexpr std::size_t mostLabels = 200;
    const std::size_t hovered =
        pointer ? noteAt(markup, *pointer).value_or(markup.notes.size()) : markup.notes.size();
    for (std::size_t i = 0, shown = 0; i < markup.notes.size(); ++i) {
        const Note& note = markup.notes[i];
        if (!view.visible.contains(note.at)) continue;
        view.dot(note.at, noteColor, pinRadius);
        view.dot(note.at, ink::shade, 1.5);
        if (++shown > mostLabels && i != hovered) continue;
        const QString text = toQt(note.text);
        const QString brief =
            text.size() > mostBrief ? text.left(mostBrief).simplified() + "…" : text.simplified();
        view.labelBeside(Box().include(note.at).grown(view.pixels(pinRadius)),
                         i == hovered ? wrapped(text) : brief, noteColor);
    }
}

std::optional<std::size_t> noteAt(const Markup& markup, const Pointer& pointer) {
    for (std::size_t i = markup.notes.size(); i-- > 0;) {
        if (distance(markup.notes[i].at, pointer.at) <= (pinRadius + 2) * pointer.pixel) return i;
    }
    return std::nullopt;
}

std::unique_ptr<Drag> dragNote(Editor& editor, std::size_t note, const Pointer& press) {
    return std::make_unique<NoteDrag>(editor.session(), note, press.at);
}

Task<> addNote(Editor& editor, Vec2 at) {
    if (!canKeepMarkup(editor)) co_return;
    const std::optional<QString> text = co_await askForText(
        "Add a note", "It is saved with the design. Shift+Enter starts a line.", "", TextLines::Many);
    if (!text || text->isEmpty()) co_return;
    editMarkup(editor, "Add note", [&](Document& design) {
        design.markup.notes.push_back({text->toStdString(), rounded(at, 2)});
    });
}

Task<> editNote(Editor& editor, std::size_t note) {
    const Snapshot shown = editor.session().document();
    const QString old = toQt(shown->markup.notes[note].text);
    const std::optional<QString> text =
        co_await askForText("Change the note", "Empty it to remove it:", old, TextLines::Many);
    if (!text || editor.session().document() != shown) co_return;
    editMarkup(editor, text->isEmpty() ? "Remove note" : "Change note", [&](Document& design) {
        std::vector<Note>& notes = design.markup.notes;
        notes[note].text = text->toStdString();
        if (text->isEmpty()) notes.erase(notes.begin() + static_cast<std::ptrdiff_t>(note));
    });
}

}  // namespace slipway
