#include "widgets/submarine/depth_control.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>

#include "widgets/controls/theme.h"

namespace slipway::submarine {
namespace {

/// The slider's stops: round numbers, which widen so that a tub and a bathyscaphe both get their share.
const std::vector<double>& stops() {
    static const std::vector<double> depths = [] {
        std::vector<double> list{0};
        for (const auto& [until, step] :
             {std::pair(100, 5), {300, 10}, {600, 25}, {1500, 50}, {3000, 100}, {6000, 250}, {11'000, 500}}) {
            while (list.back() < until) list.push_back(list.back() + step);
        }
        return list;
    }();
    return depths;
}

int stopFor(double meters) {
    return static_cast<int>(std::ranges::lower_bound(stops(), meters) - stops().begin());
}

}  // namespace

double deeperThan(double meters) {
    const auto next = std::ranges::upper_bound(stops(), meters);
    return next == stops().end() ? meters : *next;
}

double shallowerThan(double meters) {
    return stops()[std::max(0, stopFor(meters) - 1)];
}

QWidget* makeDepthControl(Scenario& scenario) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, static_cast<int>(stops().size()) - 1);
    slider->setFixedWidth(190);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setAccessibleName("Depth");
    auto* number = new QSpinBox;
    number->setRange(0, static_cast<int>(deepestSea));
    number->setSuffix(" m");
    number->setAlignment(Qt::AlignRight);
    number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    number->setKeyboardTracking(false);
    number->setAccessibleName("Depth in meters");

    auto* control = new QWidget;
    control->setToolTip("The depth that the overlays show. [ and ] step it.");
    auto* row = new QHBoxLayout(control);
    row->setContentsMargins(12, 0, 0, 0);
    row->addWidget(plainLabel("Depth", "muted"));
    row->addWidget(slider);
    row->addWidget(number);

    const auto follow = [&scenario, slider, number] {
        const QSignalBlocker quietSlider(slider);
        const QSignalBlocker quietNumber(number);
        slider->setValue(stopFor(scenario.depth()));
        if (number->value() != qRound(scenario.depth())) number->setValue(qRound(scenario.depth()));
    };
    follow();
    QObject::connect(&scenario, &Scenario::changed, control, follow);
    QObject::connect(slider, &QSlider::valueChanged, &scenario,
                     [&scenario](int stop) { scenario.setDepth(stops()[stop]); });
    QObject::connect(number, &QSpinBox::valueChanged, &scenario, &Scenario::setDepth);
    return control;
}

}  // namespace slipway::submarine
