#pragma once

#include "core/grid/grid_design.h"
#include "core/model/alert.h"
#include "core/model/findings.h"

namespace slipway {

/// What airships and submarines say alike of their placed items. `noun` is "module" or "part", and the file
/// lists them under its plural.
class ItemAlerts {
public:
    ItemAlerts(const GridDesign& design, std::string noun) : design_(design), noun_(std::move(noun)) {}

    /// An alert that frames an item. Its message is the item's name followed by `predicate`.
    Alert about(std::size_t item, const std::string& predicate) const;
    Fix removal(std::size_t item) const;

    void findUnknownTypes(Findings& alerts) const;
    void findDuplicateIds(Findings& alerts) const;

private:
    const GridDesign& design_;
    std::string noun_;
};

}  // namespace slipway
