#include "widgets/launch/recovery_offer.h"

#include <QDir>
#include <QPushButton>

#include "widgets/controls/dialogs.h"
#include "widgets/shell/file_banner.h"

namespace slipway {
namespace {

constexpr qsizetype mostListed = 12;

QString describe(const Recovery::Leftover& leftover) {
    if (!leftover.document)
        return QString("• %1 cannot be restored. %2")
            .arg(QDir::toNativeSeparators(leftover.copy), leftover.problem);
    return QString("• %1, from %2")
        .arg(displayNameOf(*leftover.document, leftover.path), leftover.time.toString("d MMMM, HH:mm"));
}

void restore(Workspace& workspace, const Recovery::Leftover& leftover) {
    // Of two versions of one file, only the newer gets its name.
    DocumentPage* page = workspace.add(
        leftover.document, workspace.pageOf(leftover.path) ? std::filesystem::path() : leftover.path);
    page->session().setFileDigest(leftover.fileDigest);
    page->session().markUnsaved();
    page->banner().check();
}

}  // namespace

Task<> offerRecovery(Workspace& workspace, Recovery& recovery) {
    const std::vector<Recovery::Leftover> leftovers = Recovery::claimLeftovers(kindsOf(workspace.kinds()));
    if (leftovers.empty()) co_return;
    QStringList lines;
    std::ranges::transform(leftovers, std::back_inserter(lines), describe);
    PlainMessage question(QMessageBox::Question, "Unsaved work",
                          "Slipway ended before this work was saved:\n\n" +
                              lines.mid(0, mostListed).join('\n') +
                              "\n\nRestoring it changes no file until you save.",
                          QMessageBox::Discard);
    if (const QString& cause = leftovers.front().stopCause; !cause.isEmpty())
        question.setInformativeText("It stopped at an internal error. Please report it:\n" + cause);
    if (lines.size() > mostListed) question.setDetailedText(lines.join('\n'));
    QPushButton* restoreAll = question.addButton("Restore", QMessageBox::AcceptRole);
    question.setEscapeButton(question.addButton("Ask next time", QMessageBox::RejectRole));
    question.setDefaultButton(restoreAll);
    co_await ask(question);
    const bool isDiscarded = question.standardButton(question.clickedButton()) == QMessageBox::Discard;

    for (const Recovery::Leftover& leftover : leftovers) {
        const bool isRestored = question.clickedButton() == restoreAll && leftover.document;
        if (isRestored) restore(workspace, leftover);
        // The old copy goes only once this editor has its own.
        if (isDiscarded || (isRestored && recovery.flush())) QFile::remove(leftover.copy);
    }
}

}  // namespace slipway
