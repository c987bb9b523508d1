#include "widgets/shell/file_banner.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "core/base/read_file.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/theme.h"
#include "widgets/shell/reviewing.h"

namespace slipway {

FileBanner::FileBanner(DocumentPage& page)
    : page_(page), watch_([&page] { return page.isMidEdit(); }), message_(plainLabel()) {
    setProperty("role", "banner");
    message_->setAccessibleName("About the file");
    message_->setWordWrap(true);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 6, 4);
    row->addWidget(message_, 1);
    compare_ = addButton(*row, "Compare", "List how your version differs from the file.",
                         [this] { compareWith(page_, page_.session().path(), {page_.ui().kind}); });
    reload_ =
        addButton(*row, "Reload", "Take the file's version. Undo brings yours back.", [this] { reload(); });
    addButton(*row, "Keep mine", "Go on with your version. Saving will replace the file.",
              [this] { keepMine(); });
    for (QPushButton* button : findChildren<QPushButton*>()) button->setFocusPolicy(Qt::TabFocus);
    hide();

    const auto follow = [this] {
        const std::filesystem::path& path = page_.session().path();
        watch_.watch(path.empty() ? QStringList() : QStringList(fromPath(path)));
        if (!isHidden()) watch_.lookSoon();
    };
    follow();
    connect(&page.session(), &Session::historyChanged, this, follow);
    connect(&watch_, &FileWatch::changed, this, &FileBanner::check);
    // A network folder sends no word of its changes.
    connect(qApp, &QApplication::applicationStateChanged, &watch_, &FileWatch::lookSoon);
}

void FileBanner::check() {
    Session& session = page_.session();
    if (session.path().empty()) return;
    if (!isThere(session.path())) {
        session.setFileLost(true);
        announced_.clear();
        return session.fileDigest().isEmpty()
                   ? hide()
                   : say("The file has been moved or deleted. Save to write it again.", false);
    }
    if (!session.hasFileChanged()) {
        session.setFileLost(false);
        return hide();
    }
    try {
        announced_ = digestOf(readFile(session.path()));
    } catch (const Refusal&) {
        announced_.clear();
    }
    if (session.isModified()) {
        say("Another program has changed the file, and you have unsaved changes.", true);
    } else {
        reload();
    }
}

void FileBanner::reload() {
    try {
        Session& session = page_.session();
        session.reload(
            readDocument(json::parse(readFile(session.path())), std::array{page_.ui().kind}, session.home()));
        page_.session().setFileLost(false);
        hide();
        emit page_.editor().noticed("Reloaded the file, which another program changed.");
    } catch (const std::exception& failure) {
        page_.session().setFileLost(true);
        say("Another program has changed the file, and it cannot be reloaded. " +
                toQt(refusalFor(failure).withPosition()),
            false);
    }
}

void FileBanner::keepMine() {
    hide();
    page_.session().setFileDigest(announced_);
    page_.session().markUnsaved();
}

void FileBanner::say(const QString& text, bool offersFile) {
    message_->setText(text);
    reload_->setVisible(offersFile);
    compare_->setVisible(offersFile);
    show();
}

}  // namespace slipway
