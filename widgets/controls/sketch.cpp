#include "widgets/controls/sketch.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

#include "widgets/controls/theme.h"
#include "widgets/paint/art.h"

namespace slipway {
namespace {

constexpr double nearestSketchZoom = 400;  // Pixels a unit.

}  // namespace

void Sketch::paintThumbnail(QPainter& painter, QSizeF size) const {
    painter.fillRect(QRectF({}, size), background);
    Camera camera{.viewport = size, .yAxis = yAxis};
    camera.frame(bounds, 2);
    View view(painter, camera, Art::of(*project));
    paint(view);
}

SketchView::SketchView()
    : buttons_(new QButtonGroup(this)), bar_(new QWidget), hint_(plainLabel({}, "muted")) {
    auto* row = new QHBoxLayout(bar_);
    row->setContentsMargins({});
    row->setSpacing(2);
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignTop);
    hint_->setFixedHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(bar_);
    column->addStretch();
    column->addWidget(hint_);
    connect(buttons_, &QButtonGroup::idClicked, this, [this] {
        hint_->setText(mode()->hint);
        emit modeChosen(mode()->name);
    });
}

void SketchView::show(std::shared_ptr<const Sketch> sketch) {
    const bool hasSameModes = sketch_ && std::ranges::equal(sketch_->modes, sketch->modes, {},
                                                            &Sketch::Mode::name, &Sketch::Mode::name);
    sketch_ = std::move(sketch);
    if (!hasSameModes) {
        qDeleteAll(buttons_->buttons());
        for (const Sketch::Mode& each : sketch_->modes) {
            auto* button = new QToolButton;
            button->setText(each.name);
            button->setToolTip(each.hint);
            button->setCheckable(true);
            button->setFocusPolicy(Qt::TabFocus);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            buttons_->addButton(button, static_cast<int>(buttons_->buttons().size()));
            bar_->layout()->addWidget(button);
        }
        if (!sketch_->modes.empty()) buttons_->button(0)->setChecked(true);
    }
    bar_->setVisible(sketch_->modes.size() > 1);
    hint_->setVisible(mode() != nullptr);
    if (mode()) hint_->setText(mode()->hint);
    setMinimumHeight(mode() ? sizeHint().height() : sizeHint().height() / 3);
    setCursor(mode() ? Qt::CrossCursor : Qt::ArrowCursor);
    update();
}

void SketchView::chooseMode(const QString& name) {
    for (QAbstractButton* button : buttons_->buttons()) {
        if (button->text() == name && !button->isChecked()) button->click();
    }
}

const Sketch::Mode* SketchView::mode() const {
    return sketch_->modes.empty() ? nullptr
                                  : &sketch_->modes[static_cast<std::size_t>(buttons_->checkedId())];
}

QRect SketchView::picture() const {
    return rect().adjusted(0, bar_->isHidden() ? 0 : bar_->height() + 2, 0,
                           hint_->isHidden() ? 0 : -hint_->height() - 2);
}

Camera SketchView::camera() const {
    Camera camera{.viewport = picture().size(), .yAxis = sketch_->yAxis};
    camera.frame(Box(sketch_->bounds).include(sketch_->canvas), 4, nearestSketchZoom);
    return camera;
}

void SketchView::paintEvent(QPaintEvent* /*event*/) {
    if (!sketch_) return;
    QPainter painter(this);
    painter.fillRect(picture(), sketch_->background);
    painter.setClipRect(picture());
    painter.translate(picture().topLeft());
    View view(painter, camera(), Art::of(*sketch_->project));
    view.isolated([&] { sketch_->paint(view); });
    if (sketch_->paintMarks) view.isolated([&] { sketch_->paintMarks(view); });
    if (!trail_.empty() && mode() && mode()->preview) mode()->preview(view, trail_);
}

void SketchView::mousePressEvent(QMouseEvent* event) {
    trail_.clear();
    if (event->button() == Qt::LeftButton && mode() && picture().contains(event->pos()))
        trail_.push_back(camera().toWorld(event->position() - picture().topLeft()));
    update();
}

void SketchView::mouseMoveEvent(QMouseEvent* event) {
    constexpr double shortestDrag = 4;  // Pixels.
    if (trail_.empty() ||
        (trail_.size() == 1 && QLineF(placeOf(trail_.front()), event->position()).length() < shortestDrag))
        return;
    trail_.push_back(camera().toWorld(event->position() - picture().topLeft()));
    update();
}

void SketchView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (trail_.empty() || !mode()) return;
    emit drawn([finish = mode()->finish, trail = std::exchange(trail_, {})] { finish(trail); });
    update();
}

}  // namespace slipway
