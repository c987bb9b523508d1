#include "widgets/planet/autopilot_bar.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

#include "core/planet/autopilot/proof_file.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"
#include "widgets/planet/planet_editor.h"

namespace slipway::planet {
namespace {

const ActionInfo watching{"Watch the autopilot", "Play its flight. A flight key takes the controls.",
                          Qt::Key_F9};
const ActionInfo saving{"Save the proof",
                        "Keep the winning flight beside the planet, so that a check only has to fly it."};
const ActionInfo searching{"Search harder",
                           "Give the autopilot up to half a minute, as \"slipway check --prove\" does."};

}  // namespace

AutopilotBar::AutopilotBar(PlanetEditor& editor, QAction* practice)
    : editor_(editor),
      sign_(new QToolButton),
      headline_(plainLabel()),
      remarkLabel_(plainLabel({}, "muted")) {
    sign_->setAccessibleName("Autopilot's sign");
    sign_->setIconSize({16, 16});
    sign_->setAttribute(Qt::WA_TransparentForMouseEvents);
    headline_->setAccessibleName("Autopilot's verdict");
    remarkLabel_->setAccessibleName("Autopilot's reason");
    remarkLabel_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 6, 3);
    row->setSpacing(6);
    row->addWidget(sign_);
    row->addWidget(headline_);
    row->addWidget(remarkLabel_, 1);
    search_ = addButton(*row, searching.text, searching.help, [this] { searchHarder(); });
    save_ = addButton(*row, saving.text, saving.help, [this] { saveProof(); });
    watch_ = addButton(*row, "Watch (F9)", watching.help, [this] { watch(); });
    QPushButton* takeUp =
        addButton(*row, practice->text(), practice->whatsThis(), [practice] { practice->trigger(); });
    for (const auto& [text, option] : {std::pair("Doors open", &ToolOptions::startsWithDoorsOpen),
                                       std::pair("Orb in tow", &ToolOptions::startsWithOrb)}) {
        auto* box = new QCheckBox(text);
        box->setToolTip("For a flight that starts from rest, with a click or with Shift+F5.");
        row->addWidget(box);
        box->hide();
        connect(box, &QCheckBox::toggled, this,
                [&isOn = editor.options.*option](bool isChecked) { isOn = isChecked; });
        connect(practice, &QAction::toggled, box, &QWidget::setVisible);
    }
    connect(practice, &QAction::toggled, takeUp, &QWidget::setHidden);
    connect(practice, &QAction::toggled, this, &AutopilotBar::showRemark);
    // The canvas keeps the keys, and the bar never makes the window wider.
    for (QAbstractButton* button : findChildren<QAbstractButton*>())
        button->setFocusPolicy(button == sign_ ? Qt::NoFocus : Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const Session* session = &editor.session();
    for (const auto signal : {&Session::reportChanged, &Session::checkedChanged, &Session::documentChanged})
        connect(session, signal, this, &AutopilotBar::refresh);
    connect(session, &Session::progressed, this, [this, session](const Progress& progress) {
        if (!session->isTrying() || session->trials() != Trials::Full || solution()) return;
        remark_ = QString("%1% of its effort is spent.").arg(qRound(100 * progress.fraction));
        showRemark();
    });
    connect(&editor.player(), &Player::trialChanged, this, [this] {
        isAwaited_ = false;
        setVisible(!editor_.isPlaying());
    });

    connect(session, &Session::documentChanged, this, [this] { isAwaited_ = false; });
    refresh();
}

std::vector<Cockpit::Command> AutopilotBar::commands() {
    return {{watching, [this] { watch(); }}, {saving, [this] { saveProof(); }}, {searching, [this] {
                                                                                     searchHarder();
                                                                                 }}};
}

const Solution* AutopilotBar::solution() const {
    return editor_.planetScene().currentSolution();
}

void AutopilotBar::refresh() {
    const Session& session = editor_.session();
    const Solution* known = solution();
    const bool isWorking = session.isAnalyzing() || session.isTrying();
    const bool isSearchingHarder = isWorking && !known && session.trials() == Trials::Full;
    // A drag asks at every step, and mostly nothing has changed.
    const Shown now{known ? known->headline() + known->reason : "", isWorking && !known, isSearchingHarder};
    if (std::exchange(shown_, now) == now) return;

    if (known && std::exchange(isAwaited_, false)) {
        QTimer::singleShot(0, this, [this] {
            if (!isCommandUnderWay()) watch();
        });
    }
    const bool isWon = known && known->isWon();
    const bool isLost = known && known->verdict == Solution::Verdict::Unwinnable;

    const QIcon sign = !known   ? icon("icons/fly", &ThemeColors::muted)
                       : isWon  ? icon("icons/check", &ThemeColors::good)
                       : isLost ? icon("icons/error", &ThemeColors::error)
                                : icon("icons/warning", &ThemeColors::warning);
    sign_->setIcon(sign);
    headline_->setText(known       ? toQt(known->headline())
                       : isWorking ? "The autopilot is flying…"
                                   : "Not flown");
    remark_ = known ? toQt(known->reason) : QString();

    search_->setText(isSearchingHarder ? "Stop" : searching.text);
    search_->setVisible(isSearchingHarder || (known && known->flight && !isWon));
    save_->setVisible(!search_->isVisibleTo(this));
    save_->setEnabled(isWon && known->proof != Solution::Proof::Saved);
    if (known) save_->setText(known->proof == Solution::Proof::OutOfDate ? "Update the proof" : saving.text);
    watch_->setEnabled(known && known->flight);
    showRemark();
}

void AutopilotBar::showRemark() {
    layout()->activate();
    remarkLabel_->setText(fontMetrics().elidedText(remark_, Qt::ElideRight, remarkLabel_->width()));
    remarkLabel_->setToolTip(plainTip(remark_));
    remarkLabel_->setAccessibleDescription(remark_);
}

void AutopilotBar::watch() {
    const Solution* known = solution();
    if (known && known->flight) return editor_.cockpit().watch(known->flight->replay());
    isAwaited_ = !known && (editor_.session().isAnalyzing() || editor_.session().isTrying());
    emit editor_.noticed(known        ? toQt(known->reason)
                         : isAwaited_ ? "The flight plays once the autopilot has it."
                                      : "The autopilot has no flight yet.");
}

void AutopilotBar::searchHarder() {
    Session& session = editor_.session();
    if (solution() && (solution()->isWon() || !solution()->flight))
        return emit editor_.noticed("There is nothing to search for. " + toQt(solution()->reason));
    const bool isAtIt = !solution() && session.trials() == Trials::Full;
    editor_.planetScene().isSolutionStale = true;
    session.checkAgain(isAtIt ? Trials::Brief : Trials::Full);
}

Task<> AutopilotBar::saveProof() {
    Session& session = editor_.session();
    if (!solution() || !solution()->isWon())
        co_return emit editor_.noticed("There is no winning flight to save.");
    if (session.path().empty())
        co_return emit editor_.noticed("Save the planet first. The proof goes beside it.");
    Replay proof = solution()->flight->replay();
    proof.planet = editor_.planet().title();
    const std::string text = textOf(proof);
    Output output = outputForProof(proofPathFor(session.path()), proof);
    if (const std::optional<WouldLoseWork> objection = session.outputs().objectionTo(output, text)) {
        const QString question = toQt(objection->what()) + " Replace it?";
        output.isForced = co_await confirm(saving.text, question, "Replace");
        if (!output.isForced) co_return;
    }
    try {
        session.outputs().write(output, text);
        emit editor_.noticed("Saved " + fromPath(output.path.filename()) +
                             (session.isModified() ? ". The planet is not saved yet." : ""));
        session.checkAgain();
    } catch (const std::exception&) {
        complainOfFailure("Cannot save the proof");
    }
}

}  // namespace slipway::planet
