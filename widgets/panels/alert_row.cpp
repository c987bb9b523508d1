#include "widgets/panels/alert_row.h"

#include <QPainter>

#include "widgets/controls/theme.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

constexpr int gap = 5;
constexpr int iconSide = 16;

QString sourceOf(const Alert& alert) {
    return (alert.waived ? "waived · " : "") + toQt(alert.rule) +
           (alert.position ? QString(" · line %1").arg(alert.position->line) : "");
}

}  // namespace

AlertRow::AlertRow(const ListedAlert& listed, const QRect& rect, const QFontMetrics& metrics)
    : listed_(listed) {
    const Alert& alert = listed.alert;
    const QRect inside = rect.adjusted((alert.foldedUnder ? 2 : 1) * (iconSide + 3 * gap), gap, -gap, 0);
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
    for (const ListedAlert::Button& button : listed.buttons)
        buttons_.push_back(next(metrics.horizontalAdvance(button.caption) + 18));
    source_ = next(metrics.horizontalAdvance(sourceOf(alert)) + gap);
    source_.moveRight(inside.right());
    notes_ = {inside.left(), source_.bottom() + 1, inside.width(), 0};
    if (!listed.notes.isEmpty())
        notes_.setHeight(metrics.boundingRect(notes_, Qt::TextWordWrap, listed.notes.join('\n')).height() +
                         3);
    height_ = notes_.bottom() + gap + 1 - rect.top();
}

void AlertRow::paint(QPainter& painter, const QStyleOptionViewItem& option, QPoint mouse) const {
    const ThemeColors& colors = themeColors();
    if (option.state.testFlag(QStyle::State_Selected))
        painter.fillRect(option.rect, option.palette.highlight());
    painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colors.line);

    const Alert& alert = listed_.alert;
    const bool isError = alert.severity == Severity::Error;
    painter.save();
    if (listed_.isStale) painter.setOpacity(0.45);
    icon(isError ? "icons/error" : "icons/warning", alert.waived ? &ThemeColors::muted
                                                    : isError    ? &ThemeColors::error
                                                                 : &ThemeColors::warning)
        .paint(&painter, {message_.left() - iconSide - 2 * gap + 2, message_.top(), iconSide, iconSide});

    painter.setPen(alert.waived || alert.foldedUnder ? colors.muted : option.palette.text().color());
    painter.drawText(message_, Qt::TextWordWrap, toQt(alert.message));
    painter.setPen(colors.muted);
    painter.drawText(source_, Qt::AlignRight | Qt::AlignVCenter, sourceOf(alert));
    painter.setPen(colors.warning);
    painter.drawText(notes_, Qt::AlignBottom | Qt::TextWordWrap, listed_.notes.join('\n'));

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        const ListedAlert::Button& button = listed_.buttons[i];
        painter.setPen(buttons_[i].contains(mouse) ? option.palette.text().color()
                       : button.isAdvised          ? colors.accent
                                                   : colors.muted);
        painter.setBrush(button.does == ListedAlert::Button::Does::Fix ? option.palette.button() : QBrush());
        painter.drawRoundedRect(QRectF(buttons_[i]).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(option.palette.buttonText().color());
        painter.drawText(
            buttons_[i], Qt::AlignCenter,
            option.fontMetrics.elidedText(button.caption, Qt::ElideRight, buttons_[i].width() - 8));
    }
    painter.restore();
}

}  // namespace slipway
