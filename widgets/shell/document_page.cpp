#include "widgets/shell/document_page.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QTabBar>
#include <QTabWidget>
#include <QToolButton>

#include "widgets/controls/flow_layout.h"
#include "widgets/controls/form_view.h"
#include "widgets/organize/drawing_aids.h"
#include "widgets/organize/outline_panel.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/panels/figures_panel.h"
#include "widgets/panels/history_panel.h"
#include "widgets/panels/palette_panel.h"
#include "widgets/panels/waivers_panel.h"
#include "widgets/shell/file_banner.h"

namespace slipway {
namespace {

QWidget* makeButtonRows(const QList<QAction*>& actions, const std::vector<QWidget*>& controls = {}) {
    auto* rows = new QWidget;
    auto* flow = new FlowLayout(rows);
    flow->setContentsMargins(6, 2, 2, 2);
    flow->setSpacing(2);
    for (QAction* action : actions) {
        if (!action->icon().isNull()) flow->addWidget(makeButton(action));
    }
    for (QWidget* control : controls) flow->addWidget(control);
    return rows;
}

}  // namespace

DocumentPage::DocumentPage(const KindUi& ui, const Snapshot& document, const std::filesystem::path& path,
                           ProjectStore& store)
    : ui_(ui),
      session_(document, path, store),
      editor_(ui.makeEditor(session_)),
      canvas_(new Canvas(*editor_, ui)),
      alerts_(new AlertsPanel(*editor_, *canvas_)),
      inspector_(new FormView([this] {
          Form form = editor_->form();
          if (!editor_->hasSelection()) addTracingSection(form, *editor_);
          if (editor_->hasSelection()) prefabs_.addGroupSection(form);
          return form;
      })),
      banner_(new FileBanner(*this)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(banner_);
    column->addWidget(makeOverlayBar());
    column->addWidget(canvas_, 1);
    if (editor_->trialBar()) column->addWidget(editor_->trialBar());
    column->addWidget(&editor_->player());
    setFocusProxy(canvas_);
    connect(editor_.get(), &Editor::selectionChanged, inspector_, &FormView::refreshSoon);
    connect(&session_, &Session::documentChanged, inspector_, &FormView::refreshSoon);
    connect(inspector_, &FormView::finished, editor_.get(), &Editor::canvasFocusRequested);

    QTabWidget* bottom = withEditorPanels(alerts_, "Alerts", EditorPanel::Area::Bottom);
    connect(&session_, &Session::alertsChanged, bottom, [this, bottom] {
        const Alerts& all = session_.alerts();
        const std::size_t count = countAlerts(all, Severity::Error) + countAlerts(all, Severity::Warning);
        bottom->setTabText(0, count > 0 ? QString("Alerts (%1)").arg(count) : "Alerts");
    });
    const int waiversTab = bottom->addTab(makeWaiversPanel(session_), QString());
    const auto countWaivers = [this, bottom, waiversTab] {
        const std::size_t count = session_.history().current()->waivers.size();
        bottom->setTabText(waiversTab, QString("Waivers (%1)").arg(count));
        bottom->setTabVisible(waiversTab, count > 0);
    };

    countWaivers();
    connect(&session_, &Session::historyChanged, bottom, countWaivers);
    auto* figures = new FiguresPanel(session_);
    connect(figures, &FiguresPanel::reshaped, this, &DocumentPage::roomChanged);
    connect(alerts_, &AlertsPanel::refreshed, this, &DocumentPage::roomChanged);
    connect(bottom, &QTabWidget::currentChanged, this, &DocumentPage::roomChanged);
    connect(&session_, &Session::historyChanged, this, &DocumentPage::roomChanged);
    panels_ = {makeToolsPanel(), figures, inspector_, new HistoryPanel(session_), bottom};
    connect(&session_, &Session::analysisFailed, this,
            [this](const QString& cause) { emit editor_->noticed("The analysis failed: " + cause); });
}

DocumentPage::~DocumentPage() {
    // Widgets get events while they are destroyed, and must still find the editor then.
    editor_->cancelDrag();
    blockSignals(true);
    editor_->blockSignals(true);
    session_.blockSignals(true);
    for (const QPointer<QWidget>& panel : panels_) delete panel;
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly)) delete child;
}

QWidget* DocumentPage::makeOverlayBar() {
    auto* bar = new QWidget;
    auto* flow = new FlowLayout(bar);
    flow->setContentsMargins(6, 4, 6, 4);
    flow->setSpacing(3);
    for (QAction* toggle : editor_->overlayToggles()) flow->addWidget(makeButton(toggle));
    for (QWidget* control : editor_->controls()) flow->addWidget(control);
    return bar;
}

QWidget* DocumentPage::makeToolsPanel() {
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(makeButtonRows(editor_->toolActions()));
    column->addWidget(makeButtonRows(editor_->buttonCommands(), editor_->toolControls()));
    leftTabs_ = withEditorPanels(new PalettePanel(*editor_, prefabs_), "Palette", EditorPanel::Area::Left);
    outline_ = makeOutlinePanel(*editor_, prefabs_);
    leftTabs_->addTab(outline_, "Outline");
    column->addWidget(leftTabs_, 1);
    return panel;
}

void DocumentPage::showProjectPanel(QWidget* panel, const std::filesystem::path& folder) {
    delete projectPanel_;
    projectPanel_ = panel;
    projectFolder_ = folder;
    if (panel) leftTabs_->addTab(panel, "Project");
}

QTabWidget* DocumentPage::withEditorPanels(QWidget* first, const QString& title, EditorPanel::Area area) {
    auto* tabs = new QTabWidget;

    tabs->addTab(first, title);
    for (const EditorPanel& panel : editor_->panels()) {
        if (panel.area == area) tabs->addTab(panel.widget, panel.title);
    }
    connect(editor_.get(), &Editor::panelRequested, tabs, [tabs](QWidget* panel) {
        if (tabs->indexOf(panel) >= 0) tabs->setCurrentWidget(panel);
    });
    connect(editor_.get(), &Editor::panelDismissed, tabs, [tabs](QWidget* panel) {
        if (tabs->currentWidget() == panel) tabs->setCurrentIndex(0);
    });
    return tabs;
}

void DocumentPage::showOutline() {
    leftTabs_->setCurrentWidget(outline_);
    outline_->setFocus();
}

bool DocumentPage::isBottomEmpty() const {
    return static_cast<const QTabWidget*>(panel(Dock::Alerts))->currentWidget() == alerts_ &&
           alerts_->rows().empty();
}

int DocumentPage::figuresHeight() const {
    return static_cast<const FiguresPanel*>(panel(Dock::Figures))->neededHeight();
}

bool DocumentPage::isMidEdit() const {
    return editor_->drag() || inspector_->isBeingTypedIn();
}

void DocumentPage::finishEditing() {
    editor_->finishDrag();
    setFocus();  // Leaving an inspector's line is what commits it.
}

void DocumentPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) emit left();
}

void DocumentPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return setFocus();
    QWidget::keyPressEvent(event);
}

}  // namespace slipway
