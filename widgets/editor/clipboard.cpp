#include "widgets/editor/clipboard.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/base/text.h"
#include "core/compare/clashes.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "widgets/controls/dialogs.h"

namespace slipway {

void Clipboard::copy() {
    editor_.finishDrag();
    if (!editor_.hasSelection()) return;
    QApplication::clipboard()->setText(toQt(portableText(*editor_.copySelection())));
    lastCut_.reset();
}

void Clipboard::cut() {
    copy();
    if (!editor_.hasSelection()) return;
    Cut cut{QApplication::clipboard()->text(), editor_.session().document(), editor_.savedSelection()};
    editor_.cutSelection();
    cut.after = editor_.session().document();
    if (editor_.pointer()) cut.pointer = editor_.pointer()->at;
    lastCut_ = std::move(cut);
}

bool Clipboard::hasMouseMoved() const {
    return editor_.pointer() && (!lastCut_->pointer || editor_.pointer()->hasLeft(*lastCut_->pointer));
}

Task<> Clipboard::paste(PasteAt place) {
    editor_.finishDrag();
    editor_.tool().finish();
    Session& session = editor_.session();
    const QString text = QApplication::clipboard()->text();
    if (lastCut_ && lastCut_->text != text) lastCut_.reset();
    if (lastCut_ && !hasMouseMoved()) place = PasteAt::Origin;

    // The very records come back, each to its own line of the file and with its comments.
    if (const std::optional<Cut> cut = std::exchange(lastCut_, {});
        cut && place == PasteAt::Origin && cut->after == session.document()) {
        session.commit("Paste", cut->before);
        co_return editor_.restoreSelection(cut->selection);
    }

    const Kind* kind = &session.document()->kind();
    Snapshot piece;
    try {
        piece = readDocument(json::parse(text.toStdString()), {&kind, 1}, {{}, session.document()->project});
    } catch (const Refusal&) {
        co_return emit editor_.noticed(
            QString("The clipboard holds no piece of %1.").arg(toQt(withArticle(kind->id))));
    }
    const Snapshot agreed = co_await askAboutClashes(piece, session.document());
    if (agreed) editor_.paste(agreed, place);
}

Task<Snapshot> askAboutClashes(Snapshot piece, Snapshot destination) {
    piece = edited(*piece, [&](Document& copy) { moveToFolder(copy, destination->folder); });
    std::vector<Clash> clashes;
    Snapshot withBoth = edited(
        *piece, [&](Document& copy) { clashes = resolveClashes(copy, *destination, OnClash::KeepBoth); });
    if (clashes.empty()) co_return piece;

    constexpr std::size_t mostDifferences = 4;
    std::vector<std::string> lines;
    for (Clash& clash : clashes) {
        // Numbers ahead of descriptions.
        std::ranges::stable_sort(clash.differences, {}, &std::string::size);
        const auto shown =
            std::span(clash.differences).first(std::min(clash.differences.size(), mostDifferences));
        lines.push_back(fmt::format("The {} {}: {}{}", clash.noun, quote(clash.name), fmt::join(shown, ", "),
                                    shown.size() < clash.differences.size() ? ", and more" : ""));
    }
    PlainMessage question(QMessageBox::Question, "Definitions differ",
                          "What you paste uses the same names as this design, for different definitions "
                          "(this design → pasted):\n\n" +
                              bulleted(lines) + "\n\nIf you keep both, the pasted ones get new names.",
                          QMessageBox::Cancel);
    QPushButton* both = question.addButton("Keep both", QMessageBox::AcceptRole);
    const QPushButton* own = question.addButton("Use this design's", QMessageBox::AcceptRole);
    question.setDefaultButton(both);
    co_await ask(question);
    if (question.clickedButton() == both) co_return withBoth;
    if (question.clickedButton() != own) co_return nullptr;
    co_return edited(*piece,
                     [&](Document& copy) { resolveClashes(copy, *destination, OnClash::UseDestinations); });
}

}  // namespace slipway
