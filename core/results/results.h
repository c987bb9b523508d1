#pragma once

#include <functional>
#include <memory>
#include <string>

#include "core/check/fleet_check.h"

namespace slipway {

/// "error", "warning" or "waived"
std::string_view standingOf(const Alert& alert);

/// "path:line:column: severity: message [rule]"
std::string compilerLine(const std::string& path, const Alert& alert);

/// Writes the results of a check as they come, so that they need not all be in memory.
class ResultWriter {
public:
    virtual ~ResultWriter() = default;
    virtual void add(const CheckedFile& file) = 0;
    virtual void finish(const CheckTotals& /*totals*/) {}
    /// A sentence, if the format had no room for all the results.
    virtual std::string whatIsLeftOut() const { return {}; }
};

struct ResultOptions {
    std::function<void(const std::string&)> write;
    Kinds kinds;
    bool isStrict = false;  ///< Warnings are failures.
    bool isColored = false;
};

struct ResultFormat {
    const char* name;
    const char* fileFilter;
    std::unique_ptr<ResultWriter> (*makeWriter)(const ResultOptions& options);
};

/// Text first.
std::span<const ResultFormat> resultFormats();

}  // namespace slipway
