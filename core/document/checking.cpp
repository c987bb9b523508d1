#include "core/document/checking.h"

#include <algorithm>
#include <deque>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/text.h"
#include "core/document/analysis.h"
#include "core/document/file_rules.h"
#include "core/document/load.h"
#include "core/json/parse.h"

namespace slipway {
namespace {

namespace fs = std::filesystem;

/// A folder that cannot be listed is itself among the results, so that it is reported and not skipped.
void findJsonFiles(const fs::path& folder, std::vector<fs::path>& found) {
    std::error_code error;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, error), {});
    if (error) found.push_back(folder);
    std::ranges::sort(entries);
    for (const fs::directory_entry& entry : entries) {
        if (!entry.is_directory(error)) {
            if (hasJsonEnding(entry.path())) found.push_back(entry.path());
        } else if (!entry.is_symlink(error) && !entry.path().filename().string().starts_with('.')) {
            findJsonFiles(entry.path(), found);
        }
    }
}

/// So is one that has a kind's file ending and all of its keys but the `format`.
bool lacksOnlyItsFormat(const json::Node& root, const fs::path& path, Kinds kinds) {
    if (!root.is(json::Type::Object) || root.find("format")) return false;
    const auto isThere = [&](const std::string& key) { return key == "format" || root.find(key); };
    return std::ranges::any_of(kinds, [&](const Kind* kind) {
        return path.filename().string().ends_with(kind->fileEnding) && kind->fileEnding != ".json" &&
               std::ranges::all_of(schemaOf(*kind).get("required").texts(), isThere);
    });
}

struct Candidate {
    fs::path path;
    bool wasNamed;         ///< And not just found in a folder.
    std::uintmax_t bytes;  ///< The limit, where they are not known.
};

std::vector<Candidate> candidatesIn(const std::vector<fs::path>& paths) {
    std::vector<Candidate> candidates;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        std::vector<fs::path> found;
        fs::is_directory(path, ignored) ? findJsonFiles(path, found) : found.push_back(path);
        for (const fs::path& each : found)
            candidates.push_back({each, each == path,
                                  std::min<std::uintmax_t>(fs::file_size(each, ignored), limits::fileBytes)});
    }
    return candidates;
}

CheckedFile refused(const fs::path& path, const Kind* kind, const Refusal& refusal) {
    return {.path = path,
            .kind = kind,
            .report = {.alerts = std::make_shared<const Alerts>(1, alertFor(refusal))},
            .lackedMemory = refusal.cause() == Refusal::Cause::OutOfMemory};
}

/// None for a file that was only found in a folder, and is JSON but no design.
std::optional<CheckedFile> checkOne(const Candidate& file, const Fleet& fleet, const Job& job) {
    const Kind* kind = nullptr;
    try {
        const json::Node root = json::parse(file.wasNamed ? readInput(file.path) : readFile(file.path));
        kind = kindOf(root, fleet.kinds);
        if (!kind && !file.wasNamed && !claimsToBeOurs(root) &&
            !lacksOnlyItsFormat(root, file.path, fleet.kinds))
            return std::nullopt;
        return checkDesign(readDocument(root, fleet.kinds, folderOf(file.path)), file.path, fleet.standard,
                           job);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        return refused(file.path, kind, refusalFor(failure));
    }
}

/// Checks files on all cores, ahead of their turn. Together they are never larger than one file may be.
class CheckQueue {
public:
    CheckQueue(const std::vector<Candidate>& files, const Fleet& fleet, const Job& job)
        : files_(files), fleet_(fleet), job_{job.stop} {}

    std::optional<CheckedFile> next() {
        startMore();
        std::optional<CheckedFile> result = underWay_.front().get();
        underWay_.pop_front();
        const Candidate& file = files_[done_++];
        bytesUnderWay_ -= file.bytes;
        if (!result || !result->lackedMemory || isStream(file.path)) return result;

        // It may have been another file that took the memory, so it gets a second try alone.
        underWay_.clear();
        bytesUnderWay_ = 0;
        return checkOne(file, fleet_, job_);
    }

private:
    void startMore() {
        // More are under way than there are cores, so that one slow design does not leave the others idle.
        const std::size_t mostAhead = 4 + std::size_t{2} * std::thread::hardware_concurrency();
        while (underWay_.size() < std::min(mostAhead, files_.size() - done_)) {
            const Candidate& file = files_[done_ + underWay_.size()];
            if (!underWay_.empty() && bytesUnderWay_ + file.bytes > limits::fileBytes) return;
            bytesUnderWay_ += file.bytes;
            // Deferred where no thread can be had.
            underWay_.push_back(std::async(std::launch::async | std::launch::deferred, checkOne, file,
                                           std::cref(fleet_), job_));
        }
    }

    const std::vector<Candidate>& files_;
    const Fleet& fleet_;
    Job job_;
    std::deque<std::future<std::optional<CheckedFile>>> underWay_;
    std::size_t done_ = 0;
    std::uintmax_t bytesUnderWay_ = 0;
};

}  // namespace

std::string_view nameOf(Verdict verdict) {
    constexpr std::array names{"passes", "warns", "fails", "refused"};
    return names.at(static_cast<std::size_t>(verdict));
}

Verdict CheckedFile::verdict() const {
    if (!report.document) return Verdict::Refused;
    if (missesStandard || countAlerts(alerts(), Severity::Error) > 0) return Verdict::Fails;
    return countAlerts(alerts(), Severity::Warning) > 0 ? Verdict::Warns : Verdict::Passes;
}

CheckedFile checkDesign(const Snapshot& document, fs::path path, const Standard& standard, const Job& job) {
    Report report = Analysis::run(standard.imposedOn(document), job);
    if (!standard.text().empty()) {
        Alerts alerts = *report.alerts;
        for (Alert& alert : alerts) alert.position = document->origin.nearest(alert.path).position();
        report.alerts = std::make_shared<const Alerts>(std::move(alerts));
    }
    return {std::move(path), &document->kind(), report, standard.isMissedBy(report)};
}

void CheckTotals::add(const CheckedFile& file) {
    *this += {.files = 1,
              .failed = file.verdict() == Verdict::Fails ? 1U : 0U,
              .refused = file.verdict() == Verdict::Refused ? 1U : 0U,
              .belowStandard = file.missesStandard ? 1U : 0U,
              .errors = countAlerts(file.alerts(), Severity::Error),
              .warnings = countAlerts(file.alerts(), Severity::Warning),
              .worst = file.verdict()};
    if (file.kind) kinds.insert(file.kind);
}

CheckTotals& CheckTotals::operator+=(const CheckTotals& other) {
    using Totals = CheckTotals;
    for (const auto count : {&Totals::files, &Totals::failed, &Totals::refused, &Totals::belowStandard,
                             &Totals::passedOver, &Totals::errors, &Totals::warnings})
        this->*count += other.*count;
    worst = std::max(worst, other.worst);
    kinds.insert(other.kinds.begin(), other.kinds.end());
    return *this;
}

std::string CheckTotals::text(const Standard& standard) const {
    std::string words = files == 0 ? "No design was found"
                                   : fmt::format("{}: {}, {}", countOf(files, "file"),
                                                 countOf(errors, "error"), countOf(warnings, "warning"));
    if (failed > 0 && files > 1) words += fmt::format("; {} failed", failed);
    if (refused > 0 && files > 1) words += fmt::format("; {} refused", refused);
    if (belowStandard > 0) words += fmt::format("; {} below the standard", belowStandard);
    if (files > 0) words += standard.remarkOn(kinds);
    if (passedOver > 0) words += fmt::format("; {} passed over", countOf(passedOver, "other JSON file"));
    return words;
}

CheckTotals checkFleet(const Fleet& fleet, const std::function<void(const CheckedFile&)>& receive,
                       const Job& job) {
    const std::vector<Candidate> files = candidatesIn(fleet.paths);
    CheckQueue queue(files, fleet, job);
    CheckTotals totals;
    for (std::size_t done = 0; done < files.size(); ++done) {
        job.report({static_cast<double>(done) / static_cast<double>(files.size()),
                    fmt::format("Checking {} of {}", done + 1, files.size())});
        std::optional<CheckedFile> file = queue.next();
        if (!file) {
            ++totals.passedOver;
            continue;
        }
        try {
            receive(*file);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& failure) {
            file = refused(file->path, file->kind, refusalFor(failure));
            receive(*file);
        }
        totals.add(*file);
    }
    return totals;
}

}  // namespace slipway
