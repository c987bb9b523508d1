#include "widgets/exchange/fleet_report.h"

#include <QBuffer>
#include <QDate>
#include <QGuiApplication>
#include <QPdfWriter>
#include <QTextDocument>

#include "core/base/expect.h"
#include "core/base/printable.h"
#include "core/base/text.h"
#include "core/check/waiver_checks.h"
#include "core/document/requirements.h"
#include "core/document/waivers.h"
#include "core/results/results.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

constexpr int printedWidth = 620;        // Of a picture on A4, at 96 dots an inch.
constexpr std::size_t rowsOnPaper = 10;  // Qt would break a longer table in the middle of a row.
constexpr QSizeF chartSize(800, 150);
constexpr QSize thumbnailSize(88, 44);

// Qt lays out the PDF, and knows only tables and a little CSS. A browser gets more on top.
constexpr const char* sharedStyle = R"(
    body { font-family: sans-serif; color: #23272e; }
    h1, h2, h3, p { margin-top: 10px; margin-bottom: 4px; }
    h2, .more { page-break-before: always; }
    table { border-collapse: collapse; }
    th { color: #676c75; font-weight: normal; text-align: left; }
    th, td { padding: 3px 6px; border-bottom: 1px solid #e3e0d8; vertical-align: top; }
    td.joined { border-bottom: 0px none; padding-bottom: 0px; }
    a { color: #23272e; font-weight: bold; text-decoration: none; }
    .muted, .waived { color: #676c75; }
    .passes { color: #1c7a54; font-weight: bold; }
    .warns, .warning { color: #a86400; font-weight: bold; }
    .fails, .refused, .error { color: #c22f2f; font-weight: bold; }
)";
constexpr const char* browserStyle = R"(
    body { max-width: 1000px; margin: 2em auto; padding: 0 1em; font: 15px/1.45 system-ui, sans-serif; overflow-wrap: break-word; }
    h2 { margin-top: 2.5em; padding-top: 1em; border-top: 3px solid #23272e; }
    h3 { margin-top: 1.2em; }
    th, td { padding: 6px 10px 6px 0; }
    img { border-radius: 5px; vertical-align: top; }
    p img { width: 100%; height: auto; }
    a:hover { text-decoration: underline; }
)";

QString html(std::string_view text) {
    return toQt(printable(text)).toHtmlEscaped();
}

QString span(std::string_view style, const QString& content) {
    return QString("<span class='%1'>%2</span>").arg(toQt(style), content);
}

QString row(const QStringList& cells, const char* tag = "td") {
    return QString("<tr><%1>%2</%1></tr>\n").arg(tag, cells.join(QString("</%1><%1>").arg(tag)));
}

/// A sentence would be cramped in one column, so `worst` runs under all but the first.
QString summaryRow(const QStringList& cells, const Alert* worst) {
    if (!worst) return row(cells);
    return QString(
               "<tr><td rowspan='2'>%1</td><td class='joined'>%2</td></tr><tr><td "
               "colspan='%3'>%4</td></tr>\n")
        .arg(cells.first(), cells.mid(1).join("</td><td class='joined'>"), QString::number(cells.size() - 1),
             html(worst->firstSentence()) + ' ' + span("muted", html(worst->rule)));
}

QString table(const QStringList& headings, const QString& rows) {
    return "<table width='100%'>" + (headings.isEmpty() ? "" : "<thead>" + row(headings, "th") + "</thead>") +
           rows + "</table>\n";
}

QString imageTag(const QImage& image, const QString& description, int width) {
    return QString("<img alt=\"%1\" width='%2' height='%3' src='data:image/png;base64,%4'>")
        .arg(description.toHtmlEscaped(), QString::number(width),
             QString::number(width * image.height() / image.width()), encoded(image).toBase64());
}

QString figureTag(const QImage& image, const QString& caption) {
    return "<p>" + imageTag(image, caption, printedWidth) + "<br>" + span("muted", caption.toHtmlEscaped()) +
           "</p>\n";
}

QString verdictOf(const CheckedFile& file) {
    return span(nameOf(file.verdict()), html(humanized(nameOf(file.verdict()))));
}

QString alertsOf(const CheckedFile& file) {
    const Alerts& alerts = file.alerts();
    if (alerts.empty()) return "<h3>Alerts</h3><p>None.</p>\n";
    QString rows;
    for (std::size_t i = 0; i < std::min(alerts.size(), PictureOptions::mostAlerts); ++i) {
        const Alert& alert = alerts[i];
        const std::string_view standing = standingOf(alert);
        QString more =
            html(alert.rule) + (alert.position ? QString(" · line %1").arg(alert.position->line) : "");
        if (alert.waived) more += " · Reason: " + html(waiverOf(*file.report.document, alert)->reason);
        if (alert.foldedUnder) {
            more += QString(" · Follows from %1").arg(*alert.foldedUnder + 1);
        } else if (!alert.waived && !alert.fixes.empty()) {
            more += " · Fix: " + html(alert.fixes.front().title);
        }
        rows += row({"<nobr>" + span(standing, QString("%1. %2").arg(i + 1).arg(toQt(humanized(standing)))) +
                         "</nobr>",
                     html(alert.message) + "<br>" + span("muted", more)});
    }
    if (alerts.size() > PictureOptions::mostAlerts)
        rows += row({"", QString("%1 more are not listed.").arg(alerts.size() - PictureOptions::mostAlerts)});
    return "<h3>Alerts</h3>" + table({}, rows);
}

/// A rule may hold a design to less than its figure says, as a dive does.
Reading readingForVerdict(const Report& report, const Figure& figure) {
    Reading reading = report.study->read(figure);
    const auto missed = std::ranges::find(*report.alerts, figure.id, &Alert::figure);
    if (missed != report.alerts->end() && report.document->limitOn(figure).admits(reading.size()))
        reading.value = missed->number;
    return reading;
}

QString wordsFor(const Limit& limit, const Figure& figure) {
    if (figure.form == Figure::Form::YesOrNo) return limit.admits(0) ? "either" : "yes";
    const auto spell = [&](double number) {
        return html(withUnit(decimal(figure.unit.toShown(number), 6), figure.unit.shownName));
    };
    QStringList ends;
    if (limit.least) ends.append("at least " + spell(*limit.least));
    if (limit.most) ends.append("at most " + spell(*limit.most));
    return ends.join(", ");
}

QString requirementsOf(const Report& report) {
    QString rows;
    for (const Figure* figure : requirableFigures(report.document->kind())) {
        const Limit limit = report.document->limitOn(*figure);
        if (!limit.isSet()) continue;
        const Reading reading = readingForVerdict(report, *figure);
        const Unit unit = figure->unit;
        const double required = unit.toShown(limit.least ? *limit.least : *limit.most);
        const double achieved = unit.toShown(reading.size().value_or(0));
        const char* miss = !reading.size() && findNotChecked(*report.alerts) ? "Not checked" : "Missed";
        rows +=
            row({html(figure->label), wordsFor(limit, *figure),
                 html(reading.size() && reading.words().empty()
                          ? withUnit(decimalBeside(achieved, required, achieved < 10 ? 2 : 1), unit.shownName)
                          : reading.text()),
                 limit.admits(reading.size()) ? span("passes", "Met") : span("fails", miss)});
    }
    return rows.isEmpty() ? ""
                          : "<h3>Requirements</h3>" + table({"Figure", "Required", "Achieved", ""}, rows);
}

QString tagsOf(const ReportTable& contents) {
    const auto escaped = [](const std::vector<std::string>& cells) {
        QStringList list;
        for (const std::string& cell : cells) list.append(html(cell));
        return list;
    };
    QString rows;
    for (const std::vector<std::string>& cells : contents.rows) rows += row(escaped(cells));
    return "<h3>" + html(contents.title) + "</h3>" +
           (rows.isEmpty() ? "" : table(escaped(contents.headings), rows)) + "<p>" +
           span("muted", html(contents.note)) + "</p>\n";
}

/// In two columns.
QString figuresOf(const Report& report) {
    const std::vector<Reading> figures = report.study->readings();
    const std::size_t half = (figures.size() + 1) / 2;
    const auto cellsOf = [&](std::size_t i) {
        return i < figures.size()
                   ? QStringList{span("muted", html(figures[i].figure->label)), html(figures[i].text())}
                   : QStringList{"", ""};
    };
    QString rows;
    for (std::size_t i = 0; i < half; ++i) rows += row(cellsOf(i) + cellsOf(half + i));
    return "<h3>Figures</h3>" + table({}, rows);
}

}  // namespace

QString headingOf(const CheckedFile& file) {
    const QString title = file.report.document ? toQt(file.report.document->title()).simplified() : QString();
    return title.isEmpty() ? fromPath(file.path.filename()) : title;
}

FleetReport::FleetReport(KindUis kinds, QString title, const Standard& standard)
    : kinds_(kinds), title_(std::move(title)), standard_(standard) {}

QString FleetReport::picturesOf(const CheckedFile& file, const Job& job) const {
    const KindUi& ui = uiOf(kinds_, *file.report.document);
    std::vector<QImage> images;
    const std::unique_ptr<Scene> scene = ui.makeScene(file.report.document);
    scene->showStudy(file.report.study);
    scene->isOnPaper = true;
    for (const ReportPicture& picture : ui.reportPictures) {
        scene->showOnly(picture.overlays);
        const std::span<const Alert> numbered = images.empty() ? file.alerts() : std::span<const Alert>();
        images.push_back(Picture(*scene, numbered).image(PictureOptions().width));
    }
    QString tags = figureTag(images.front(), ui.reportPictures.front().caption) + alertsOf(file) +
                   requirementsOf(file.report) + figuresOf(file.report);
    if (images.size() > 1)
        tags += "<h3 class='more'>" + html(headingOf(file).toStdString()) + ", in detail</h3>";
    for (std::size_t i = 1; i < images.size(); ++i)
        tags += figureTag(images[i], ui.reportPictures[i].caption);
    if (const std::optional<ReportTable> contents = ui.table ? ui.table(file.report) : std::nullopt)
        tags += tagsOf(*contents);
    if (const std::optional<Chart> chart = ui.chart ? ui.chart(file.report, {job.stop}) : std::nullopt) {
        tags += figureTag(imageOf(chartSize, PictureOptions().width,
                                  [&](QPainter& painter) { chart->paint(painter, chartSize); }),
                          chart->caption);
    }
    return tags;
}

void FleetReport::add(const CheckedFile& file, const Job& job) {
    totals_.add(file);
    const Snapshot& design = file.report.document;
    const QString heading = html(headingOf(file).toStdString());
    const QString anchor = QString("design-%1").arg(totals_.files);
    const QString source =
        (file.sortName().empty() ? "" : html(humanized(file.sortName())) + " · ") + html(file.path.string());

    QStringList figures;
    for (const Reading& reading :
         design ? file.report.study->readings(Figure::Listing::Key) : std::vector<Reading>())
        figures.append("<nobr>" + span("muted", html(reading.figure->label)) + ' ' + html(reading.text()) +
                       "</nobr>");
    QStringList counts{verdictOf(file)};
    for (const Severity severity : {Severity::Error, Severity::Warning}) {
        if (const std::size_t count = countAlerts(file.alerts(), severity))
            counts.append("<nobr>" + html(countOf(count, nameOf(severity))) + "</nobr>");
    }
    const std::unique_ptr<Scene> scene = design ? uiOf(kinds_, *design).makeScene(design) : nullptr;
    if (scene) scene->isOnPaper = true;
    const QString thumbnail =
        scene ? imageTag(thumbnailOf(*scene, thumbnailSize, 2), "", thumbnailSize.width()) : "";
    const QString summary = summaryRow(
        {thumbnail, QString("<a href='#%1'>%2</a><br>").arg(anchor, heading) + span("muted", source),
         counts.join("<br>"), figures.join("<br>")},
        file.worstAlert());

    QString section = QString("<h2 id='%1'>%2</h2>\n<p>%3 %4</p>\n")
                          .arg(anchor, heading, verdictOf(file), span("muted", " · " + source));
    if (design && !design->blurb().empty()) section += "<p>" + html(design->blurb()) + "</p>\n";
    section += design ? picturesOf(file, job) : alertsOf(file);
    entries_.emplace(file.verdict(), Entry{summary, section});
}

QString FleetReport::page(const QString& moreStyle, std::size_t rowsInTable) const {
    QString summary;
    for (auto next = entries_.begin(); next != entries_.end();) {
        QString rows;
        for (std::size_t i = 0; i < rowsInTable && next != entries_.end(); ++i) rows += (next++)->second.row;
        if (!summary.isEmpty()) summary += "<h2>Summary, continued</h2>";
        summary += table({"", "Design", "Verdict", "Key figures"}, rows);
    }
    QString details;
    for (const auto& [verdict, entry] : entries_) details += entry.section;
    const QString title = html(title_.toStdString());
    const QString standard = standard_.text().empty() ? "" : " · Required: " + html(standard_.text());
    return "<!DOCTYPE html>\n<html lang='en'><head><meta charset='utf-8'><meta name='viewport' "
           "content='width=device-width'><title>" +
           title + "</title><style>" + sharedStyle + moreStyle + "</style></head><body>\n<h1>" + title +
           "</h1>\n<p>" + html(totals_.text(standard_)) +
           span("muted",
                standard + " · Checked by Slipway on " + QDate::currentDate().toString(Qt::ISODate)) +
           "</p>\n" + summary + details + "</body></html>\n";
}

std::string FleetReport::bytesFor(const std::filesystem::path& path) const {
    if (!hasEnding(path.string(), ".pdf")) return page(browserStyle, entries_.size()).toStdString();
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageSize(QPageSize::A4);
    writer.setPageMargins({});
    writer.setTitle(title_);
    writer.setCreator("Slipway");
    QTextDocument document;
    document.setDefaultFont(QFont(QGuiApplication::font().family(), 8));
    document.setHtml(page({}, rowsOnPaper));
    document.print(&writer);
    return buffer.data().toStdString();
}

}  // namespace slipway
