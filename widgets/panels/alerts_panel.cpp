#include "widgets/panels/alerts_panel.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStyledItemDelegate>

#include "core/document/waivers.h"
#include "widgets/editor/apply_fix.h"
#include "widgets/panels/alert_row.h"
#include "widgets/theme/theme.h"

namespace slipway {
namespace {

/// The list is laid out anew on each step of a drag. The status bar counts them all.
constexpr std::size_t mostShown = 300;

class RowDelegate final : public QStyledItemDelegate {
public:
    RowDelegate(const Alerts& alerts, QListWidget* list)
        : QStyledItemDelegate(list), alerts_(alerts), viewport_(*list->viewport()) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (!isAlert(index)) return QStyledItemDelegate::sizeHint(option, index);
        return {0, AlertRow(alertOf(index), viewport_.rect(), option.fontMetrics).height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (!isAlert(index)) return QStyledItemDelegate::paint(painter, option, index);
        AlertRow(alertOf(index), option.rect, option.fontMetrics)
            .paint(*painter, option, viewport_.mapFromGlobal(QCursor::pos()));
    }

private:
    bool isAlert(const QModelIndex& index) const {
        return static_cast<std::size_t>(index.row()) < alerts_.size();
    }
    const Alert& alertOf(const QModelIndex& index) const {
        return alerts_[static_cast<std::size_t>(index.row())];
    }

    const Alerts& alerts_;
    const QWidget& viewport_;
};

}  // namespace

AlertsPanel::AlertsPanel(Editor& editor, Canvas& canvas) : editor_(editor), canvas_(canvas) {
    setAccessibleName("Alerts");
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new RowDelegate(shown_, this));
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&editor.session(), &Session::alertsChanged, this, &AlertsPanel::refresh);
    connect(this, &QListWidget::itemSelectionChanged, this, &AlertsPanel::reveal);
    connect(&canvas, &Canvas::escaped, this, &QListWidget::clearSelection);
}

const Alert* AlertsPanel::alertAt(int row) const {
    return row >= 0 && static_cast<std::size_t>(row) < shown_.size() ? &shown_[static_cast<std::size_t>(row)]
                                                                     : nullptr;
}

void AlertsPanel::refresh() {
    const Alerts& all = editor_.session().alerts();
    const Alert* picked = selectedItems().isEmpty() ? nullptr : alertAt(currentRow());
    const Alerts before = std::exchange(
        shown_, {all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), mostShown))});
    for (Alert& alert : shown_) {
        const Waiver* waiver = alert.waived ? waiverOf(*editor_.session().document(), alert) : nullptr;
        if (waiver && !waiver->reason.empty()) alert.message += " Waived: " + waiver->reason;
    }

    const QSignalBlocker blocker(this);
    const auto rows = static_cast<int>(std::min(all.size(), mostShown + 1));
    while (count() > rows) delete item(rows);
    while (count() < rows) addItem(QString());
    int stillPicked = -1;
    for (int row = rows - 1; row >= 0; --row) {
        const Alert* alert = alertAt(row);
        item(row)->setText(
            alert ? toQt(alert->message)
                  : QString("%1 more are listed once these are mended.").arg(all.size() - mostShown));
        if (!alert || !picked || alert->rule != picked->rule || alert->element != picked->element) continue;
        if (stillPicked < 0 || alert->message == picked->message) stillPicked = row;
    }
    setCurrentRow(stillPicked, QItemSelectionModel::ClearAndSelect);
    canvas_.showEvidence(alertAt(stillPicked));
    doItemsLayout();
}

void AlertsPanel::reveal() {
    const Alert* alert = selectedItems().isEmpty() ? nullptr : alertAt(row(selectedItems().front()));
    canvas_.showEvidence(alert);
    if (alert) canvas_.reveal(alert->place());
}

void AlertsPanel::step(int direction) {
    if (shown_.empty()) return;
    emit editor_.panelRequested(this);
    const auto rows = static_cast<int>(shown_.size());
    setCurrentRow(selectedItems().isEmpty() ? 0 : (currentRow() + direction + rows) % rows,
                  QItemSelectionModel::ClearAndSelect);
}

void AlertsPanel::pick(const Rule* rule, const std::string& element, const QString& message) {
    if (const Session& session = editor_.session(); session.isAnalyzing()) {
        connect(
            &session, &Session::analyzingChanged, this, [=, this] { pick(rule, element, message); },
            Qt::SingleShotConnection);
        return;
    }
    const auto found = std::ranges::find_if(
        shown_, [&](const Alert& alert) { return alert.rule == rule && alert.element == element; });
    if (found == shown_.end()) return emit editor_.noticed(message);
    clearSelection();
    setCurrentRow(static_cast<int>(found - shown_.begin()), QItemSelectionModel::ClearAndSelect);
}

void AlertsPanel::fixCurrent() {
    for (int row = 0; alertAt(row); ++row) {
        const bool isMeant = selectedItems().isEmpty() ? !alertAt(row)->waived : row == currentRow();
        if (isMeant && !alertAt(row)->fixes.empty()) return activate(row, 0);
    }
    emit editor_.noticed("There is no fix to apply.");
}

std::vector<QRect> AlertsPanel::buttonsOf(int row) const {
    const Alert* alert = alertAt(row);
    return alert ? AlertRow(*alert, visualItemRect(item(row)), fontMetrics()).buttons()
                 : std::vector<QRect>();
}

void AlertsPanel::activate(int row, std::size_t button) {
    editor_.finishDrag();
    if (!editor_.session().alertsAreCurrent())
        return emit editor_.noticed("The design has changed and is still being checked.");
    const Alert alert = *alertAt(row);  // The list may change while the fix runs.
    button < alert.fixes.size() ? applyFix(editor_, alert.fixes[button]) : waive(alert);
}

void AlertsPanel::waive(const Alert& alert) {
    QInputDialog dialog(this);
    dialog.setWindowTitle("Waive " + toQt(alert.rule->id));
    dialog.setLabelText(toQt(alert.message) + "\n\nWhy is this acceptable? The reason is kept in the file.");
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog.findChild<QLabel*>()->setWordWrap(true);
    dialog.setOkButtonText("Waive");
    QPushButton* accept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    accept->setEnabled(false);
    connect(&dialog, &QInputDialog::textValueChanged, accept,
            [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    if (dialog.exec() != QDialog::Accepted) return;
    const QString reason = dialog.textValue().trimmed();
    editor_.session().edit<Document>("Waive alert", [&](Document& document) {
        document.waivers.push_back({std::string(alert.rule->id), alert.element, reason.toStdString()});
    });
}

void AlertsPanel::mousePressEvent(QMouseEvent* event) {
    const int row = indexAt(event->pos()).row();
    const std::vector<QRect> buttons = buttonsOf(row);
    for (std::size_t i = 0; event->button() == Qt::LeftButton && i < buttons.size(); ++i) {
        if (buttons[i].contains(event->pos())) return activate(row, i);
    }
    clearSelection();  // So that a click on the current alert frames it again.
    QListWidget::mousePressEvent(event);
}

void AlertsPanel::mouseMoveEvent(QMouseEvent* /*event*/) {
    viewport()->update();
}

void AlertsPanel::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // By the second click another alert may be under the mouse, whose fix nobody asked for.
}

void AlertsPanel::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ? fixCurrent()
                                                                    : QListWidget::keyPressEvent(event);
}

void AlertsPanel::contextMenuEvent(QContextMenuEvent* event) {
    const int row = currentRow();
    if (!alertAt(row)) return;
    const QStringList captions = AlertRow::captionsOf(*alertAt(row));
    QMenu menu(this);
    for (const QString& caption : captions) menu.addAction(plainCaption(caption));
    const qsizetype chosen = menu.actions().indexOf(menu.exec(event->globalPos()));
    if (chosen >= 0 && alertAt(row) && AlertRow::captionsOf(*alertAt(row)) == captions)
        activate(row, static_cast<std::size_t>(chosen));
}

void AlertsPanel::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0) return;
    QPainter painter(viewport());
    painter.setPen(themeColors().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     "No alerts. Whatever is wrong shows here as you draw, with its fix.");
}

}  // namespace slipway
