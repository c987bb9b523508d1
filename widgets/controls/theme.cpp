#include "widgets/controls/theme.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QToolTip>

#include "widgets/paint/view.h"

namespace slipway {
namespace {

struct Scheme {
    QColor window;
    QColor button;
    QColor selected;
    ThemeColors colors;
};

const Scheme light{0xf2f0eb, 0xfaf9f6, 0xf0dcb4, themeColors(Theme::Light)};
const Scheme dark{0x252930, 0x323740, 0x54452a, themeColors(Theme::Dark)};

constexpr const char* themeKey = "view/theme";

const Scheme& scheme() {
    return currentTheme() == Theme::Dark ? dark : light;
}

/// Fusion, without its bitmaps in dialogs, which suit neither theme.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                       const QWidget* widget) const override {
        switch (which) {
            case SP_MessageBoxQuestion: return icon("icons/question", &ThemeColors::accent);
            case SP_MessageBoxInformation: return icon("icons/information", &ThemeColors::accent);
            case SP_MessageBoxWarning: return icon("icons/warning", &ThemeColors::warning);
            case SP_MessageBoxCritical: return icon("icons/error", &ThemeColors::error);
            default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_PanelButtonCommand || !qobject_cast<const QMenu*>(widget))
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Behind the icon of a ticked entry, as on its tool button. Under a style sheet, Fusion's is black.
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(scheme().colors.accent);
        painter->setBrush(scheme().selected);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

QPalette paletteOf(const Scheme& scheme) {
    QPalette palette(scheme.button, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, scheme.colors.text);
        palette.setColor(QPalette::Disabled, role,
                         scheme.colors.muted.darker(currentTheme() == Theme::Dark ? 135 : 70));
    }
    palette.setColor(QPalette::Base, scheme.colors.base);
    palette.setColor(QPalette::AlternateBase, scheme.window);
    palette.setColor(QPalette::ToolTipBase, scheme.colors.base);
    palette.setColor(QPalette::Highlight, scheme.selected);
    palette.setColor(QPalette::Link, scheme.colors.accent);
    palette.setColor(QPalette::PlaceholderText, scheme.colors.muted);
    return palette;
}

QString styleSheetOf(const Scheme& scheme) {
    QString sheet = R"(
        QLabel[role="title"] { font-size: 22pt; font-weight: 600; }
        QLabel[role="heading"] { color: $accent; font-weight: 600; }
        QLabel[role="muted"] { color: $muted; }
        QLabel[role="error"] { color: $error; }
        QLabel[role="missed"] { color: $error; font-weight: 600; }
        QLabel[role="alarm"] { color: $error; font-weight: 600; padding: 0 8px; }
        QLabel[role="good"] { color: $good; }
        QPushButton[role="link"] { border: 0; padding: 3px 0; text-align: left; color: $accent; }
        QPushButton[role="link"]:hover, QPushButton[role="link"]:focus { color: $text; }
        QFrame[role="banner"] { background: $selected; }
        QFrame[role="definition"] { background: $tint; border: 1px solid $accent; border-radius: 5px; }
        QMenu { border: 1px solid $line; }
        QMainWindow::separator { background: $line; width: 1px; height: 1px; }
        QTabWidget::pane { border: 0; border-top: 1px solid $line; }
        QTabBar::tab { padding: 5px 10px; border: 0; border-bottom: 2px solid transparent; color: $muted; }
        QTabBar::tab:selected { border-bottom-color: $accent; color: $text; }
        QTabBar::tab:hover { color: $text; }
        QToolButton { border: 1px solid transparent; border-radius: 4px; padding: 3px; }
        QToolButton:hover, QToolButton:focus { border-color: $line; background: $button; }
        QToolButton:checked { border-color: $accent; background: $selected; }
        QCheckBox::indicator:unchecked, QListView::indicator:unchecked, QTableView::indicator:unchecked { border: 1px solid $muted; border-radius: 2px; }
        QRadioButton::indicator:unchecked { width: 10px; height: 10px; margin: 1px; border: 1px solid $muted; border-radius: 6px; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 12px; }
        QScrollBar:horizontal { height: 12px; }
        QScrollBar::handle { background: $thumb; border-radius: 3px; margin: 3px; min-width: 6px; min-height: 6px; }
        QScrollBar::handle:vertical { min-height: 24px; }
        QScrollBar::handle:horizontal { min-width: 24px; }
        QScrollBar::handle:hover { background: $muted; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
        QStatusBar { border-top: 1px solid $line; }
        QStatusBar::item { border: 0; }
        QSlider::sub-page:horizontal, QProgressBar::chunk { background: $accent; border-radius: 2px; }
        QSlider::groove:horizontal { height: 4px; background: $line; border-radius: 2px; }
        QSlider::handle:horizontal { width: 12px; margin: -5px 0; background: $text; border-radius: 6px; }
        QProgressBar { border: 0; background: $line; border-radius: 2px; text-align: center; }
    )";
    const std::initializer_list<std::pair<const char*, QColor>> colors{
        {"$accent", scheme.colors.accent},
        {"$muted", scheme.colors.muted},
        {"$error", scheme.colors.error},
        {"$good", scheme.colors.good},
        {"$line", scheme.colors.line},
        {"$text", scheme.colors.text},
        {"$tint", mixed(scheme.window, scheme.selected, 0.35)},
        {"$thumb", mixed(scheme.window, scheme.colors.muted, 0.6)},
        {"$button", scheme.button},
        {"$selected", scheme.selected}};
    for (const auto& [name, color] : colors) sheet.replace(name, color.name());
    return sheet;
}

}  // namespace

void applyTheme(Theme theme) {
    setCurrentTheme(theme);
    qApp->setStyleSheet({});
    QApplication::setStyle(new Style);
    QApplication::setPalette(paletteOf(scheme()));
    QToolTip::setPalette(QApplication::palette());
    qApp->setStyleSheet(styleSheetOf(scheme()));
}

void chooseTheme(Theme theme) {
    QSettings().setValue(themeKey, theme == Theme::Light ? "light" : "dark");
    applyTheme(theme);
}

Theme savedTheme() {
    return QSettings().value(themeKey) == "light" ? Theme::Light : Theme::Dark;
}

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("role", role);
    return label;
}

}  // namespace slipway
