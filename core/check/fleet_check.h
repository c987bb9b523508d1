#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/check/standard.h"
#include "core/document/projects.h"

namespace slipway {

/// From the best to the worst.
enum class Verdict { Passes, Warns, Fails, Refused };

std::string_view nameOf(Verdict verdict);

struct CheckedFile {
    std::filesystem::path path;
    const Kind* kind =
        nullptr;    ///< Null for a catalog, and if the file was refused before its kind was known.
    Report report;  ///< Of a catalog or a refused file, only the alerts.
    bool missesStandard = false;
    bool isRefused = false;
    bool lackedMemory = false;
    Trials trials = Trials::Brief;

    const Alerts& alerts() const { return *report.alerts; }
    Verdict verdict() const;
    /// Its kind's id, or "catalog". Empty where that is not known.
    std::string_view sortName() const;
    /// The one that decides the verdict. Null if it passes.
    const Alert* worstAlert() const;
};

/// Holds one design to a standard. Its alerts keep the lines that they have without one, and those that say
/// that it falls short are errors.
CheckedFile checkDesign(const Snapshot& document, std::filesystem::path path, const Standard& standard = {},
                        const TrialOrder& order = {}, const Job& job = {});

struct CheckTotals {
    std::size_t files = 0;
    std::size_t failed = 0;
    std::size_t refused = 0;
    std::size_t notChecked = 0;
    std::size_t belowStandard = 0;
    std::size_t passedOver = 0;  ///< JSON files in a folder that are no designs, and no part of a project.
    std::size_t errors = 0;
    std::size_t warnings = 0;
    Verdict worst = Verdict::Passes;
    Trials trials = Trials::Brief;
    std::set<const Kind*> kinds;

    void add(const CheckedFile& file);
    CheckTotals& operator+=(const CheckTotals& other);

    /// "12 files: 1 error, 0 warnings"
    std::string text(const Standard& standard = {}) const;
};

/// What to check.
struct Fleet {
    std::vector<std::filesystem::path> paths;  ///< Files, and folders to search for `.json` files.
    std::shared_ptr<Projects> projects;
    Standard standard;
    Trials trials = Trials::Brief;
    bool wantsFigures = true;   ///< Of the trials too.
    bool wantsWarnings = true;  ///< Of the trials too.
};

/// Checks on all cores, and calls `receive` on the caller's thread in a stable order. Only a few designs are
/// in memory at a time. A file that is refused, or on which anything fails, is
/// reported, and the others go on. If `receive` fails, it is called again with that refusal.
CheckTotals checkFleet(const Fleet& fleet, const std::function<void(const CheckedFile&)>& receive,
                       const Job& job = {});

}  // namespace slipway
