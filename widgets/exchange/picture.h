#pragma once

#include <QImage>

#include "widgets/editor/kind_ui.h"
#include "widgets/paint/raster.h"

namespace slipway {

/// An editor that no window shows, to take pictures of an analyzed design with.
class Studio {
public:
    Studio(const KindUi& ui, const Report& report);
    ~Studio();

    Editor& editor() const { return *editor_; }

    /// Turns these overlays on, and the others off. Case does not matter, and "-" stands for a space.
    /// Throws std::runtime_error for a name that the kind lacks, and for two that exclude each other.
    void showOnly(const QStringList& overlays);

private:
    Session session_;
    std::unique_ptr<Editor> editor_;
};

/// A whole design as its editor paints it, with the legends of the overlays that are on.
class Picture {
public:
    static constexpr int usualWidth = 1600;  // Pixels.
    static constexpr int leastWidth = 200;
    static constexpr int mostWidth = 6000;
    static constexpr std::size_t mostAlerts = 60;  ///< More would hide the design.

    /// The first `numberedAlerts` alerts are drawn with their evidence.
    Picture(const KindUi& ui, Editor& editor, std::size_t numberedAlerts = 0);

    QImage image(int width) const;
    QByteArray svg() const;

    /// As SVG if the name ends so, and else as PNG.
    std::string bytesFor(const std::filesystem::path& path, int width) const;

private:
    void paint(QPainter& painter) const;
    void paintAlerts(View& view) const;

    Editor& editor_;
    std::size_t numberedAlerts_;
    Camera camera_;
};

/// `paint` draws in `size`, which is then scaled to `width` pixels.
QImage imageOf(QSizeF size, int width, const Paint& paint);

/// The design alone, for a card or a table. Any thread may ask.
QImage thumbnailOf(const KindUi& ui, const Snapshot& design, QSize size, double pixelRatio);

QByteArray encoded(const QImage& image);

}  // namespace slipway
