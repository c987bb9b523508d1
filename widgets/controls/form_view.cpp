#include "widgets/controls/form_view.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolButton>

#include "widgets/controls/sketch.h"
#include "widgets/controls/theme.h"

namespace slipway {
namespace {

/// Leaves the wheel to the panel, so that scrolling past it changes nothing.
class Choice final : public QComboBox {
public:
    explicit Choice(FormView& form) : form_(form) {}

    /// Otherwise the next key that is meant for a tool would pick another choice.
    void hidePopup() override {
        const bool wasShown = view()->isVisible();
        QComboBox::hidePopup();
        if (wasShown) emit form_.finished();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    FormView& form_;
};

/// Each field is a few widgets, so a list that a file makes very long is cut short. Its buttons stay.
void shorten(Section& section) {
    constexpr std::size_t mostFields = 100;
    const auto buttons = std::ranges::find(section.fields, Field::Type::Button, &Field::type);
    const auto count = static_cast<std::size_t>(buttons - section.fields.begin());
    if (count <= mostFields) return;
    section.fields.insert(
        section.fields.erase(section.fields.begin() + mostFields, buttons),
        Field::note({}, QString("%1 more are not shown. Edit them in the file.").arg(count - mostFields)));
}

QStringList shapeOf(const Form& form) {
    QStringList shape;
    for (const Section& section : form) {
        shape.append(section.title);
        for (const Field& field : section.fields)
            shape << QString::number(static_cast<int>(field.type)) << field.label << field.unit
                  << QString::number(field.extras.size());
    }
    return shape;
}

void showValue(const Field& field, QWidget* input) {
    input->setToolTip(plainTip(field.help));
    if (auto* line = qobject_cast<QLineEdit*>(input)) {
        line->setPlaceholderText(field.isMixed ? "mixed" : field.placeholder);
        const QString text = field.isMixed ? QString() : field.value;
        if (text == line->text()) return line->setModified(false);
        line->setText(text);
        line->setCursorPosition(0);
    } else if (auto* box = qobject_cast<QCheckBox*>(input)) {
        box->setCheckState(field.isMixed           ? Qt::PartiallyChecked
                           : field.value.isEmpty() ? Qt::Unchecked
                                                   : Qt::Checked);
        box->setTristate(field.isMixed);
    } else if (auto* choice = qobject_cast<QComboBox*>(input)) {
        if (choice->property("choices") != field.choices) {
            choice->clear();
            choice->addItems(field.choices);
            choice->setProperty("choices", field.choices);
        }
        choice->setCurrentIndex(field.isMixed ? -1 : static_cast<int>(field.choices.indexOf(field.value)));
    } else if (auto* note = qobject_cast<QLabel*>(input)) {
        note->setText(field.value);
    } else if (auto* picture = qobject_cast<SketchView*>(input)) {
        picture->show(field.sketch);
    }
}

void showExtra(const Field::Extra& extra, QToolButton& button) {
    button.setVisible(extra.run != nullptr);
    if (!extra.swatch) return;
    QPixmap swatch(button.iconSize() * button.devicePixelRatio());
    swatch.fill(extra.swatch->isValid() ? *extra.swatch : Qt::transparent);
    QPainter painter(&swatch);
    painter.setPen(themeColors().muted);
    painter.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
    button.setIcon(swatch);
}

QGridLayout* makeGrid(QWidget* owner) {
    auto* grid = new QGridLayout(owner);
    grid->setContentsMargins(8, 4, 8, 8);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    return grid;
}

}  // namespace

FormView::FormView(std::function<Form()> source) : source_(std::move(source)) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    refreshSoon_.setSingleShot(true);
    connect(&refreshSoon_, &QTimer::timeout, this, &FormView::refresh);
}

// Many buttons leave the focus where it is, and what they do would wipe out what was typed.
bool FormView::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && isBeingTypedIn() && receiver->isWidgetType() &&
        receiver != typedIn_ && !QApplication::activePopupWidget())
        emit typedIn_->editingFinished();
    return QScrollArea::eventFilter(receiver, event);
}

void FormView::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FormView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) refreshSoon();  // Pictures have the theme's colors.
    QScrollArea::changeEvent(event);
}

void FormView::startTypingIn(const QString& label) {
    refresh();
    for (const Row& row : rows_) {
        if (row.field.label == label) row.input->setFocus(Qt::TabFocusReason);
    }
}

// A field passes Enter on once it has dealt with it. One whose value was refused keeps the keys.
void FormView::keyPressEvent(QKeyEvent* event) {
    const bool isEscape = event->key() == Qt::Key_Escape;
    if (!isEscape && event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QScrollArea::keyPressEvent(event);
    if (isEscape && !isBeingTypedIn() && qobject_cast<QDialog*>(window())) return event->ignore();
    if (isEscape) refresh();
    const auto isRefused = [](const Row& row) { return row.input->hasFocus() && !row.complaint->isHidden(); };
    if (std::ranges::none_of(rows_, isRefused)) emit finished();
}

void FormView::refresh() {
    if (!isVisible() || isSubmitting_) return;
    refreshSoon_.stop();
    Form form = source_();
    std::ranges::for_each(form, shorten);
    const QStringList before = std::exchange(shape_, shapeOf(form));
    const auto focused = std::ranges::find_if(rows_, [](const Row& row) { return row.input->hasFocus(); });
    const QString focusedLabel = focused == rows_.end() ? QString() : focused->field.label;
    const int scrolled = verticalScrollBar()->value();
    if (before != shape_) rebuild(form);
    auto row = rows_.begin();
    for (const Section& section : form) {
        for (const Field& field : section.fields) {
            row->field = field;
            row->complaint->hide();
            showValue(field, row->input);
            for (std::size_t i = 0; i < field.extras.size(); ++i) showExtra(field.extras[i], *row->extras[i]);
            if (auto* picture = qobject_cast<SketchView*>(row->input)) picture->chooseMode(sketchMode_);
            ++row;
        }
    }
    if (before == shape_ || before.value(0) != shape_.value(0)) return;

    // A value has brought other fields along, and the designer is still where they were.
    const auto same =
        std::ranges::find(rows_, focusedLabel, [](const Row& each) { return each.field.label; });
    if (!focusedLabel.isEmpty() && same != rows_.end()) same->input->setFocus();
    QTimer::singleShot(0, this, [this, scrolled] { verticalScrollBar()->setValue(scrolled); });
}

void FormView::rebuild(const Form& form) {
    for (const Row& row : rows_) row.input->blockSignals(true);
    rows_.clear();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(2, 0, 2, 2);
    column->setSpacing(2);
    QGridLayout* grid = nullptr;
    for (const Section& section : form) {
        if (!grid || section.isOfDefinition != std::prev(&section)->isOfDefinition) {
            auto* frame = new QFrame;
            if (section.isOfDefinition) frame->setProperty("role", "definition");
            grid = makeGrid(frame);
            column->addWidget(frame);
        }
        QLabel* heading = plainLabel(section.title, "heading");
        heading->setContentsMargins(0, grid->isEmpty() ? 2 : 8, 0, 0);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        for (const Field& field : section.fields) addRow(*grid, field);
    }
    column->addStretch();
    setWidget(content);
}

void FormView::addRow(QGridLayout& grid, const Field& field) {
    const int line = grid.rowCount();
    QWidget* input = makeInput(field, rows_.size());
    input->setAccessibleName(field.label);
    QSizePolicy policy = input->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    input->setSizePolicy(policy);
    std::vector<QToolButton*> extras;
    if (field.type == Field::Type::Button || field.type == Field::Type::Picture || field.label.isEmpty()) {
        grid.addWidget(input, line, 0, 1, 3);
    } else {
        QLabel* label = plainLabel(fontMetrics().elidedText(field.label, Qt::ElideRight, 130));
        label->setToolTip(plainTip(field.help.isEmpty() ? field.label : field.help));
        grid.addWidget(label, line, 0);
        grid.addWidget(withExtras(input, field, extras), line, 1, 1, field.unit.isEmpty() ? 2 : 1);
        if (!field.unit.isEmpty()) grid.addWidget(plainLabel(field.unit, "muted"), line, 2);
    }
    QLabel* complaint = plainLabel({}, "error");
    complaint->setWordWrap(true);
    complaint->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
    connect(complaint, &QLabel::linkActivated, this, [this, row = rows_.size()](const QString& value) {
        submit(row, value);
        emit finished();
    });
    grid.addWidget(complaint, line + 1, 0, 1, 3);
    rows_.push_back({field, input, complaint, std::move(extras)});
}

QWidget* FormView::withExtras(QWidget* input, const Field& field, std::vector<QToolButton*>& buttons) {
    if (field.extras.empty()) return input;
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins({});
    line->setSpacing(0);
    line->addWidget(input, 1);
    for (const Field::Extra& extra : field.extras) {
        auto* button = new QToolButton;
        if (!extra.swatch) button->setIcon(icon(extra.icon));
        button->setIconSize({14, 14});
        button->setAccessibleName(extra.name);
        button->setToolTip(plainTip(extra.name));
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QToolButton::clicked, this, [this, row = rows_.size(), index = buttons.size()] {
            attempt(row, rows_[row].field.extras[index].run);
        });
        line->addWidget(button);
        buttons.push_back(button);
    }
    return holder;
}

QWidget* FormView::makeInput(const Field& field, std::size_t row) {
    switch (field.type) {
        case Field::Type::Line: {
            auto* line = new QLineEdit;
            connect(line, &QLineEdit::textEdited, this, [this, line] {
                typedIn_ = line;
                qApp->installEventFilter(this);
            });
            connect(line, &QLineEdit::editingFinished, this, [this, line, row] {
                qApp->removeEventFilter(this);
                if (!line->isModified()) return;
                line->setModified(false);
                submit(row, line->text());
            });
            return line;
        }
        case Field::Type::Check: {
            auto* box = new QCheckBox;
            connect(box, &QCheckBox::clicked, this, [this, row](bool isOn) { submit(row, isOn ? "1" : ""); });
            return box;
        }
        case Field::Type::Choice: {
            auto* choice = new Choice(*this);
            choice->setPlaceholderText("mixed");
            choice->setFocusPolicy(Qt::StrongFocus);
            connect(choice, &QComboBox::textActivated, this,
                    [this, row](const QString& text) { submit(row, text); });
            return choice;
        }
        case Field::Type::Button: {
            auto* button = new QPushButton(plainCaption(field.label));
            connect(button, &QPushButton::clicked, this, [this, row] { submit(row, {}); });
            return button;
        }
        case Field::Type::Picture: {
            auto* picture = new SketchView;
            connect(picture, &SketchView::modeChosen, this,
                    [this](const QString& name) { sketchMode_ = name; });
            connect(picture, &SketchView::drawn, this,
                    [this, row](const std::function<void()>& finish) { attempt(row, finish); });
            return picture;
        }
        case Field::Type::Note: break;
    }
    QLabel* note = plainLabel({}, "muted");
    note->setWordWrap(true);
    return note;
}

void FormView::submit(std::size_t row, const QString& value) {
    attempt(
        row, [&] { rows_[row].field.set(value); }, value);
}

void FormView::attempt(std::size_t row, const std::function<void()>& edit, const QString& value) {
    // The row was made for a selection or a document that has changed since.
    if (refreshSoon_.isActive() || isSubmitting_) return;
    try {
        const QScopedValueRollback submitting(isSubmitting_, true);
        edit();
        rows_[row].complaint->hide();
        refreshSoon_.start();
    } catch (const AmbiguousNumber& number) {
        const auto link = [&](double reading) {
            const QString meant = QString(value).replace(number.typed, spellNumber(reading));
            return QString("<a href=\"%1\">%2</a>").arg(meant.toHtmlEscaped(), spellNumber(reading));
        };
        complainOf(
            row,
            QString("Is that %1 or %2? Click one.").arg(link(number.readings[0]), link(number.readings[1])),
            Qt::RichText);
    } catch (const std::runtime_error& error) {
        complainOf(row, QString::fromUtf8(error.what()), Qt::PlainText);
    }
}

void FormView::complainOf(std::size_t row, const QString& text, Qt::TextFormat format) {
    refreshSoon_.stop();
    rows_[row].complaint->setTextFormat(format);
    rows_[row].complaint->setText(text);
    rows_[row].complaint->show();
}

}  // namespace slipway
