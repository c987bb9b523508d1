#pragma once

#include <QAbstractTableModel>
#include <map>

#include "core/check/fleet_check.h"
#include "core/standards/waiver_checks.h"
#include "widgets/editor/kind_ui.h"

namespace slipway {

/// What the table keeps of a checked file. It is small, so that thousands fit in memory.
struct FleetEntry {
    /// An alert, without what it takes to draw or fix it.
    struct Fault {
        std::string rule;
        std::string element;
        QString message;
        bool isWaived;
        Severity severity;
        bool isFolded;
    };

    /// Any thread may make one.
    FleetEntry(const CheckedFile& file, KindUis kinds, double pixelRatio, Projects& projects);

    /// Of a design that is yet to be checked.
    explicit FleetEntry(std::filesystem::path file);

    /// True once its file, its proof or its project has changed.
    bool isOutdated(Projects& projects) const;

    std::filesystem::path path;
    std::map<std::filesystem::path, std::filesystem::file_time_type> modified;  ///< Of it and its proof.
    std::filesystem::path folder;
    std::weak_ptr<const Project> project;
    bool isStale = false;  ///< It is outdated, and not yet checked again.
    QString sortName;
    QString heading;
    std::string title;
    const Kind* kind = nullptr;
    Verdict verdict = Verdict::Passes;
    CheckTotals totals;
    std::size_t waived = 0;  ///< Of its alerts.
    QImage thumbnail;
    std::vector<Reading> figures;
    std::vector<Fault> faults;
    std::vector<WaiverUse> waivers;
};

/// A row for each design, with a column for each figure that is chosen. At first those are the key figures.
class FleetTable final : public QAbstractTableModel {
public:
    enum Column { Design, KindName, Standing, Errors, Warnings, FirstFigure };
    static constexpr int sortRole = Qt::UserRole;
    static constexpr QSize thumbnailSize{96, 44};

    FleetTable(std::filesystem::path folder, KindUis kinds);

    const std::vector<FleetEntry>& entries() const { return entries_; }

    /// Replaces the entry of the same path, which is listed.
    void put(FleetEntry entry);
    /// Lists those designs as not checked, unless they are listed already. Drops the entries of the files
    /// that are not among `all`, which is sorted.
    void list(const std::vector<std::filesystem::path>& designs,
              const std::vector<std::filesystem::path>& all);
    /// Dims the entries whose files have changed, and returns their paths.
    std::vector<std::filesystem::path> markOutdated(Projects& projects);
    void clear();

    /// Kinds share the column of a figure with one id.
    bool hasColumn(const Figure& figure) const {
        return std::ranges::count(figureColumns_, figure.id, &Figure::id) > 0;
    }
    /// The choice is remembered for the folder.
    void toggleColumn(const Figure& figure);
    using Entries = std::vector<const FleetEntry*>;
    /// False for a figure that none of them has.
    bool isUsedBy(const Entries& shown, int column) const;
    /// The ids of the figures of those columns.
    std::vector<std::string> figuresUsedBy(const Entries& shown) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Reading* figureAt(const FleetEntry& entry, int column) const;
    QString textAt(const FleetEntry& entry, int column) const;
    QString settingsKey() const;
    QVariant sortKeyAt(const FleetEntry& entry, int column) const;

    std::filesystem::path folder_;
    std::vector<const Figure*> figureColumns_;
    std::vector<FleetEntry> entries_;
    std::map<std::filesystem::path, int> rows_;
};

}  // namespace slipway
