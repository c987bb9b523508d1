#include "widgets/shell/status_line.h"

#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "core/base/text.h"
#include "widgets/controls/theme.h"

namespace slipway {

StatusLine::StatusLine()
    : hint_(plainLabel()),
      unsafe_(plainLabel("Not safe from a crash: save your work", "alarm")),
      progressText_(plainLabel({}, "muted")),
      progress_(new QProgressBar),
      place_(plainLabel({}, "muted")) {
    cancel_ = makeButton(makeAction(this, {"Cancel", "Stop this analysis. The next edit starts another."},
                                    [this] { page_->session().cancelAnalysis(); }));
    unchecked_ = makeButton(makeAction(this, {"Not checked", "Check the design again."}, [this] {
        if (!page_->session().isAnalyzing()) page_->session().checkAgain();
    }));
    unchecked_->defaultAction()->setIcon(icon("icons/question", &ThemeColors::warning));
    unchecked_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unchecked_->setIconSize({14, 14});
    const auto makeCount = [this](const char* name) {
        QToolButton* button =
            makeButton(makeAction(this, {name, "Show the alerts."}, [this] { emit alertsRequested(); }));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({14, 14});
        return button;
    };
    errors_ = makeCount("Errors");
    warnings_ = makeCount("Warnings");

    setSizeGripEnabled(false);
    hint_->setAccessibleName("Hint");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setIndent(6);
    progress_->setFixedSize(110, 6);
    progress_->setTextVisible(false);
    place_->setMinimumWidth(130);
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    addPermanentWidget(hint_, 1);
    addPermanentWidget(unsafe_);
    unsafe_->setAccessibleName("Recovery");
    unsafe_->hide();
    for (QWidget* widget : std::initializer_list<QWidget*>{progressText_, progress_, cancel_, place_,
                                                           unchecked_, errors_, warnings_})
        addPermanentWidget(widget);

    patience_.setSingleShot(true);
    patience_.setInterval(500);
    connect(&patience_, &QTimer::timeout, this, [this] { showProgress(true); });
}

void StatusLine::follow(DocumentPage* page, const QString& hint) {
    hintWithoutPage_ = hint;
    page_ = page;
    connections_ = std::make_unique<QObject>();
    for (QWidget* widget : std::initializer_list<QWidget*>{place_, unchecked_, errors_, warnings_})
        widget->setVisible(page != nullptr);
    refreshHint();
    refreshAnalyzing();
    if (!page) return;
    const Session* session = &page->session();
    connect(&page->editor(), &Editor::hintChanged, connections_.get(), [this] { refreshHint(); });
    connect(&page->canvas(), &Canvas::cameraChanged, connections_.get(), [this] { refreshHint(); });
    connect(session, &Session::alertsChanged, connections_.get(), [this] { refreshCounts(); });
    connect(session, &Session::checkedChanged, connections_.get(), [this] { refreshCounts(); });
    connect(session, &Session::analyzingChanged, connections_.get(), [this] { refreshAnalyzing(); });
    connect(session, &Session::documentChanged, connections_.get(), [this] { refreshAnalyzing(); });
    connect(session, &Session::progressed, connections_.get(), [this](const Progress& progress) {
        progressText_->setText(toQt(progress.text));
        progress_->setRange(0, 100);
        progress_->setValue(qRound(100 * progress.fraction));
    });
    refreshCounts();
}

void StatusLine::showRecoveryProblem(const QString& cause) {
    unsafe_->setToolTip(plainTip("Slipway cannot keep a copy of your unsaved work. " + cause));
    unsafe_->setVisible(!cause.isEmpty());
}

void StatusLine::resizeEvent(QResizeEvent* event) {
    QStatusBar::resizeEvent(event);
    refreshHint();
}

void StatusLine::refreshHint() {
    const QString hint = page_ ? page_->editor().hint() : hintWithoutPage_;
    hint_->setText(hint);
    hint_->setToolTip(plainTip(hint));
    if (!page_) return;
    const Editor& editor = page_->editor();
    const QString zoom =
        QString("%1%").arg(toQt(decimal(100 * page_->canvas().camera().zoom / Camera::actualSize, 0)));
    place_->setText(editor.pointer() ? editor.nameOfPoint(editor.pointer()->at) + "  ·  " + zoom : zoom);
}

void StatusLine::refreshCounts() {
    const Session& session = page_->session();
    unchecked_->defaultAction()->setText(session.isAnalyzing() ? "Checking…" : "Not checked");
    unchecked_->setVisible(!session.isChecked());
    errors_->setVisible(session.isChecked());
    warnings_->setVisible(session.isChecked());
    const auto show = [this](QToolButton* button, Severity severity, QColor ThemeColors::*color) {
        const std::size_t count = countAlerts(page_->session().alerts(), severity);
        button->defaultAction()->setText(toQt(countOf(count, nameOf(severity))));
        button->defaultAction()->setIcon(
            icon("icons/" + toQt(nameOf(severity)), count > 0 ? color : &ThemeColors::muted));
    };
    show(errors_, Severity::Error, &ThemeColors::error);
    show(warnings_, Severity::Warning, &ThemeColors::warning);
}

void StatusLine::refreshAnalyzing() {
    showProgress(false);
    progressText_->setText("Analyzing");
    progress_->setRange(0, 0);
    if (page_ && page_->session().isAnalyzing()) {
        patience_.start();
    } else {
        patience_.stop();
    }
}

void StatusLine::showProgress(bool isShown) {
    for (QWidget* widget : std::initializer_list<QWidget*>{progressText_, progress_, cancel_})
        widget->setVisible(isShown);
}

}  // namespace slipway
