#include "widgets/fleet/saving_results.h"

#include <QFileInfo>

#include "core/check/results.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/dialogs.h"
#include "widgets/exchange/fleet_report.h"

namespace slipway {

namespace {

using MakeBytes = std::function<std::string(const std::filesystem::path&, const Job&)>;

QString saveFindings(const SaveQuestion& question, const OutputGuard& guard, const MakeBytes& make) {
    const std::optional<Output> output = askWhereToSave(question, guard);
    const bool isDone =
        output && attempt("Cannot write " + fromPath(output->path.filename()), [&] {
            std::string bytes;
            if (!runWithProgress("Checking", [&](const Job& job) { bytes = make(output->path, job); }))
                return false;
            guard.write(*output, bytes);
            return true;
        });
    return isDone ? fromPath(output->path) : QString();
}

}  // namespace

QString saveReport(const QString& offered, const DesignSource& source, const OutputGuard& guard,
                   KindUis kinds, const Standard& standard) {
    const auto make = [&](const std::filesystem::path& path, const Job& job) {
        FleetReport report(kinds, "Design report", standard);
        source([&](const CheckedFile& file) { report.add(file, job); }, job);
        return report.bytesFor(path);
    };
    return saveFindings({"Save a report", offered, ".html", "Web page (*.html);;PDF (*.pdf)"}, guard, make);
}

QString saveResults(const QString& offered, const DesignSource& source, const OutputGuard& guard,
                    Kinds kinds) {
    QStringList filters;
    for (const ResultFormat& format : resultFormats()) filters.append(format.fileFilter);
    QString filter;
    const auto make = [&](const std::filesystem::path& path, const Job& job) {
        // The name's ending counts ahead of the filter.
        const QString ending = '*' + fromPath(path.extension()).toLower() + ')';
        const auto format =
            static_cast<std::size_t>(filters.indexOf(filters.filter(ending).value(0, filter)));
        std::string text;
        const auto writer =
            resultFormats()[format].makeWriter({[&](const std::string& more) { text += more; }, kinds});
        CheckTotals totals;
        source(
            [&](const CheckedFile& file) {
                writer->add(file);
                totals.add(file);
            },
            job);
        writer->finish(totals);
        return text;
    };
    return saveFindings({"Save the results", offered, ".txt", filters.join(";;"), &filter}, guard, make);
}

}  // namespace slipway
