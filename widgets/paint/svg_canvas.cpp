#include "widgets/paint/svg_canvas.h"

#include <QPaintEngine>
#include <QPainter>
#include <QRegularExpression>
#include <QUuid>

namespace slipway {
namespace {

constexpr int screenDpi = 96;

}  // namespace

SvgCanvas::SvgCanvas(Library& library, QSizeF size) : library_(library) {
    setOutputDevice(&buffer_);
    setResolution(screenDpi);
    setSize(size.toSize());
    setViewBox(QRectF({}, size));
}

// Qt cannot write a <use>. So a text stands in for each, and is replaced along with the group that Qt puts
// round it.
QString SvgCanvas::painted(const Paint& paint) {
    QPainter painter(this);
    paint(painter);
    painter.end();

    const QString written = QString::fromUtf8(buffer_.data());
    const QRegularExpression standInOrNothing(R"(<g [^>]*>\s*(?:<text [^>]*>)" + library_.token +
                                              R"((\d+)</text>\s*)?</g>\s*)");
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : standInOrNothing.globalMatch(written)) {
        text += QStringView(written).sliced(copied, match.capturedStart() - copied);
        if (match.hasCaptured(1)) text += library_.uses.at(match.captured(1).toInt());
        copied = match.capturedEnd();
    }
    return text += QStringView(written).sliced(copied);
}

void SvgCanvas::use(QPainter& painter, const QString& key, const Paint& paint) {
    if (!library_.numbers.contains(key)) {
        QString text = SvgCanvas(library_, size()).painted(paint);
        const QString id = QString("drawing%1").arg(library_.definitions.size());
        text = text.sliced(text.indexOf("<defs>"))
                   .remove("</svg>")
                   .replace("id=\"gradient", "id=\"" + id + "gradient")
                   .replace("url(#gradient", "url(#" + id + "gradient");
        library_.numbers[key] = library_.definitions.size();
        library_.definitions.append("<g id=\"" + id + "\">\n" + text + "</g>\n");
    }
    const QTransform place = painter.combinedTransform();
    QStringList matrix;
    for (const double value : {place.m11(), place.m12(), place.m21(), place.m22(), place.dx(), place.dy()})
        matrix.append(QString::number(value + 0.0));
    library_.uses.append(
        QString("<use xlink:href=\"#drawing%1\" transform=\"matrix(%2)\"%3/>\n")
            .arg(QString::number(library_.numbers[key]), matrix.join(' '),
                 painter.opacity() < 1 ? QString(" opacity=\"%1\"").arg(painter.opacity()) : ""));

    painter.save();
    painter.resetTransform();
    painter.setPen(Qt::black);
    painter.drawText(QPointF(), library_.token + QString::number(library_.uses.size() - 1));
    painter.restore();
}

QString SvgCanvas::documentOf(QSizeF size, const QString& title, const Paint& paint) {
    Library library{QUuid::createUuid().toString(QUuid::Id128)};
    SvgCanvas canvas(library, size);
    canvas.setTitle(title);
    canvas.setDescription("Drawn by Slipway");
    QString text = canvas.painted(paint);
    // On Windows, Qt ends the lines with CRLF.
    return text.insert(text.indexOf("</defs>"), library.definitions.join(QString())).remove('\r');
}

void paintRepeated(QPainter& painter, const QString& key, const Paint& paint) {
    auto* canvas = painter.paintEngine()->type() == QPaintEngine::SVG
                       ? dynamic_cast<SvgCanvas*>(painter.device())
                       : nullptr;
    if (canvas) return canvas->use(painter, key, paint);
    paint(painter);
}

}  // namespace slipway
