#include "widgets/fleet/saving_results.h"

#include <QFileInfo>

#include "core/results/results.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/editor/file_dialogs.h"
#include "widgets/exchange/fleet_report.h"

namespace slipway {

namespace {

using MakeBytes = std::function<std::string(const std::filesystem::path&, const Job&)>;

Task<QString> saveFindings(SaveQuestion question, OutputGuard guard, MakeBytes make) {
    const Output anyFile;
    const std::optional<Output> output = co_await askWhereToSave(question, guard, anyFile);
    if (!output) co_return QString();
    try {
        const auto work = [make, path = output->path](const Job& job) { return make(path, job); };
        const std::optional<std::string> bytes = co_await resultWithProgress("Checking", work);
        if (!bytes) co_return QString();
        guard.write(*output, *bytes);
        co_return fromPath(output->path);
    } catch (...) {
        complainOfFailure("Cannot write " + fromPath(output->path.filename()));
    }
    co_return QString();
}

}  // namespace

Task<QString> saveReport(const QString& offered, const DesignSource& source, const OutputGuard& guard,
                         KindUis kinds, const Standard& standard) {
    const auto make = [=](const std::filesystem::path& path, const Job& job) {
        FleetReport report(kinds, "Design report", standard);
        source([&](const CheckedFile& file) { report.add(file, job); }, job);
        return report.bytesFor(path);
    };
    return saveFindings({"Save a report", offered, ".html", "Web page (*.html);;PDF (*.pdf)"}, guard, make);
}

Task<QString> saveResults(const QString& offered, const DesignSource& source, const OutputGuard& guard,
                          Kinds kinds) {
    QStringList filters;
    for (const ResultFormat& format : resultFormats()) filters.append(format.fileFilter);
    const auto filter = std::make_shared<QString>();
    const auto make = [=, kinds = std::vector(kinds.begin(), kinds.end())](const std::filesystem::path& path,
                                                                           const Job& job) {
        // The name's ending counts ahead of the filter.
        const QString ending = '*' + fromPath(path.extension()).toLower() + ')';
        const auto format =
            static_cast<std::size_t>(filters.indexOf(filters.filter(ending).value(0, *filter)));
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
    return saveFindings({"Save the results", offered, ".txt", filters.join(";;"), filter.get()}, guard, make);
}

}  // namespace slipway
