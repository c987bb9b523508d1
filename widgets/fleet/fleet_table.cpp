#include "widgets/fleet/fleet_table.h"

#include <QSettings>

#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/base/text.h"
#include "core/system/files.h"
#include "widgets/controls/theme.h"
#include "widgets/controls/verdict_look.h"
#include "widgets/exchange/fleet_report.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

constexpr std::size_t mostFaultsKept = 100;

const QImage& blankThumbnail() {
    static const QImage blank = [] {
        QImage image(FleetTable::thumbnailSize, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        return image;
    }();
    return blank;
}

/// By verdict, then by errors, then by warnings.
qulonglong badnessOf(const FleetEntry& entry) {
    constexpr qulonglong pastAnyCount = 1U << 28U;
    return (static_cast<qulonglong>(entry.verdict) * pastAnyCount + entry.totals.errors) * pastAnyCount +
           entry.totals.warnings;
}

}  // namespace

FleetEntry::FleetEntry(std::filesystem::path file)
    : path(std::move(file)), isStale(true), heading(fromPath(path.filename())), thumbnail(blankThumbnail()) {}

FleetEntry::FleetEntry(const CheckedFile& file, KindUis kinds, double pixelRatio, Projects& projects)
    : path(file.path),
      modified{{path, lastWriteOf(path)}},
      folder(folderOf(path)),
      project(file.report.document ? file.report.document->project : projects.homeIn(folder).project),
      sortName(toQt(humanized(file.sortName()))),
      heading(headingOf(file)),
      kind(file.kind),
      verdict(file.verdict()) {
    totals.add(file);
    waived = static_cast<std::size_t>(std::ranges::count(file.alerts(), true, &Alert::waived));
    if (const Snapshot& design = file.report.document) {
        title = design->title();
        figures = file.report.study->readings(Figure::Listing::OnRequest);
        waivers = usesOfWaivers(*design, file.alerts());
        thumbnail =
            thumbnailOf(*uiOf(kinds, *design).makeScene(design), FleetTable::thumbnailSize, pixelRatio);
        if (kind->proofPath) modified.emplace(kind->proofPath(path), lastWriteOf(kind->proofPath(path)));
    } else {
        thumbnail = blankThumbnail();
    }
    for (const Alert& alert :
         std::span(file.alerts()).first(std::min(file.alerts().size(), mostFaultsKept))) {
        const QString line = alert.position ? QString(" (line %1)").arg(alert.position->line) : "";
        faults.push_back({alert.rule, alert.element, toQt(alert.message) + line, alert.waived, alert.severity,
                          alert.foldedUnder.has_value()});
    }
}

bool FleetEntry::isOutdated(Projects& projects) const {
    return project.lock() != projects.homeIn(folder).project ||
           std::ranges::any_of(modified,
                               [](const auto& file) { return lastWriteOf(file.first) != file.second; });
}

FleetTable::FleetTable(std::filesystem::path folder, KindUis kinds) : folder_(std::move(folder)) {
    std::vector<const Figure*> all;
    QStringList usual;
    for (const KindUi& ui : kinds) {
        for (const Figure& figure : ui.kind->figures()) {
            all.push_back(&figure);
            if (figure.listing == Figure::Listing::Key) usual.append(toQt(figure.id));
        }
    }
    for (const QString& chosen : QSettings().value(settingsKey(), usual).toStringList()) {
        const auto figure = std::ranges::find(all, chosen.toStdString(), &Figure::id);
        if (figure != all.end() && !hasColumn(**figure)) figureColumns_.push_back(*figure);
    }
}

QString FleetTable::settingsKey() const {
    return "columns/" + toQt(checksumOf(folder_.string()));
}

void FleetTable::put(FleetEntry entry) {
    const int row = rows_.at(entry.path);
    entries_[static_cast<std::size_t>(row)] = std::move(entry);
    emit dataChanged(index(row, 0), index(row, columnCount({}) - 1));
}

void FleetTable::list(const std::vector<std::filesystem::path>& designs,
                      const std::vector<std::filesystem::path>& all) {
    for (int row = rowCount({}); row-- > 0;) {
        if (std::ranges::binary_search(all, entries_[static_cast<std::size_t>(row)].path)) continue;
        beginRemoveRows({}, row, row);
        entries_.erase(entries_.begin() + row);
        endRemoveRows();
    }
    rows_.clear();
    for (const FleetEntry& entry : entries_) rows_.emplace(entry.path, rows_.size());

    std::vector<FleetEntry> added;
    for (const std::filesystem::path& path : designs) {
        if (rows_.emplace(path, rows_.size()).second) added.emplace_back(path);
    }
    if (added.empty()) return;
    beginInsertRows({}, rowCount({}), static_cast<int>(rows_.size()) - 1);
    std::ranges::move(added, std::back_inserter(entries_));
    endInsertRows();
}

std::vector<std::filesystem::path> FleetTable::markOutdated(Projects& projects) {
    std::vector<std::filesystem::path> paths;
    for (FleetEntry& entry : entries_) {
        entry.isStale = entry.isStale || entry.isOutdated(projects);
        if (entry.isStale) paths.push_back(entry.path);
    }
    if (!paths.empty()) emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    return paths;
}

void FleetTable::clear() {
    beginResetModel();
    entries_.clear();
    rows_.clear();
    endResetModel();
}

bool FleetTable::isUsedBy(const Entries& shown, int column) const {
    return column < FirstFigure || std::ranges::any_of(shown, [&](const FleetEntry* entry) {
               return figureAt(*entry, column) != nullptr;
           });
}

int FleetTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int FleetTable::columnCount(const QModelIndex& /*parent*/) const {
    return FirstFigure + static_cast<int>(figureColumns_.size());
}

QVariant FleetTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role == Qt::ToolTipRole && section >= FirstFigure)
        return plainTip(toQt(figureColumns_[static_cast<std::size_t>(section - FirstFigure)]->help));
    if (role == Qt::TextAlignmentRole)
        return (section >= Errors ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter).toInt();
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    if (section < FirstFigure)
        return QStringList{"Design", "Kind", "Verdict", "Errors", "Warnings"}.value(section);
    // On two lines, which leaves the width to the designs' names.
    QString label = toQt(figureColumns_[static_cast<std::size_t>(section - FirstFigure)]->label);
    return label.contains(' ') ? label.replace(label.lastIndexOf(' '), 1, '\n') : label;
}

void FleetTable::toggleColumn(const Figure& figure) {
    const auto place = std::ranges::find(figureColumns_, figure.id, &Figure::id);
    const int column = FirstFigure + static_cast<int>(place - figureColumns_.begin());
    if (place == figureColumns_.end()) {
        beginInsertColumns({}, column, column);
        figureColumns_.push_back(&figure);
        endInsertColumns();
    } else {
        beginRemoveColumns({}, column, column);
        figureColumns_.erase(place);
        endRemoveColumns();
    }
    QStringList chosen;
    for (const Figure* each : figureColumns_) chosen.append(toQt(each->id));
    QSettings().setValue(settingsKey(), chosen);
}

std::vector<std::string> FleetTable::figuresUsedBy(const Entries& shown) const {
    std::vector<std::string> ids;
    for (std::size_t i = 0; i < figureColumns_.size(); ++i) {
        if (isUsedBy(shown, FirstFigure + static_cast<int>(i))) ids.emplace_back(figureColumns_[i]->id);
    }
    return ids;
}

const Reading* FleetTable::figureAt(const FleetEntry& entry, int column) const {
    const auto found =
        std::ranges::find(entry.figures, figureColumns_[static_cast<std::size_t>(column - FirstFigure)]->id,
                          [](const Reading& reading) { return reading.figure->id; });
    return found == entry.figures.end() ? nullptr : &*found;
}

QString FleetTable::textAt(const FleetEntry& entry, int column) const {
    switch (column) {
        case Design: {
            const QString place = fromPath(entry.path.lexically_relative(folder_));
            return place == entry.heading ? place : entry.heading + QChar::LineSeparator + place;
        }
        case KindName: return entry.sortName;
        case Standing:
            if (entry.isStale || entry.totals.notChecked > 0) return "Not checked";
            return toQt(humanized(nameOf(entry.verdict))) +
                   (entry.waived > 0
                        ? QString("%1%2 waived").arg(QChar(QChar::LineSeparator)).arg(entry.waived)
                        : "");
        case Errors: return entry.totals.errors > 0 ? QString::number(entry.totals.errors) : "";
        case Warnings: return entry.totals.warnings > 0 ? QString::number(entry.totals.warnings) : "";
        default: return figureAt(entry, column) ? toQt(figureAt(entry, column)->text()) : "";
    }
}

/// None where a kind has no such figure.
QVariant FleetTable::sortKeyAt(const FleetEntry& entry, int column) const {
    switch (column) {
        case Design:
        case KindName: return textAt(entry, column).toCaseFolded();
        case Standing: return badnessOf(entry);
        case Errors: return static_cast<int>(entry.totals.errors);
        case Warnings: return static_cast<int>(entry.totals.warnings);
        default: break;
    }
    const Reading* reading = figureAt(entry, column);
    if (!reading) return {};
    return reading->size() ? QVariant(*reading->size()) : QVariant(toQt(reading->words()));
}

QVariant FleetTable::data(const QModelIndex& index, int role) const {
    const FleetEntry& entry = entries_[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    if (role == Qt::DisplayRole) return textAt(entry, column);
    if (role == sortRole) return sortKeyAt(entry, column);
    if (role == Qt::DecorationRole && column == Design) return entry.thumbnail;
    if (role == Qt::DecorationRole && column == Standing && entry.isStale)
        return icon("icons/question", &ThemeColors::muted);
    if (role == Qt::ForegroundRole && entry.isStale) return themeColors().muted;
    if (role == Qt::DecorationRole && column == Standing) return iconOf(entry.verdict);
    if (role == Qt::ForegroundRole && column == Standing) return themeColors().*colorOf(entry.verdict);
    if (role == Qt::TextAlignmentRole && column >= Errors) return Qt::AlignCenter;
    return {};
}

}  // namespace slipway
