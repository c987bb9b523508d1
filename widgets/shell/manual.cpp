#include "widgets/shell/manual.h"

#include <QBoxLayout>
#include <QDialog>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"

namespace slipway {
namespace {

constexpr int pictureWidth = 720;

/// As the manual's links spell a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation("[^\\w -]");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

class Pages final : public QTextBrowser {
public:
    Pages() {
        setAccessibleName("Manual");
        document()->setDocumentMargin(16);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant bytes = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource || bytes.isNull()) return bytes;
        QImage picture =
            QImage::fromData(bytes.toByteArray())
                .scaledToWidth(qRound(pictureWidth * devicePixelRatio()), Qt::SmoothTransformation);
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture;
    }

protected:
    /// Qt's Markdown has no anchors, and sets headings and tables tight.
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) loosen(*table);
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0) markHeading(block);
        }
        scrollToAnchor(name.fragment());
    }

private:
    static void loosen(QTextTable& table) {
        QTextTableFormat format = table.format();
        format.setCellPadding(4);
        format.setBorderCollapse(true);
        format.setBorderBrush(themeColors().line);
        table.setFormat(format);
    }

    static void markHeading(const QTextBlock& block) {
        QTextCursor heading(block);
        heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        QTextCharFormat letters;
        letters.setAnchor(true);
        letters.setAnchorNames({anchorOf(block.text())});
        heading.mergeCharFormat(letters);
        QTextBlockFormat spacing;
        spacing.setTopMargin(18);
        heading.mergeBlockFormat(spacing);
    }
};

}  // namespace

void showManual(QWidget& parent) {
    auto* window = parent.findChild<QDialog*>("manual");
    if (!window) {
        window = new QDialog(&parent);
        window->setObjectName("manual");
        window->setAttribute(Qt::WA_DeleteOnClose);
        window->setWindowTitle("Manual");
        window->resize(pictureWidth + 80, 620);
        auto* pages = new Pages;
        auto* buttons = new QHBoxLayout;
        addButton(*buttons, "Back", "The page before.", [pages] { pages->backward(); });
        const auto showContents = [pages] { pages->setSource(QUrl("qrc:/manual/README.md#manual")); };
        addButton(*buttons, "Contents", "The list of pages.", showContents);
        buttons->addStretch();
        auto* column = new QVBoxLayout(window);
        column->addLayout(buttons);
        column->addWidget(pages);
        showOnScreen(*window);
        showContents();
        pages->setFocus();
    }
    window->raise();
    window->activateWindow();
}

}  // namespace slipway
