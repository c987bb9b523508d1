#include "widgets/panels/alerts_panel.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStyledItemDelegate>

#include "core/standards/waiver_checks.h"
#include "widgets/catalog/shared_changes.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/editor/apply_fix.h"
#include "widgets/panels/alert_row.h"

namespace slipway {
namespace {

class RowDelegate final : public QStyledItemDelegate {
public:
    RowDelegate(const std::vector<ListedAlert>& alerts, QListWidget* list)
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
    const ListedAlert& alertOf(const QModelIndex& index) const {
        return alerts_[static_cast<std::size_t>(index.row())];
    }

    const std::vector<ListedAlert>& alerts_;
    const QWidget& viewport_;
};

QString summaryOfFix(const Comparison& changes) {
    constexpr std::size_t mostFigures = 10;
    const std::span all(changes.figures);
    QStringList lines{all.empty() ? "This fix changes no figure." : "With this fix:"};
    if (all.empty() && !changes.design.empty()) lines.append(toQt(changes.design.front().text).left(70));
    for (const Change& change : all.first(std::min(all.size(), mostFigures)))
        lines.append(toQt(change.text).remove("– → ").left(70));
    if (all.size() > mostFigures) lines.append(QString("… and %1 more").arg(all.size() - mostFigures));
    return lines.join('\n');
}

}  // namespace

AlertsPanel::AlertsPanel(Editor& editor, Canvas& canvas)
    : editor_(editor), canvas_(canvas), advisor_(editor.session()), banner_(plainLabel({}, "alarm")) {
    banner_->setParent(this);
    banner_->setIndent(6);
    banner_->hide();
    setAccessibleName("Alerts");
    setFrameShape(QFrame::NoFrame);
    setItemDelegate(new RowDelegate(listing_.rows, this));
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    connect(&editor.session(), &Session::alertsChanged, this, &AlertsPanel::refresh);
    connect(&editor.session(), &Session::checkedChanged, this, [this] {
        if (rows().empty() || rows().front().isStale || !editor_.session().isChecked()) refresh();
    });
    connect(&editor.session(), &Session::reportChanged, this, [this] {
        if (count() == 0) viewport()->update();  // For its notice.
    });
    connect(&advisor_, &FixAdvisor::advised, this, &AlertsPanel::refresh);
    connect(this, &QListWidget::itemSelectionChanged, this, &AlertsPanel::reveal);
    connect(&canvas, &Canvas::escaped, this, &QListWidget::clearSelection);
    // The next alert may come to lie under the mouse, and its ghost would hide what the fix has done.
    connect(&editor.session(), &Session::historyChanged, this, [this] { leaveEvent(nullptr); });
}

const Alert* AlertsPanel::alertAt(int row) const {
    return row >= 0 && row < std::ssize(rows()) ? &rows()[static_cast<std::size_t>(row)].alert : nullptr;
}

QString AlertsPanel::notice() const {
    const Session& session = editor_.session();
    if (session.isTrying() && rows().empty()) return "No alerts so far. The trial is under way.";
    if (session.isChecked())
        return rows().empty() ? "No alerts. Whatever is wrong shows here as you draw, with its fix." : "";
    if (session.isAnalyzing()) return rows().empty() ? session.whyNotChecked() : "";
    return session.whyNotChecked() + (rows().empty() ? "" : " These alerts may be out of date.");
}

void AlertsPanel::refresh() {
    const Alert* picked = pickedAlert();
    const AlertListing before = std::exchange(listing_, {editor_.session(), advisor_, unfolded_});

    const bool hasBanner = !listing_.rows.empty() && !notice().isEmpty();
    banner_->setText(notice());
    banner_->setVisible(hasBanner);
    setViewportMargins(0, hasBanner ? banner_->sizeHint().height() : 0, 0, 0);

    QSignalBlocker blocker(this);
    const auto rows = static_cast<int>(listing_.rows.size() + (listing_.leftOut > 0 ? 1 : 0));
    while (count() > rows) delete item(rows);
    while (count() < rows) addItem(QString());
    int stillPicked = -1;
    for (int row = rows - 1; row >= 0; --row) {
        const Alert* alert = alertAt(row);
        item(row)->setText(alert ? toQt(alert->message)
                                 : QString("%1 more are listed once these are fixed.").arg(listing_.leftOut));
        if (!alert || !picked || alert->rule != picked->rule || alert->element != picked->element) continue;
        if (stillPicked < 0 || alert->message == picked->message) stillPicked = row;
    }
    setCurrentRow(stillPicked, QItemSelectionModel::ClearAndSelect);
    canvas_.showEvidence(alertAt(stillPicked));
    doItemsLayout();
    viewport()->update();
    previewFix();
    blocker.unblock();
    emit refreshed();
}

void AlertsPanel::previewFix() {
    std::optional<FixAdvisor::Key> key;
    const int row = mouse_ && editor_.session().alertsAreCurrent() ? indexAt(*mouse_).row() : -1;
    const std::vector<QRect> places = buttonsOf(row);
    for (std::size_t i = 0; i < places.size(); ++i) {
        const ListedAlert& listed = rows()[static_cast<std::size_t>(row)];
        const ListedAlert::Button& button = listed.buttons[i];
        if (places[i].contains(*mouse_) && button.does == ListedAlert::Button::Does::Fix &&
            listed.alert.fixes[button.fix].lostFile.empty())
            key = {listed.index, button.fix};
    }
    const FixAdvice* advice = key ? advisor_.adviceOn(*key) : nullptr;
    const bool hadGhost = ghost_ != nullptr;
    const bool isNew = std::exchange(hovered_, key) != key;
    if (isNew || !advice) ghost_.reset();
    if (key && isNew) advisor_.request(*key);
    if (advice && !ghost_) {
        ghost_ = canvas_.showOther(advice->result.document, OtherVersion::Time::Later, advice->changes);
        ghost_->caption = summaryOfFix(*advice->changes);
    }
    // The evidence would cover what the fix does.
    if (const Alert* picked = pickedAlert(); picked && (hadGhost || ghost_))
        canvas_.showEvidence(ghost_ ? nullptr : picked);
}

const Alert* AlertsPanel::pickedAlert() const {
    return selectedItems().isEmpty() ? nullptr : alertAt(row(selectedItems().front()));
}

void AlertsPanel::reveal() {
    const Alert* alert = pickedAlert();
    canvas_.showEvidence(alert);
    if (alert) canvas_.reveal(alert->place());
}

void AlertsPanel::step(int direction) {
    if (listing_.rows.empty()) return;
    emit editor_.panelRequested(this);
    const auto rows = static_cast<int>(listing_.rows.size());
    setCurrentRow(selectedItems().isEmpty() ? 0 : (currentRow() + direction + rows) % rows,
                  QItemSelectionModel::ClearAndSelect);
}

void AlertsPanel::pick(const std::string& rule, const std::string& element, const QString& message) {
    const Session& session = editor_.session();
    const bool isOfTrial = std::ranges::any_of(session.document()->kind().rules(), [&](const Rule* each) {
        return each->id == rule && each->isOfTrial;
    });
    if (session.isAnalyzing() || (isOfTrial && session.isTrying())) {
        // Queued, since the alerts of a report are announced after it.
        connect(
            &session, session.isAnalyzing() ? &Session::analyzingChanged : &Session::reportChanged, this,
            [=, this] { pick(rule, element, message); },
            static_cast<Qt::ConnectionType>(Qt::SingleShotConnection | Qt::QueuedConnection));
        return;
    }
    const Alerts& all = editor_.session().alerts();
    const AlertListing::Name name{rule, element};
    if (const auto alert = std::ranges::find(all, name, AlertListing::nameOf);
        alert != all.end() && alert->foldedUnder) {
        unfolded_.insert(AlertListing::nameOf(all[*alert->foldedUnder]));
        refresh();
    }
    const auto found = std::ranges::find(
        rows(), name, [](const ListedAlert& row) { return AlertListing::nameOf(row.alert); });
    if (found == rows().end()) return emit editor_.noticed(message);
    clearSelection();
    setCurrentRow(static_cast<int>(found - rows().begin()), QItemSelectionModel::ClearAndSelect);
}

void AlertsPanel::fixCurrent() {
    for (int row = 0; alertAt(row); ++row) {
        const bool isMeant = selectedItems().isEmpty() ? !alertAt(row)->waived : row == currentRow();
        const std::vector<ListedAlert::Button>& buttons = rows()[static_cast<std::size_t>(row)].buttons;
        // A fix that is a choice, or has a cost, is not applied unasked.
        const bool isAsked = !selectedItems().isEmpty();
        if (isMeant && !buttons.empty() && buttons.front().does == ListedAlert::Button::Does::Fix &&
            (isAsked || buttons.front().isAdvised))
            return activate(row, 0);
    }
    emit editor_.noticed("There is no fix to apply.");
}

std::vector<QRect> AlertsPanel::buttonsOf(int row) const {
    return alertAt(row)
               ? AlertRow(rows()[static_cast<std::size_t>(row)], visualItemRect(item(row)), fontMetrics())
                     .buttons()
               : std::vector<QRect>();
}

void AlertsPanel::activate(int row, std::size_t button) {
    const ListedAlert listed = rows().at(static_cast<std::size_t>(row));  // The list may change from here on.
    const ListedAlert::Button& pressed = listed.buttons.at(button);
    if (pressed.does == ListedAlert::Button::Does::Unfold) {
        const AlertListing::Name name = AlertListing::nameOf(listed.alert);
        if (unfolded_.erase(name) == 0) unfolded_.insert(name);
        return refresh();
    }

    editor_.finishDrag();
    if (!editor_.session().alertsAreCurrent())
        return emit editor_.noticed("The design has changed, and is not checked yet.");
    if (pressed.does == ListedAlert::Button::Does::Waive) {
        waive(listed.alert);
    } else {
        fix(listed, pressed.fix);
    }
}

Task<> AlertsPanel::fix(ListedAlert row, std::size_t fix) {
    const Fix& chosen = row.alert.fixes[fix];
    Session& session = editor_.session();
    if (!chosen.lostFile.empty()) {
        const Task<DesignEdit> locating =
            locateFile(session.store(), session.document(), chosen.lostFile, session.asAuthor());
        const DesignEdit relink = co_await locating;
        if (relink)
            session.replace("Locate " + fromPath(chosen.lostFile.filename()), relink(session.document()));
        co_return;
    }
    const FixAdvice* known = advisor_.adviceOn({row.index, fix});
    std::optional<FixAdvice> advice = known ? std::optional(*known) : std::nullopt;
    const auto attempt = [design = session.document(), report = session.report(), alert = row.alert,
                          chosen](const Job& job) {
        const bool isReady = report.isComplete && report.document == design;
        const Report before = isReady ? report : Analysis::run(design, job);
        return FixAdvice(before, tryFix(before, alert, chosen, job));
    };
    if (!advice) advice = co_await fixWithProgress(editor_, toQt(chosen.title), attempt);
    if (!advice) co_return;
    if (advice->goesAhead()) {
        session.replace(toQt(chosen.title), advice->result.document);
        if (!advice->result.remark.empty()) emit editor_.noticed(toQt(advice->result.remark));
        co_return;
    }
    emit editor_.noticed("Not applied. " + advice->cost);
    advice->isShown = true;
    advisor_.keep({row.index, fix}, std::move(*advice));
}

Task<> AlertsPanel::waive(Alert alert) {
    QInputDialog dialog(dialogParent());
    dialog.setWindowTitle("Waive " + toQt(alert.rule));
    dialog.setLabelText(toQt(alert.message) + "\n\nWhy is this acceptable? The reason is kept in the file." +
                        (alert.number && alert.better != Figure::Better::Neither
                             ? " The waiver lapses if this gets any worse."
                             : ""));
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog.findChild<QLabel*>()->setWordWrap(true);
    dialog.setOkButtonText("Waive");
    QPushButton* accept = dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
    accept->setEnabled(false);
    connect(&dialog, &QInputDialog::textValueChanged, accept,
            [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    if (alert.waiver)
        dialog.setTextValue(toQt(editor_.session().document()->waivers.at(*alert.waiver).reason));
    const bool isAccepted = co_await ask(dialog);
    if (!isAccepted) co_return;
    const QString reason = dialog.textValue().trimmed();
    editor_.session().edit<Document>("Waive alert", [&](Document& document) {
        slipway::waive(document, alert, editor_.session().alerts(), reason.toStdString());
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

void AlertsPanel::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->pos();
    previewFix();
    viewport()->update();
}

void AlertsPanel::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    previewFix();
}

void AlertsPanel::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // By the second click another alert may be under the mouse, whose fix nobody asked for.
}

void AlertsPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        fixCurrent();
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void AlertsPanel::contextMenuEvent(QContextMenuEvent* event) {
    const int row = currentRow();
    if (!alertAt(row)) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::vector<ListedAlert::Button>& buttons = rows()[static_cast<std::size_t>(row)].buttons;
    for (std::size_t i = 0; i < buttons.size(); ++i)
        menu->addAction(plainCaption(buttons[i].caption), this, [this, row, i] { activate(row, i); });
    // The rows that it is about may change.
    connect(&editor_.session(), &Session::alertsChanged, menu, &QMenu::close);
    connect(&editor_.session(), &Session::checkedChanged, menu, &QMenu::close);
    connect(&advisor_, &FixAdvisor::advised, menu, &QMenu::close);
    menu->popup(event->globalPos());
}

void AlertsPanel::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0) return;
    QPainter painter(viewport());
    painter.setPen(themeColors().muted);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, notice());
}

void AlertsPanel::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    banner_->setGeometry(0, 0, width(), banner_->sizeHint().height());
}

}  // namespace slipway
