#include "widgets/shell/start_page.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QPainterPath>
#include <QPushButton>
#include <QTimer>

#include "core/base/text.h"
#include "core/document/load.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/recent_files.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

constexpr QSize newCard(216, 156);
constexpr QSize sampleCard(156, 156);
constexpr int captionHeight = 38;  ///< Two lines.
constexpr int sideWidth = 230;

/// A button that shows a picture of a design.
class Card final : public QAbstractButton {
public:
    Card(const KindUi& ui, Snapshot design) : ui_(ui), design_(std::move(design)) {
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const QRectF frame = QRectF(rect()).adjusted(1, 1, -1, -1);
        const QRectF caption = frame.adjusted(8, frame.height() - captionHeight, -6, 0);
        const bool isNew = size() == newCard;
        QPainterPath outline;
        outline.addRoundedRect(frame, 7, 7);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(outline, isNew ? palette().highlight() : palette().button());
        painter.setClipPath(outline);
        painter.drawPixmap(0, 0, picture({width(), qRound(caption.top())}));
        painter.setClipping(false);
        painter.strokePath(outline,
                           QPen(underMouse() || hasFocus() ? themeColors().accent : themeColors().line, 2));
        QFont style = font();
        style.setBold(isNew);
        if (!isNew) style.setPointSizeF(style.pointSizeF() * 0.9);
        painter.setFont(style);
        painter.drawText(caption, Qt::AlignVCenter | Qt::TextWordWrap, accessibleName());
    }

private:
    const QPixmap& picture(QSize size) {
        if (!picture_.isNull() && picture_.devicePixelRatio() == devicePixelRatioF() &&
            theme_ == currentTheme())
            return picture_;
        theme_ = currentTheme();
        Art art(*design_->project);  // Its own, since no canvas will want sprites of this size.
        picture_ = QPixmap::fromImage(thumbnailOf(*ui_.makeScene(design_), size, devicePixelRatioF(), art));
        return picture_;
    }

    const KindUi& ui_;
    Snapshot design_;
    QPixmap picture_;
    Theme theme_ = Theme::Dark;
};

QPushButton* makeLink(const QString& text, const QString& tip) {
    auto* link = new QPushButton(plainCaption(text));
    link->setFlat(true);
    link->setProperty("role", "link");
    link->setAccessibleName(text);
    link->setToolTip(plainTip(tip));
    link->setCursor(Qt::PointingHandCursor);
    link->setFocusPolicy(Qt::TabFocus);
    return link;
}

}  // namespace

StartPage::StartPage(KindUis kinds) : kinds_(kinds) {
    setAccessibleDescription(
        "Start a new design, open a sample, or drop a file here. F1 opens the manual, and Ctrl+Shift+P lists "
        "all commands.");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void StartPage::fill() {
    recent_ = new QVBoxLayout;
    auto* side = new QWidget;
    side->setFixedWidth(sideWidth);
    auto* sideColumn = new QVBoxLayout(side);
    sideColumn->setContentsMargins(0, 0, 16, 0);
    auto* emblem = new QLabel;
    emblem->setPixmap(QApplication::windowIcon().pixmap(64));
    QLabel* motto = plainLabel("See how a design will play while you draw it.", "muted");
    motto->setWordWrap(true);
    for (QWidget* widget : {emblem, plainLabel("Slipway", "title"), motto}) sideColumn->addWidget(widget);
    sideColumn->addSpacing(10);
    addButton(*sideColumn, "Open a file…", "You can also drop files and folders on this window.",
              [this] { emit browseRequested(); });
    addButton(*sideColumn, "Check a folder…", "See every design in it, with its verdict.",
              [this] { emit fleetRequested(); });
    addButton(*sideColumn, "Import a map or a picture…",
              "Make a design from a Tiled map, an SVG or a bitmap.", [this] { emit importRequested(); });
    sideColumn->addSpacing(14);
    sideColumn->addWidget(plainLabel("Your own game", "heading"));
    auto* projectLinks = new QVBoxLayout;
    projectLinks->setSpacing(0);
    const auto addLink = [&](const QString& text, const QString& tip, void (StartPage::*signal)()) {
        QPushButton* link = makeLink(text, tip);
        connect(link, &QPushButton::clicked, this, signal);
        projectLinks->addWidget(link);
    };
    addLink("New project…", "A folder whose designs share your own types, pictures and properties.",
            &StartPage::newProjectRequested);
    addLink("Open a project…", "See its designs, with their verdicts.", &StartPage::projectRequested);
    addLink("Sample project…", "Copy a small game about garden insects into a folder, and open it.",
            &StartPage::sampleProjectRequested);
    sideColumn->addLayout(projectLinks);
    sideColumn->addSpacing(14);
    sideColumn->addWidget(plainLabel("Recent files", "heading"));
    sideColumn->addLayout(recent_);
    sideColumn->addStretch();
    recent_->setSpacing(0);

    auto* rows = new QVBoxLayout;
    rows->setSpacing(22);
    for (const KindUi& ui : kinds_) rows->addLayout(makeKindRow(ui));
    rows->addStretch();

    auto* content = new QWidget;
    auto* columns = new QHBoxLayout(content);
    columns->setContentsMargins(28, 26, 16, 12);
    columns->addWidget(side);
    columns->addLayout(rows, 1);

    setWidget(content);
}

QLayout* StartPage::makeKindRow(const KindUi& ui) {
    const QString name = toQt(ui.kind->id);
    QPushButton* blank = makeLink("Blank " + name, "Start with nothing drawn.");
    connect(blank, &QPushButton::clicked, this, [this, &ui] { emit designChosen(blankOf(*ui.kind)); });
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(plainLabel(toQt(humanized(ui.kind->id)) + "s", "heading"));
    heading->addWidget(plainLabel(ui.blurb, "muted"));
    heading->addWidget(blank);
    if (hasMoreSamples(*ui.kind)) {
        QPushButton* more = makeLink("More " + name + "s…", "Samples with scripts and moving parts.");
        connect(more, &QPushButton::clicked, this, [this, more, &ui] {
            auto* menu = new QMenu(more);
            menu->setAttribute(Qt::WA_DeleteOnClose);
            for (const Snapshot& sample : moreSamplesOf(*ui.kind))
                menu->addAction(toQt(sample->title() + ": " + sample->blurb()),
                                [this, sample] { emit designChosen(sample); });
            menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
        });
        heading->addWidget(more);
    }
    heading->addStretch();

    auto* cards = new FlowLayout;
    cards->setSpacing(8);
    cards->addWidget(makeCard(ui, starterOf(*ui.kind), "New " + name, newCard));
    for (const Snapshot& sample : samplesOf(*ui.kind))
        cards->addWidget(makeCard(ui, sample, toQt(sample->title()), sampleCard));

    auto* row = new QVBoxLayout;
    row->setSpacing(4);
    row->addLayout(heading);
    row->addLayout(cards);
    return row;
}

QWidget* StartPage::makeCard(const KindUi& ui, const Snapshot& design, const QString& caption, QSize size) {
    auto* card = new Card(ui, design);
    card->setFixedSize(size);
    card->setAccessibleName(caption);
    card->setToolTip(plainTip(size == newCard ? "A small working design to build on."
                                              : "Open a copy of this sample: " + caption));
    connect(card, &QAbstractButton::clicked, this, [this, design] { emit designChosen(design); });
    return card;
}

void StartPage::showEvent(QShowEvent* /*event*/) {
    if (recent_) return listRecentFiles();
    // The window does not wait for it, and one that opens on a design never needs it.
    QTimer::singleShot(0, this, [this] {
        if (recent_ || !isVisible()) return;
        fill();
        listRecentFiles();
    });
}

void StartPage::listRecentFiles() {
    while (const std::unique_ptr<QLayoutItem> item{recent_->takeAt(0)}) item->widget()->deleteLater();
    for (const QString& path : recentFiles()) {
        QPushButton* link =
            makeLink(fontMetrics().elidedText(QFileInfo(path).fileName(), Qt::ElideMiddle, sideWidth - 24),
                     QDir::toNativeSeparators(path));
        connect(link, &QPushButton::clicked, this, [this, path] { emit fileChosen(path); });
        recent_->addWidget(link);
    }
    if (recent_->count() == 0) recent_->addWidget(plainLabel("None yet.", "muted"));
}

}  // namespace slipway
