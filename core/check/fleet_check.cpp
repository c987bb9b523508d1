#include "core/check/fleet_check.h"

#include <algorithm>
#include <deque>
#include <future>

#include <fmt/format.h>

#include "core/base/read_file.h"
#include "core/base/team.h"
#include "core/base/text.h"
#include "core/check/analysis.h"
#include "core/check/file_rules.h"
#include "core/check/folder_search.h"
#include "core/document/catalog_links.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/project/catalog.h"
#include "core/standards/since.h"
#include "core/system/paths.h"

namespace slipway {
namespace {

namespace fs = std::filesystem;

struct Candidate {
    fs::path path;
    bool wasNamed;         ///< And not just found in a folder.
    std::uintmax_t bytes;  ///< The limit, where they are not known.
};

std::vector<Candidate> candidatesIn(const std::vector<fs::path>& paths) {
    std::vector<Candidate> candidates;
    for (const fs::path& named : paths) {
        // A project stands for its folder.
        const bool isProject = named.filename() == projectFileName && isThere(named);
        const fs::path path = isProject ? (named.has_parent_path() ? named.parent_path() : ".") : named;
        std::error_code ignored;
        for (const fs::path& each :
             fs::is_directory(path, ignored) ? jsonFilesUnder(path) : std::vector{path})
            candidates.push_back({each, each == path,
                                  std::min<std::uintmax_t>(fs::file_size(each, ignored), limits::fileBytes)});
    }
    return candidates;
}

CheckedFile refused(const fs::path& path, const Kind* kind, const Refusal& refusal) {
    return {.path = path,
            .kind = kind,
            .report = {.alerts = std::make_shared<const Alerts>(1, alertFor(refusal))},
            .isRefused = true,
            .lackedMemory = refusal.cause() == Refusal::Cause::OutOfMemory};
}

/// None for a file that was only found in a folder, and is JSON but no design.
std::optional<CheckedFile> checkOne(const Candidate& file, const Fleet& fleet, std::size_t threads,
                                    const Job& job) {
    const Kind* kind = nullptr;
    try {
        const Home home = fleet.projects->homeOf(file.path);
        if (home.project->problem && isSameFile(file.path, home.project->file))
            throw Refusal(*home.project->problem);
        const json::Node root =
            parseDesign(file.wasNamed ? readInput(file.path) : readFile(file.path), file.path);
        const Kinds kinds = fleet.projects->kinds();
        const bool isDesign = isMeantAsDesign(root, file.path, kinds);
        if (!isDesign && !file.wasNamed) return std::nullopt;
        kind = kindOf(root, kinds);
        home.project->requireReadable();
        if (const Kind* user = !kind && !isDesign && isCatalog(root) ? kindOfCatalog(root, kinds) : nullptr) {
            return CheckedFile{.path = file.path,
                               .report = {.alerts = std::make_shared<const Alerts>(
                                              checkCatalog(root, *user, *home.project))}};
        }
        const Snapshot design = readDocument(root, kinds, home);
        const bool isUnchanged = fleet.since && fleet.since->isUnchanged(*design);

        const TrialOrder order{.trials = fleet.trials,
                               .wantsFigures = fleet.wantsFigures,
                               .wantsWarnings = fleet.wantsWarnings,
                               .file = file.path,
                               .threads = threads,
                               .baseline = fleet.since && !isUnchanged
                                               ? std::make_shared<const Baseline>(
                                                     fleet.since->baselineOf(*design, fleet.standard, job))
                                               : nullptr};
        return checkDesign(design, file.path, fleet.standard, order, job);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        return refused(file.path, kind, refusalFor(failure));
    }
}

/// Every so manyth, so that each gets its share of a folder of slow designs.
std::vector<Candidate> shareOf(std::vector<Candidate> all, Shard shard) {
    std::vector<Candidate> own;
    for (std::size_t i = shard.index - 1; i < all.size(); i += shard.count) own.push_back(std::move(all[i]));
    return own;
}

bool isUnchangedDesign(const fs::path& path, const Fleet& fleet) {
    try {
        const json::Node root = parseDesign(readFile(path), path);
        const Home home = fleet.projects->homeOf(path);
        return !home.project->problem && isMeantAsDesign(root, path, fleet.projects->kinds()) &&
               fleet.since->isUnchanged(*readDocument(root, fleet.projects->kinds(), home));
    } catch (const std::exception&) {
        return false;  // Its check says what is wrong.
    }
}

/// Ahead of all checks, so that the few that are left run side by side.
std::vector<Candidate> changedAmong(std::vector<Candidate> files, const Fleet& fleet, const Job& job) {
    std::vector<char> isUnchanged(files.size());
    Team(coreCount()).forEach(files.size(), [&](std::size_t file, std::size_t) {
        isUnchanged[file] = !job.stop.stop_requested() && isUnchangedDesign(files[file].path, fleet) ? 1 : 0;
    });
    std::vector<Candidate> changed;
    for (std::size_t file = 0; file < files.size(); ++file) {
        if (isUnchanged[file] == 0) changed.push_back(std::move(files[file]));
    }
    return changed;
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
        return checkOne(file, fleet_, threadsForOne_, job_);
    }

private:
    void startMore() {
        // More are under way than there are cores, so that one slow design does not leave the others idle.
        // Not so with full trials, which take much memory.
        const std::size_t mostAhead = fleet_.trials == Trials::Full ? coreCount() : 4 + 2 * coreCount();
        while (underWay_.size() < std::min(mostAhead, files_.size() - done_)) {
            const Candidate& file = files_[done_ + underWay_.size()];
            if (!underWay_.empty() && bytesUnderWay_ + file.bytes > limits::fileBytes) return;
            bytesUnderWay_ += file.bytes;
            // Deferred where no thread can be had.
            underWay_.push_back(std::async(std::launch::async | std::launch::deferred, checkOne, file,
                                           std::cref(fleet_), threadsForOne_, job_));
        }
    }

    const std::vector<Candidate>& files_;
    const Fleet& fleet_;
    Job job_;
    std::size_t threadsForOne_ = files_.size() == 1 ? coreCount() : 1;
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
    if (isRefused) return Verdict::Refused;
    if (countAlerts(alerts(), Severity::Error) > 0) return Verdict::Fails;
    return countAlerts(alerts(), Severity::Warning) > 0 ? Verdict::Warns : Verdict::Passes;
}

std::string_view CheckedFile::sortName() const {
    return kind ? kind->id : isRefused ? "" : "catalog";
}

const Alert* CheckedFile::worstAlert() const {
    const auto error = std::ranges::find_if(alerts(), &Alert::isError);
    if (error != alerts().end()) return &*error;
    return alerts().empty() || alerts().front().waived ? nullptr : &alerts().front();
}

CheckedFile checkDesign(const Snapshot& document, fs::path path, const Standard& standard,
                        const TrialOrder& order, const Job& job) {
    const Report report = Analysis::run(standard.imposedOn(document), job, {}, order);
    const auto fallsShort = [](const Alert& alert) { return alert.isBelowStandard && !alert.waived; };
    return {.path = std::move(path),
            .kind = &document->kind(),
            .report = report,
            .missesStandard = std::ranges::any_of(*report.alerts, fallsShort),
            .trials = order.trials,
            .baseline = order.baseline};
}

void CheckTotals::add(const CheckedFile& file) {
    *this += {.files = 1,
              .failed = file.verdict() == Verdict::Fails ? 1U : 0U,
              .refused = file.verdict() == Verdict::Refused ? 1U : 0U,
              .notChecked = findNotChecked(file.alerts()) ? 1U : 0U,
              .belowStandard = file.missesStandard ? 1U : 0U,
              .errors = countAlerts(file.alerts(), Severity::Error),
              .warnings = countAlerts(file.alerts(), Severity::Warning),
              .worst = file.verdict(),
              .trials = file.trials};
    if (file.kind) kinds.insert(file.kind);
}

CheckTotals& CheckTotals::operator+=(const CheckTotals& other) {
    using Totals = CheckTotals;
    for (const auto count :
         {&Totals::files, &Totals::failed, &Totals::refused, &Totals::notChecked, &Totals::belowStandard,
          &Totals::passedOver, &Totals::unchanged, &Totals::errors, &Totals::warnings})
        this->*count += other.*count;
    worst = std::max(worst, other.worst);
    trials = other.trials;
    kinds.insert(other.kinds.begin(), other.kinds.end());
    return *this;
}

std::string CheckTotals::text(const Standard& standard) const {
    std::string words = !hasFoundAny() ? "No design was found"
                                       : fmt::format("{}: {}, {}", countOf(files, "file"),
                                                     countOf(errors, "error"), countOf(warnings, "warning"));
    if (failed > 0 && files > 1) words += fmt::format("; {} failed", failed);
    if (refused > 0 && files > 1) words += fmt::format("; {} refused", refused);
    if (notChecked > 0) words += fmt::format("; {} not checked in full", notChecked);
    if (belowStandard > 0) words += fmt::format("; {} below the standard", belowStandard);
    if (files > 0) words += standard.remarkOn(kinds);
    if (files > 0 && trials == Trials::None) words += "; a quick check, with no trials";
    if (unchanged > 0) words += fmt::format("; {} unchanged since {}, and not checked", unchanged, since);
    if (shard) words += fmt::format("; shard {} of {}", shard->index, shard->count);
    for (const std::string& pattern : idlePatterns)
        words += fmt::format("; the project's requirement for {} matches no design", quote(pattern));
    if (passedOver > 0) words += fmt::format("; {} skipped", countOf(passedOver, "other JSON file"));
    return words;
}

std::vector<std::string> idlePatternsIn(const fs::path& named, const std::vector<fs::path>& files,
                                        Projects& projects) {
    const fs::path folder =
        named.filename() == projectFileName ? folderOf(named) : realPathOf(named).value_or(named);
    if (!isThere(folder / projectFileName)) return {};
    std::vector<std::string> idle;
    for (const Demand& demand : projects.homeIn(folder).project->settings.demands) {
        const auto isCovered = [&](const fs::path& file) {
            return demand.covers(
                demand.kind, (folderOf(file) / file.filename()).lexically_relative(folder).generic_string());
        };
        if (!demand.files.empty() && std::ranges::none_of(files, isCovered)) idle.push_back(demand.files);
    }
    return idle;
}

CheckTotals checkFleet(const Fleet& fleet, const std::function<void(const CheckedFile&)>& receive,
                       const Job& job) {
    std::vector<Candidate> all = candidatesIn(fleet.paths);
    CheckTotals totals{.trials = fleet.trials,
                       .since = fleet.since ? fleet.since->revision() : "",
                       .shard = fleet.shard,
                       .filesOfAllShards = all.size()};
    std::vector<fs::path> paths;
    std::ranges::transform(all, std::back_inserter(paths), &Candidate::path);
    for (const fs::path& named : fleet.paths)
        std::ranges::move(idlePatternsIn(named, paths, *fleet.projects),
                          std::back_inserter(totals.idlePatterns));
    std::vector<Candidate> files = shareOf(std::move(all), fleet.shard.value_or(Shard()));
    if (const std::size_t count = files.size(); fleet.since && fleet.skipsUnchanged) {
        files = changedAmong(std::move(files), fleet, job);
        totals.unchanged = count - files.size();
    }
    CheckQueue queue(files, fleet, job);
    for (std::size_t done = 0; done < files.size(); ++done) {
        job.report({static_cast<double>(done) / static_cast<double>(files.size()),
                    fmt::format("Checking {} of {}", done + 1, files.size())});
        std::optional<CheckedFile> file = queue.next();
        if (!file) {
            if (!fleet.projects->homeIn(folderOf(files[done].path)).project->consistsOf(files[done].path))
                ++totals.passedOver;
            continue;
        }

        file->trials = fleet.trials;
        try {
            receive(*file);
        } catch (const Cancelled&) {
            throw;
        } catch (const std::exception& failure) {
            file = refused(file->path, file->kind, refusalFor(failure));
            file->trials = fleet.trials;
            receive(*file);
        }
        totals.add(*file);
    }
    return totals;
}

}  // namespace slipway
