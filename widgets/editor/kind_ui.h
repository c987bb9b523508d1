#pragma once

#include <span>

#include "core/base/expect.h"
#include "core/document/kind.h"
#include "widgets/editor/definition_ui.h"
#include "widgets/editor/editor.h"

namespace slipway {

class FleetView;

/// A picture of a design, for a report.
struct ReportPicture {
    QString caption;
    std::vector<std::string> overlays;
};

/// A plot, for a report. It paints for white paper.
struct Chart {
    QString caption;
    std::function<void(QPainter&, QSizeF)> paint;
};

struct ReportTable {
    std::string title;
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
    std::string note;
};

/// What the window needs from one kind of design.
struct KindUi {
    const Kind* kind;
    QString blurb;  ///< A line for the start page.

    std::unique_ptr<Scene> (*makeScene)(const Snapshot& design);
    std::unique_ptr<Editor> (*makeEditor)(Session& session);
    std::vector<DefinitionUi> definitions;  ///< For each of the kind's sections.

    /// One of the swatches of an exported map, from the origin, for its tileset. Null for a kind without
    /// tiles.
    void (*paintTile)(View& view, const Document& design, const std::string& target) = nullptr;
    /// The same for one of its pictures of items. Null for a kind that has none.
    void (*paintItem)(View& view, const Document& design, const std::string& type) = nullptr;

    /// The first carries the numbered alerts.
    std::vector<ReportPicture> reportPictures;

    /// May be null, and may take seconds. It needs no particular thread.
    std::optional<Chart> (*chart)(const Report& report, const Job& job) = nullptr;

    /// May be null.
    std::optional<ReportTable> (*table)(const Report& report) = nullptr;
    /// A tab of the kind's own in the fleet view, for a fleet with two or more of it. May be null.
    FleetView* (*makeFleetView)(ProjectStore& store) = nullptr;
    QString fleetViewTitle;
};

using KindUis = std::span<const KindUi>;

inline const KindUi& uiOf(KindUis uis, const Document& document) {
    return findExpected(uis, &document.kind(), &KindUi::kind);
}

inline std::vector<const Kind*> kindsOf(KindUis uis) {
    std::vector<const Kind*> kinds;
    for (const KindUi& ui : uis) kinds.push_back(ui.kind);
    return kinds;
}

}  // namespace slipway
