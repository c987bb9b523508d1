#include "widgets/panels/figures_panel.h"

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

QString valueOf(const Figure& figure, bool isAnalyzing) {
    if (!figure.words.empty()) return toQt(figure.words);
    if (!figure.value) return !figure.isPending ? "–" : isAnalyzing ? "…" : "not checked";
    return toQt(withUnit(spell(*figure.value, figure.decimals).toStdString(), figure.unit));
}

void showChange(QLabel& label, const Figure& now, const std::vector<Figure>& before) {
    const auto then = std::ranges::find(before, now.label, &Figure::label);
    const bool isKnown = now.value && then != before.end() && then->value;
    const double change =
        isKnown ? rounded(*now.value, now.decimals) - rounded(*then->value, now.decimals) : 0;
    label.setText(change == 0 ? "" : (change > 0 ? "+" : "") + spell(change, now.decimals));
    const bool isBetter = (change > 0) == (now.better == Figure::Better::Higher);
    const QString role = now.better == Figure::Better::Neither ? "muted" : isBetter ? "good" : "error";
    if (change == 0 || label.property("role") == role) return;
    label.setProperty("role", role);
    label.style()->polish(&label);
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
    std::vector<Figure> figures = session_.report().study->figures();
    // A figure that is on its way keeps its last value, dimmed, so that the panel holds still in a drag.
    for (Figure& figure : figures) {
        const auto last = std::ranges::find(shown_, figure.label, &Figure::label);
        if (!figure.isPending || !session_.isAnalyzing() || last == shown_.end()) continue;
        figure = *last;
        figure.isPending = true;
    }
    shown_ = figures;
    QStringList shape;
    for (const Figure& figure : figures)
        shape.append(toQt(figure.label) + (figure.words.size() > longestInline ? "\n" : ""));
    if (std::exchange(shape_, shape) != shape) rebuild(figures);

    const std::vector<Figure> before = session_.figuresBefore();
    for (std::size_t i = 0; i < figures.size(); ++i) {
        rows_[i].value->setText(valueOf(figures[i], session_.isAnalyzing()));
        const bool isStale = figures[i].isPending || session_.isStudyStale();
        rows_[i].value->setEnabled(!isStale);
        showChange(*rows_[i].change, figures[i], session_.isStudyStale() ? std::vector<Figure>() : before);
    }
}

void FiguresPanel::rebuild(const std::vector<Figure>& figures) {
    rows_.clear();
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(8, 0, 6, 4);
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(2, 40);
    std::string group;
    for (const Figure& figure : figures) {
        if (std::exchange(group, figure.group) != figure.group) {
            QLabel* heading = plainLabel(toQt(group), "heading");
            heading->setContentsMargins(0, rows_.empty() ? 0 : 4, 0, 0);
            grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        }
        const Row& row = rows_.emplace_back(Row{toQt(figure.label), plainLabel(), plainLabel()});
        QLabel* name = plainLabel(row.label, "muted");
        name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        for (QLabel* label : {name, row.value}) label->setToolTip(plainTip(toQt(figure.help)));
        row.value->setAccessibleName(row.label);
        row.change->setToolTip("The change that the last edit made");
        const int line = grid->rowCount();
        grid->addWidget(name, line, 0);
        grid->addWidget(row.change, line, 2, Qt::AlignRight);
        row.value->setWordWrap(figure.words.size() > longestInline);
        if (row.value->wordWrap()) {
            grid->addWidget(row.value, line + 1, 0, 1, 3);
        } else {
            grid->addWidget(row.value, line, 1, Qt::AlignRight);
        }
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
}

}  // namespace slipway
