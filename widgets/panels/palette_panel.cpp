#include "widgets/panels/palette_panel.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>
#include <QToolButton>

#include "widgets/catalog/shared_changes.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/file_dialogs.h"

namespace slipway {
namespace {

constexpr int entryRole = Qt::UserRole;  // The entry's index. A heading has none.
constexpr QSize pictureSize(54, 28);

class EntryDelegate final : public QStyledItemDelegate {
public:
    EntryDelegate(const std::vector<PaletteEntry>& entries, QObject* parent)
        : QStyledItemDelegate(parent), entries_(entries) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0,
                index.data(entryRole).isValid() ? pictureSize.height() + 4 : option.fontMetrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const QVariant entry = index.data(entryRole);
        QRect text = option.rect.adjusted(6, 0, -2, 0);
        QFont font = option.font;
        font.setBold(!entry.isValid());
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        if (entry.isValid()) {
            painter->save();
            painter->translate(text.topLeft() + QPoint(0, 2));
            painter->setClipRect(QRect({}, pictureSize), Qt::IntersectClip);
            entries_[entry.toULongLong()].paint(*painter, pictureSize);
            painter->restore();
            text.setLeft(text.left() + pictureSize.width() + 8);
        }
        painter->setFont(font);
        painter->setPen(entry.isValid() ? option.palette.text().color() : themeColors().accent);
        painter->drawText(
            text, Qt::AlignVCenter,
            QFontMetrics(font).elidedText(index.data().toString(), Qt::ElideRight, text.width()));
    }

private:
    const std::vector<PaletteEntry>& entries_;
};

}  // namespace

PalettePanel::PalettePanel(Editor& editor, PrefabShelf& prefabs)
    : editor_(editor),
      prefabs_(prefabs),
      search_(new QLineEdit),
      list_(new QListWidget),
      emptyNote_(plainLabel(
          "Nothing to draw with yet. Drop PNG or SVG pictures here, and each becomes a type.", "muted")) {
    setAcceptDrops(true);
    emptyNote_->setWordWrap(true);
    search_->setPlaceholderText("Search the palette");
    search_->setAccessibleName("Search the palette");
    search_->setClearButtonEnabled(true);
    list_->setAccessibleName("Palette");
    list_->setItemDelegate(new EntryDelegate(entries_, list_));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(search_);
    row->addWidget(
        makeButton(makeAction(this,
                              {"New types from pictures…",
                               "Each PNG or SVG becomes a type. You can also drop them on the palette.",
                               {},
                               "icons/picture"},
                              [&editor] { addTypesFromPictures(editor, {}); })));
    column->addLayout(row);
    column->addWidget(emptyNote_);
    column->addWidget(list_);

    const auto take = [this](const QListWidgetItem* item) {
        if (const QVariant entry = item->data(entryRole); entry.isValid())
            choose(QString(entries_[entry.toULongLong()].id));
    };
    connect(list_, &QListWidget::itemClicked, this, take);
    connect(list_, &QListWidget::itemActivated, this, take);
    connect(search_, &QLineEdit::textChanged, this, &PalettePanel::filter);
    connect(search_, &QLineEdit::returnPressed, this, &PalettePanel::chooseFirstMatch);
    connect(&editor, &Editor::paletteChanged, this, &PalettePanel::refresh, Qt::QueuedConnection);
    connect(&prefabs, &PrefabShelf::changed, this, &PalettePanel::refresh, Qt::QueuedConnection);
    refresh();
}

void PalettePanel::choose(const QString& entryId) {
    if (!prefabs_.choose(entryId)) editor_.choose(entryId);
}

void PalettePanel::refresh() {
    entries_ = prefabs_.palette();
    std::ranges::move(editor_.palette(), std::back_inserter(entries_));
    emptyNote_->setVisible(entries_.empty());
    QStringList groups;
    for (const PaletteEntry& entry : entries_) groups.append(entry.group);
    groups.removeDuplicates();

    // Rows are reused, which keeps the list where it was scrolled to.
    int rows = 0;
    const auto setRow = [&](const QString& text, const QString& help, const QVariant& entry) {
        if (rows == list_->count()) list_->addItem(text);
        QListWidgetItem* item = list_->item(rows++);
        item->setText(text);
        item->setToolTip(plainTip(help));
        item->setData(entryRole, entry);
        item->setFlags(entry.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags);
        return item;
    };
    const QString chosenId = editor_.chosenEntry();
    QListWidgetItem* chosen = nullptr;
    for (const QString& group : groups) {
        setRow(group, {}, {});
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (entries_[i].group != group) continue;
            QListWidgetItem* item = setRow(entries_[i].name, entries_[i].help, static_cast<qulonglong>(i));
            if (entries_[i].id == chosenId) chosen = item;
        }
    }
    while (list_->count() > rows) delete list_->item(rows);
    list_->setCurrentItem(chosen, QItemSelectionModel::ClearAndSelect);
    filter();
    list_->doItemsLayout();
}

void PalettePanel::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPictures(*event->mimeData()).empty()) event->acceptProposedAction();
}

void PalettePanel::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    addTypesFromPictures(editor_, droppedPictures(*event->mimeData()));
}

void PalettePanel::filter() {
    const QString wanted = search_->text().trimmed().replace('_', ' ');
    bool groupHasMatch = false;
    for (int row = list_->count() - 1; row >= 0; --row) {
        QListWidgetItem* item = list_->item(row);
        if (!item->data(entryRole).isValid()) {
            item->setHidden(!std::exchange(groupHasMatch, false));
            continue;
        }
        const PaletteEntry& entry = entries_[item->data(entryRole).toULongLong()];
        item->setHidden(!(entry.name + ' ' + entry.group).contains(wanted, Qt::CaseInsensitive));
        groupHasMatch = groupHasMatch || !item->isHidden();
    }
}

void PalettePanel::chooseFirstMatch() {
    for (int row = 0; row < list_->count(); ++row) {
        const QVariant entry = list_->item(row)->data(entryRole);
        if (!entry.isValid() || list_->item(row)->isHidden()) continue;
        choose(QString(entries_[entry.toULongLong()].id));
        search_->clear();
        return search_->clearFocus();
    }
}

}  // namespace slipway
