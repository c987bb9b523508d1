#pragma once

#include <span>

#include "core/check/analysis.h"
#include "core/check/trial.h"
#include "widgets/paint/legend.h"
#include "widgets/paint/pointer.h"
#include "widgets/paint/view.h"

namespace slipway {

/// Something that the analysis shows over a design. Its functions are called only once the scene has a study,
/// and any of them may be unset.
struct Overlay {
    QString name;
    QString help;
    bool isOn = false;
    QString exclusiveGroup;  ///< At most one of a group is on, since they would paint over each other.
    std::function<void(View&)> paint;
    std::function<Legend()> legend;
    std::function<QString(Vec2)> readOut;    ///< For the cursor at that point. May return nothing.
    std::function<void(View&)> paintBehind;  ///< Between the design's background and its details.
    std::function<Box()> extent;             ///< Set if a picture must reach beyond the design for it.
    bool showsTrial = false;                 ///< It needs a study with the result of one.
};

/// What the designer is looking at, which some overlays follow. An exported picture may have none of it.
struct Focus {
    std::optional<Pointer> pointer;
    bool isDragging = false;
    bool isPlacing = false;                      ///< A tool that puts things down is in hand.
    std::span<const std::size_t> selectedItems;  ///< Of a grid design, sorted.
};

/// The picture of one design: its backdrop, the design itself, the overlays of its study, or else a frame of
/// a trial. It needs no widget, so the canvas, exported pictures, reports and thumbnails all use it. One
/// thread at a time may.
class Scene {
public:
    struct TrialFrame {
        std::shared_ptr<Trial> trial;
        int frame = 0;
        bool isPaused = false;
    };

    explicit Scene(Snapshot design) : design_(std::move(design)) {}
    virtual ~Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    const Snapshot& design() const { return design_; }
    virtual void showDesign(Snapshot design) { design_ = std::move(design); }

    /// It may be of an earlier state of the design: the picture does not wait for a slow analysis.
    virtual void showStudy(std::shared_ptr<const Study> study) { study_ = std::move(study); }

    bool hasStudy() const { return study_ != nullptr; }
    const std::shared_ptr<const Study>& anyStudy() const { return study_; }

    /// A trial of the design that is shown. With none, the scene shows the design again.
    void showTrial(TrialFrame shown) { trial_ = std::move(shown); }

    void setFocusSource(std::function<Focus()> source) { focus_ = std::move(source); }
    Focus focus() const;
    /// While it is held, the overlays take the pointer to be where it last was.
    void holdPointer(bool isHeld) { isPointerHeld_ = isHeld; }

    const std::vector<Overlay>& overlays() const { return overlays_; }
    bool isOn(const QString& overlay) const { return findExpected(overlays_, overlay, &Overlay::name).isOn; }
    /// Turning one on turns the rest of its group off.
    void setOverlay(std::size_t index, bool isOn);
    /// Turns these on, and the others off. Case does not matter, and "-" stands for a space. Throws
    /// std::runtime_error for a name that the scene lacks, and for two that exclude each other.
    void showOnly(std::span<const std::string> names);

    virtual YAxis yAxis() const { return YAxis::Down; }
    /// What a picture of the design alone should show.
    virtual Box bounds() const = 0;
    /// The same, with room for the overlays that are on.
    Box boundsWithOverlays() const;

    /// For a sprite: the design alone, without what a game moves by itself.
    virtual void paintSprite(View& view) { paintDesign(view); }
    /// Of its terrain, if it has any.
    virtual std::vector<Segment> surface() const { return {}; }

    enum class GridLines { Hidden, Shown };
    void paint(View& view, GridLines gridLines = GridLines::Hidden);
    /// What stays where it is when the camera moves. A trial has its own.
    void paintBackdrop(View& view);
    /// All that is over that, as the designer has it: with the picture to trace, and without what is hidden.
    void paintForEditing(View& view, GridLines gridLines);
    /// An arrow for each link between items. They are for editing, and in no picture.
    void paintLinks(View& view);

    // Of the overlays that are on.
    std::vector<Legend> legends() const;
    QStringList readOut(Vec2 point) const;

    bool isOnPaper = false;  ///< For a report, which may be printed.

protected:
    /// Not called before there is one.
    template <class Derived>
    const Derived& studyAs() const {
        SLIPWAY_EXPECT(study_);
        return static_cast<const Derived&>(*study_);
    }

    /// The design to paint: `design()` itself, unless some of it is hidden just now.
    const Snapshot& visibleDesign() const { return isEditing_ ? visible_ : design_; }

    void addOverlay(Overlay overlay) { overlays_.push_back(std::move(overlay)); }

    // In the order in which they are painted.
    virtual void paintDistance(View& view) = 0;
    virtual void paintUnderGrid(View& /*view*/) {}
    virtual void paintGrid(View& view) = 0;
    virtual void paintDesign(View& view) = 0;

    /// For `paintDesign` to call, where the overlays may paint behind the design's details.
    void paintUnderlays(View& view) const;

    /// In place of all that.
    virtual void paintTrial(View& view, const TrialFrame& shown) = 0;

private:
    void paintOverBackdrop(View& view, GridLines gridLines);
    /// Those that are on, and have something to show.
    std::vector<const Overlay*> shownOverlays() const;

    struct LinkArrow {
        Box from;
        Box to;
        QString label;
    };

    Snapshot design_;
    Snapshot linked_;  ///< The design that the arrows are of.
    bool isEditing_ = false;
    Snapshot visible_;
    Snapshot visibleOf_;  ///< The design that that is of.
    std::vector<LinkArrow> arrows_;
    std::shared_ptr<const Study> study_;
    TrialFrame trial_;
    std::function<Focus()> focus_;
    bool isPointerHeld_ = false;
    mutable std::optional<Pointer> lastPointer_;
    std::vector<Overlay> overlays_;
};

/// Lines at every unit of `area`, or at every fifth or tenth where they would crowd.
void paintGridLines(View& view, const Box& area, const QColor& color);

}  // namespace slipway
