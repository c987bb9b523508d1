#pragma once

#include <QLabel>
#include <QListWidget>

#include "widgets/controls/task.h"
#include "widgets/editor/canvas.h"
#include "widgets/panels/alert_listing.h"

namespace slipway {

/// The alerts, each with its fixes. Picking one frames its place and draws its evidence.
class AlertsPanel : public QListWidget {
    Q_OBJECT

public:
    AlertsPanel(Editor& editor, Canvas& canvas);

    /// Picks the alert after the current one, or with -1 the one before.
    void step(int direction);

    /// Applies the first fix of the current alert, or of the first alert that has one.
    void fixCurrent();

    /// Frames the alert of that rule and element, once the analysis is done. If there is none, it shows
    /// `message`.
    void pick(const std::string& rule, const std::string& element, const QString& message);

    /// Where a row's buttons are in the viewport: its fixes, Waive, and the one that unfolds what follows
    /// from it.
    std::vector<QRect> buttonsOf(int row) const;
    const std::vector<ListedAlert>& rows() const { return listing_.rows; }
    /// What it says in place of any alert, or over those that may be out of date. Empty if nothing.
    QString notice() const;

signals:
    /// Its rows or its notice may have changed.
    void refreshed();

protected:
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    const Alert* alertAt(int row) const;
    void refresh();
    void reveal();
    /// Shows on the canvas what the fix under the mouse will do, once that is known.
    void previewFix();
    const Alert* pickedAlert() const;
    void activate(int row, std::size_t button);
    Task<> fix(ListedAlert row, std::size_t fix);
    Task<> waive(Alert alert);

    Editor& editor_;
    Canvas& canvas_;
    FixAdvisor advisor_;
    std::set<AlertListing::Name> unfolded_;
    AlertListing listing_;
    QLabel* banner_;
    std::optional<QPoint> mouse_;
    std::optional<FixAdvisor::Key> hovered_;
    std::shared_ptr<OtherVersion> ghost_;
};

}  // namespace slipway
