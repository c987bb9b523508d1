#pragma once

#include <QWidget>
#include <functional>

#include "core/project/project.h"
#include "widgets/paint/view.h"

class QButtonGroup;
class QLabel;

namespace slipway {

/// A picture of one thing, on which some of its values are clicked or drawn.
struct Sketch {
    /// The mouse's way from the press on, in the picture's coordinates.
    using Trail = std::vector<Vec2>;
    struct Mode {
        QString name;
        QString hint;
        std::function<void(const Trail&)> finish;          ///< May throw InvalidInput.
        std::function<void(View&, const Trail&)> preview;  ///< May be unset.
    };

    /// The thing alone, fitted into so many pixels.
    void paintThumbnail(QPainter& painter, QSizeF size) const;

    std::shared_ptr<const Project> project;
    Box bounds;
    Box canvas;  ///< With room for what the modes draw. Empty for just the bounds.
    YAxis yAxis = YAxis::Down;
    QColor background;
    std::function<void(View&)> paint;
    std::function<void(View&)> paintMarks;  ///< Over that. May be unset.
    std::vector<Mode> modes;
};

/// Shows a sketch, with a button for each of its modes.
class SketchView : public QWidget {
    Q_OBJECT

public:
    SketchView();

    /// The mode stays, if the sketch has one of its name.
    void show(std::shared_ptr<const Sketch> sketch);
    void chooseMode(const QString& name);
    /// Where a point of the picture is in the widget.
    QPointF placeOf(Vec2 point) const { return camera().toScreen(point) + picture().topLeft(); }

    QSize sizeHint() const override { return {240, 220}; }

signals:
    void modeChosen(const QString& name);
    /// `finish` makes the edit.
    void drawn(const std::function<void()>& finish);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRect picture() const;
    Camera camera() const;
    /// Null for a sketch that has none.
    const Sketch::Mode* mode() const;

    std::shared_ptr<const Sketch> sketch_;
    QButtonGroup* buttons_;
    QWidget* bar_;
    QLabel* hint_;
    Sketch::Trail trail_;
};

}  // namespace slipway
