#pragma once

#include "core/check/fleet_check.h"
#include "widgets/editor/kind_ui.h"

namespace slipway {

/// A summary table and then a section for each design, as one HTML file or a PDF.
class FleetReport {
public:
    FleetReport(KindUis kinds, QString title, const Standard& standard);

    /// Any thread may call it.
    void add(const CheckedFile& file, const Job& job = {});

    /// As a PDF if the name ends so.
    std::string bytesFor(const std::filesystem::path& path) const;

private:
    QString picturesOf(const CheckedFile& file, const Job& job) const;
    QString page(const QString& moreStyle, std::size_t rowsInTable) const;

    KindUis kinds_;
    QString title_;
    Standard standard_;
    CheckTotals totals_;

    struct Entry {
        QString row;  ///< Of the summary.
        QString section;
    };
    std::multimap<Verdict, Entry, std::greater<>> entries_;  ///< The worst first.
};

/// What a design is called in a list: its title, or else its file's name.
QString headingOf(const CheckedFile& file);

}  // namespace slipway
