#include "widgets/planet/shaping_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QSettings>
#include <QSlider>

#include "core/base/text.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/progress.h"
#include "widgets/controls/theme.h"

namespace slipway::planet {
namespace {

struct ShapingInfo {
    const char* verb;
    const char* amount;
    double usual;
    json::Range slider;  ///< More can be typed.
};

/// By Shaping.
constexpr std::array<ShapingInfo, 4> shapings{{{"Smooth", "Round over", 2, {0.2, 8}},
                                               {"Roughen", "Bumps of", 0.4, {0.05, 2}},
                                               {"Simplify", "Stray by at most", 0.2, {0.02, 2}},
                                               {"Offset", "Grow by", 0.5, {-3, 3}}}};

struct ShapedPlanet {
    Snapshot planet;
    Shaped outcome;
};

QString remarkOn(const ShapedPlanet& shaped, const Planet& before) {
    if (shaped.outcome.isTooFine) return "That would take more vertices than a planet can have.";
    const std::size_t vertices = static_cast<const Planet&>(*shaped.planet).vertices.size();
    const QString held = toQt(countOf(shaped.outcome.heldBack, "corner goes", "corners go")) +
                         " less far, so that no walls cross.";
    return QString("Vertices: %1 → %2. %3")
        .arg(before.vertices.size())
        .arg(vertices)
        .arg(shaped.outcome.heldBack > 0 ? held : "")
        .trimmed();
}

/// A slider and a number that follow each other.
QDoubleSpinBox* addAmount(QBoxLayout& column, const ShapingInfo& info) {
    constexpr double steps = 100;  // To a unit.
    constexpr double most = 1000;
    auto* number = new QDoubleSpinBox;
    number->setAccessibleName("Amount");
    number->setRange(info.slider.least < 0 ? -most : 1 / steps, most);
    number->setSingleStep(0.1);
    number->setSuffix(" u");
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(info.amount);
    slider->setRange(qRound(info.slider.least * steps), qRound(info.slider.most * steps));
    QObject::connect(slider, &QSlider::valueChanged, number,
                     [number](int value) { number->setValue(value / steps); });
    QObject::connect(number, &QDoubleSpinBox::valueChanged, slider, [slider](double value) {
        const QSignalBlocker blocker(slider);
        slider->setValue(qRound(value * steps));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(info.amount), 1);
    row->addWidget(number);
    column.addLayout(row);
    column.addWidget(slider);
    return number;
}

}  // namespace

Task<> askToShape(PlanetEditor& editor, Shaping shaping) {
    const ShapingInfo& info = shapings.at(static_cast<std::size_t>(shaping));
    const QString settingsKey = QString("planet/shaping/") + info.verb;
    const std::shared_ptr<const Level> before = editor.sharedLevel();
    const Selection held = editor.selection();
    const auto shapeBy = [before, held, shaping](double amount) {
        Planet planet = before->planet;
        const Shaped outcome = shape(planet, held, shaping, amount);
        return ShapedPlanet{planet.clone(), outcome};
    };

    QDialog dialog(dialogParent());
    dialog.setWindowTitle(info.verb);
    auto* column = new QVBoxLayout(&dialog);
    QDoubleSpinBox* amount = addAmount(*column, info);
    QLabel* remark = plainLabel({}, "muted");
    remark->setWordWrap(true);
    column->addWidget(remark, 1);
    column->addWidget(makeButtons(dialog, info.verb));
    // Over the panels on the right, where it hides nothing of what it does.
    dialog.resize(290, 170);
    if (const QWidget* window = dialog.parentWidget())
        dialog.move(window->geometry().topRight() + QPoint(-dialog.width() - 4, 60));

    BackgroundWork work;
    const auto preview = [&](double value) {
        work.start(
            [&editor, remark, before, shapeBy, value](const Job&, const BackgroundWork::Deliver& deliver) {
                deliver([&editor, remark, before, shaped = shapeBy(value)] {
                    editor.session().preview(shaped.planet);
                    editor.select(shaped.outcome.selection);
                    remark->setText(remarkOn(shaped, before->planet));
                });
            });
    };
    amount->setValue(QSettings().value(settingsKey, info.usual).toDouble());
    QObject::connect(amount, &QDoubleSpinBox::valueChanged, &dialog, preview);
    preview(amount->value());
    amount->selectAll();

    const bool isAccepted = co_await ask(dialog);
    work.cancel();
    editor.session().preview(nullptr);
    editor.select(held);
    if (!isAccepted) co_return;
    QSettings().setValue(settingsKey, amount->value());
    const auto finish = [shapeBy, value = amount->value()](const Job&) { return shapeBy(value); };
    const std::optional<ShapedPlanet> shaped = co_await resultWithProgress(info.verb, finish);
    if (!shaped) co_return;
    const std::size_t step = editor.session().history().index();
    editor.session().commit(info.verb, shaped->planet);
    const bool isStep = editor.session().history().index() != step;
    if (isStep) editor.select(shaped->outcome.selection);
    if (!isStep || shaped->outcome.heldBack > 0)
        emit editor.noticed(isStep || shaped->outcome.isTooFine ? remarkOn(*shaped, before->planet)
                                                                : "That changes nothing.");
}

}  // namespace slipway::planet
