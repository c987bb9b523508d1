#pragma once

#include "widgets/controls/task.h"
#include "widgets/editor/editor.h"

namespace slipway {

/// One undo step. It is refused, with a notice, where the file has no room for markup.
void editMarkup(Editor& editor, const QString& step, const std::function<void(Document&)>& change);
/// False, with that notice, if it would be.
bool canKeepMarkup(Editor& editor);

/// Each shows its first words, and the one under the mouse all of them.
void paintNotes(View& view, const Markup& markup, const std::optional<Pointer>& pointer);
std::optional<std::size_t> noteAt(const Markup& markup, const Pointer& pointer);
std::unique_ptr<Drag> dragNote(Editor& editor, std::size_t note, const Pointer& press);
/// These ask for the text. Without any, there is no note.
Task<> addNote(Editor& editor, Vec2 at);
Task<> editNote(Editor& editor, std::size_t note);

}  // namespace slipway
