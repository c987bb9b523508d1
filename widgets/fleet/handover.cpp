#include "widgets/fleet/handover.h"

#include <QFileInfo>

#include "widgets/editor/dialogs.h"
#include "widgets/editor/progress.h"
#include "widgets/editor/save_file.h"
#include "widgets/exchange/fleet_report.h"
#include "widgets/exchange/results.h"

namespace slipway {

QString saveReport(const QString& offered, const DesignSource& source, KindUis kinds,
                   const Standard& standard) {
    const QString path = askWhereToSave("Save a report", offered + ".html", "Web page (*.html);;PDF (*.pdf)");
    const bool isDone = !path.isEmpty() && attempt("Cannot save the report", [&] {
        return runWithProgress("Writing the report", [&](const Job& job) {
            FleetReport report(kinds, "Design report", standard);
            source([&](const CheckedFile& file) { report.add(file, job); }, job);
            report.save(path);
        });
    });
    return isDone ? path : QString();
}

QString saveResults(const QString& offered, const DesignSource& source, Kinds kinds) {
    QStringList filters;
    for (const ResultFormat& format : resultFormats()) filters.append(format.fileFilter);
    QString filter;
    const QString path = askWhereToSave("Save the results", offered + ".txt", filters.join(";;"), &filter);
    const bool isDone = !path.isEmpty() && attempt("Cannot save the results", [&] {
        // The name's ending counts ahead of the filter.
        const QString ending = "*." + QFileInfo(path).suffix().toLower() + ')';
        const auto format =
            static_cast<std::size_t>(filters.indexOf(filters.filter(ending).value(0, filter)));
        return runWithProgress("Checking", [&](const Job& job) {
            QString text;
            const auto writer =
                resultFormats()[format].makeWriter({[&](const QString& more) { text += more; }, kinds});
            CheckTotals totals;
            source(
                [&](const CheckedFile& file) {
                    totals.add(file);
                    writer->add(file);
                },
                job);
            writer->finish(totals);
            saveFile(path, text.toStdString());
        });
    });
    return isDone ? path : QString();
}

}  // namespace slipway
