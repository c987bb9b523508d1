#include "widgets/panels/figures_panel.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLocale>
#include <QStyle>

#include "core/base/text.h"
#include "core/geometry/vec2.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

/// Characters. Words that are longer get a line of their own.
constexpr std::size_t longestInline = 16;

QString spell(double value, int decimals) {
    return QLocale(QLocale::English)
        .toString(rounded(value, decimals), 'f', decimals)
        .replace(',', QChar(0x202f))
        .replace('-', QChar(0x2212));
}

QString valueOf(const Reading& reading, bool isAnalyzing) {
    if (!reading.words().empty()) return toQt(reading.words());
    if (!reading.size()) return !reading.value.isPending ? "–" : isAnalyzing ? "…" : "not checked";
    return toQt(
        withUnit(spell(*reading.shownNumber(), reading.figure->decimals).toStdString(), reading.shownUnit()));
}

void setRole(QLabel& label, const QString& role) {
    if (label.property("role") == role) return;
    label.setProperty("role", role);
    label.style()->polish(&label);
}

void showChange(QLabel& label, const Reading& now, const std::vector<Reading>& before) {
    const Figure& figure = *now.figure;
    const auto then = std::ranges::find(before, &figure, &Reading::figure);
    const bool isKnown =
        figure.form == Figure::Form::Number && now.size() && then != before.end() && then->size();
    const double change = isKnown ? rounded(*now.shownNumber(), figure.decimals) -
                                        rounded(*then->shownNumber(), figure.decimals)
                                  : 0;
    label.setText(change == 0 ? "" : (change > 0 ? "+" : "") + spell(change, figure.decimals));
    const bool isBetter = (change > 0) == (figure.better == Figure::Better::Higher);
    const QString role = figure.better == Figure::Better::Neither ? "muted" : isBetter ? "good" : "error";
    if (change != 0) setRole(label, role);
}

/// "≤ 9", in the unit that the figure is shown in.
QString spellLimit(const Figure& figure, const Limit& limit) {
    if (figure.form == Figure::Form::YesOrNo) return limit.least > 0 ? "needed" : "";
    const auto shown = [&](double bound) { return toQt(decimal(figure.unit.toShown(bound), 3)); };
    if (limit.least && limit.most) return shown(*limit.least) + " to " + shown(*limit.most);
    return limit.least ? "≥ " + shown(*limit.least) : limit.most ? "≤ " + shown(*limit.most) : "";
}

}  // namespace

FiguresPanel::FiguresPanel(Session& session) : session_(session) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&session, &Session::reportChanged, this, &FiguresPanel::refresh);
    connect(&session, &Session::historyChanged, this, &FiguresPanel::refresh);
    connect(&session, &Session::checkedChanged, this, &FiguresPanel::refresh);
}

QString FiguresPanel::textOf(const QString& label) const {
    const auto row = std::ranges::find(rows_, label, &Row::label);
    return row == rows_.end() ? QString() : (row->value->text() + ' ' + row->change->text()).trimmed();
}

void FiguresPanel::refresh() {
    if (!session_.report().study) return;
    const Document& design = *session_.document();
    std::vector<Reading> readings;
    for (const Figure& figure : session_.report().study->figures()) {
        if (figure.listing != Figure::Listing::OnRequest || design.limitOn(figure).isSet())
            readings.push_back(session_.report().study->read(figure));
    }
    const bool isWorking = session_.isAnalyzing() || session_.isTrying();
    // A figure that is on its way keeps its last value, dimmed, so that the panel holds still in a drag.
    for (Reading& reading : readings) {
        const auto last = std::ranges::find(shown_, reading.figure, &Reading::figure);
        if (!reading.value.isPending || !isWorking || last == shown_.end()) continue;
        reading = *last;
        reading.value.isPending = true;
    }
    shown_ = readings;
    QStringList shape;
    for (const Reading& reading : readings)
        shape.append(toQt(reading.figure->label) + (reading.words().size() > longestInline ? "\n" : ""));
    const bool isReshaped = std::exchange(shape_, shape) != shape;
    if (isReshaped) rebuild(readings);

    const std::vector<Reading> before = session_.figuresBefore();
    for (std::size_t i = 0; i < readings.size(); ++i) {
        rows_[i].value->setText(valueOf(readings[i], isWorking));
        rows_[i].value->setToolTip(
            plainTip(toQt(readings[i].figure->help) + ' ' + toQt(readings[i].value.detail)));
        const bool isStale = readings[i].value.isPending || session_.isStudyStale();
        rows_[i].value->setEnabled(!isStale);
        showChange(*rows_[i].change, readings[i], session_.isStudyStale() ? std::vector<Reading>() : before);
        const Limit limit = design.limitOn(*readings[i].figure);
        // What has no value misses only what is required, and no usual limit.
        const Limit required =
            design.ownLimit(*readings[i].figure).tightenedBy(design.standardOn(*readings[i].figure));
        const bool isMissed = !isStale && !readings[i].meets(readings[i].size() ? limit : required);
        rows_[i].limit->setToolTip(design.standardOn(*readings[i].figure).isSet()
                                       ? "What the design and its project require"
                                       : "What the design requires");
        rows_[i].limit->setText((isMissed ? "✗ " : "") + spellLimit(*readings[i].figure, limit));
        setRole(*rows_[i].limit, isMissed ? "missed" : "muted");
        setRole(*rows_[i].value, isMissed ? "missed" : "");
    }
    if (isReshaped) emit reshaped();
}

QString FiguresPanel::requirementOf(const QString& label) const {
    return findExpected(rows_, label, &Row::label).limit->text();
}

void FiguresPanel::rebuild(const std::vector<Reading>& readings) {
    rows_.clear();
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(8, 0, 6, 4);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(2, 30);
    grid->setHorizontalSpacing(5);
    std::string_view group;
    for (const Reading& reading : readings) {
        if (std::exchange(group, reading.figure->group) != reading.figure->group) {
            QLabel* heading = plainLabel(toQt(group), "heading");
            heading->setContentsMargins(0, rows_.empty() ? 0 : 4, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        }
        const Row& row =
            rows_.emplace_back(Row{toQt(reading.figure->label), plainLabel(), plainLabel(), plainLabel()});
        QLabel* name = plainLabel(row.label, "muted");
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        name->setToolTip(plainTip(toQt(reading.figure->help)));
        row.value->setAccessibleName(row.label);
        row.change->setToolTip("The change that the last edit or undo made");
        const int line = grid->rowCount();
        // They share a cell, so that a long value cuts no other row's name short.
        auto* nameAndValue = new QHBoxLayout;
        nameAndValue->addWidget(name, 1);
        grid->addLayout(nameAndValue, line, 0);
        grid->addWidget(row.limit, line, 1);
        grid->addWidget(row.change, line, 2, Qt::AlignRight);
        row.value->setWordWrap(reading.words().size() > longestInline);
        if (row.value->wordWrap()) {
            grid->addWidget(row.value, line + 1, 0, 1, 3);
        } else {
            nameAndValue->addWidget(row.value);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
}

}  // namespace slipway
