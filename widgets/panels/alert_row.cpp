#include "widgets/panels/alert_row.h"

#include <QPainter>

#include "widgets/theme/convert.h"
#include "widgets/theme/theme.h"

namespace slipway {
namespace {

constexpr int gap = 5;
constexpr int iconSide = 16;

QString sourceOf(const Alert& alert) {
    return (alert.waived ? "waived · " : "") + toQt(alert.rule->id) +
           (alert.position ? QString(" · line %1").arg(alert.position->line) : "");
}

}  // namespace

QStringList AlertRow::captionsOf(const Alert& alert) {
    QStringList captions;
    for (const Fix& fix : alert.fixes) captions.append(toQt(fix.title));
    if (!alert.waived) captions.append("Waive…");
    return captions;
}

AlertRow::AlertRow(const Alert& alert, const QRect& rect, const QFontMetrics& metrics) : alert_(alert) {
    const QRect inside = rect.adjusted(iconSide + 3 * gap, gap, -gap, 0);
    message_ = inside;
    message_.setHeight(metrics.boundingRect(inside, Qt::TextWordWrap, toQt(alert.message)).height());
    QRect place(inside.left(), message_.bottom() + 3, 0, metrics.height() + 4);
    const auto next = [&](int width) {
        if (place.left() > inside.left() && place.left() + width > inside.right())
            place.moveTopLeft({inside.left(), place.bottom() + 3});
        const QRect taken(place.topLeft(), QSize(std::min(width, inside.width()), place.height()));
        place.translate(width + gap, 0);
        return taken;
    };
    for (const QString& caption : captionsOf(alert))
        buttons_.push_back(next(metrics.horizontalAdvance(caption) + 18));
    source_ = next(metrics.horizontalAdvance(sourceOf(alert)) + gap);
    source_.moveRight(inside.right());
    height_ = source_.bottom() + gap + 1 - rect.top();
}

void AlertRow::paint(QPainter& painter, const QStyleOptionViewItem& option, QPoint mouse) const {
    const ThemeColors& colors = themeColors();
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, option.palette.highlight());
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colors.line);

    const bool isError = alert_.rule->severity == Severity::Error;
    icon(isError ? "icons/error" : "icons/warning", alert_.waived ? &ThemeColors::muted
                                                    : isError     ? &ThemeColors::error
                                                                  : &ThemeColors::warning)
        .paint(&painter, {option.rect.left() + gap + 2, message_.top(), iconSide, iconSide});
    painter.setPen(alert_.waived ? colors.muted : option.palette.text().color());
    painter.drawText(message_, Qt::TextWordWrap, toQt(alert_.message));
    painter.setPen(colors.muted);
    painter.drawText(source_, Qt::AlignRight | Qt::AlignVCenter, sourceOf(alert_));

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QStringList captions = captionsOf(alert_);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const bool isFix = i < alert_.fixes.size();
        painter.setPen(buttons_[i].contains(mouse) ? option.palette.text().color()
                       : isFix && i == 0           ? colors.accent
                                                   : colors.muted);
        painter.setBrush(isFix ? option.palette.button() : QBrush());
        painter.drawRoundedRect(QRectF(buttons_[i]).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(option.palette.buttonText().color());
        painter.drawText(buttons_[i], Qt::AlignCenter,
                         option.fontMetrics.elidedText(captions[static_cast<qsizetype>(i)], Qt::ElideRight,
                                                       buttons_[i].width() - 8));
    }
    painter.restore();
}

}  // namespace slipway
