#include "widgets/panels/inspector.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>

#include "widgets/theme/theme.h"

namespace slipway {
namespace {

/// Leaves the wheel to the panel, so that scrolling past it changes nothing.
class Choice final : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

QStringList shapeOf(const Form& form) {
    QStringList shape;
    for (const Section& section : form) {
        shape.append(section.title);
        for (const Field& field : section.fields)
            shape << QString::number(static_cast<int>(field.type)) << field.label << field.unit;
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
        choice->clear();
        choice->addItems(field.choices);
        choice->setCurrentIndex(field.isMixed ? -1 : static_cast<int>(field.choices.indexOf(field.value)));
    } else if (auto* note = qobject_cast<QLabel*>(input)) {
        note->setText(field.value);
    }
}

}  // namespace

Inspector::Inspector(Editor& editor) : editor_(editor) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // Later, so that no widget is deleted from within its own signal.
    refreshSoon_.setSingleShot(true);
    connect(&refreshSoon_, &QTimer::timeout, this, &Inspector::refresh);
    connect(&editor, &Editor::selectionChanged, &refreshSoon_, qOverload<>(&QTimer::start));
    connect(&editor.session(), &Session::documentChanged, &refreshSoon_, qOverload<>(&QTimer::start));
}

// Many buttons leave the focus where it is, and what they do would wipe out what was typed.
bool Inspector::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress && isBeingTypedIn() && receiver->isWidgetType() &&
        receiver != typedIn_ && !QApplication::activePopupWidget())
        emit typedIn_->editingFinished();
    return QScrollArea::eventFilter(receiver, event);
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Inspector::refresh() {
    if (!isVisible() || isSubmitting_) return;
    refreshSoon_.stop();
    const Form form = editor_.form();
    if (std::exchange(shape_, shapeOf(form)) != shape_) rebuild(form);
    auto row = rows_.begin();
    for (const Section& section : form) {
        for (const Field& field : section.fields) {
            row->field = field;
            row->complaint->hide();
            showValue(field, row->input);
            ++row;
        }
    }
}

void Inspector::rebuild(const Form& form) {
    for (const Row& row : rows_) row.input->blockSignals(true);
    rows_.clear();
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(8, 4, 8, 8);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (const Section& section : form) {
        QLabel* heading = plainLabel(section.title, "heading");
        heading->setContentsMargins(0, grid->isEmpty() ? 2 : 8, 0, 0);
        heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(heading, grid->rowCount(), 0, 1, 3);
        for (const Field& field : section.fields) addRow(*grid, field);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(content);
}

void Inspector::addRow(QGridLayout& grid, const Field& field) {
    const int line = grid.rowCount();
    QWidget* input = makeInput(field, rows_.size());
    input->setAccessibleName(field.label);
    QSizePolicy policy = input->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    input->setSizePolicy(policy);
    if (field.type == Field::Type::Button || field.label.isEmpty()) {
        grid.addWidget(input, line, 0, 1, 3);
    } else {
        QLabel* label = plainLabel(fontMetrics().elidedText(field.label, Qt::ElideRight, 130));
        label->setToolTip(plainTip(field.help.isEmpty() ? field.label : field.help));
        grid.addWidget(label, line, 0);
        grid.addWidget(input, line, 1, 1, field.unit.isEmpty() ? 2 : 1);
        if (!field.unit.isEmpty()) grid.addWidget(plainLabel(field.unit, "muted"), line, 2);
    }
    QLabel* complaint = plainLabel({}, "error");
    complaint->setWordWrap(true);
    grid.addWidget(complaint, line + 1, 0, 1, 3);
    rows_.push_back({field, input, complaint});
}

QWidget* Inspector::makeInput(const Field& field, std::size_t row) {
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
            auto* choice = new Choice;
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
        case Field::Type::Note: break;
    }
    QLabel* note = plainLabel({}, "muted");
    note->setWordWrap(true);
    return note;
}

void Inspector::submit(std::size_t row, const QString& value) {
    // The row was made for a selection or a document that has changed since.
    if (refreshSoon_.isActive() || isSubmitting_) return;
    try {
        const QScopedValueRollback submitting(isSubmitting_, true);  // A setter may open a dialog.
        rows_[row].field.set(value);
        refreshSoon_.start();
    } catch (const std::runtime_error& error) {
        refreshSoon_.stop();
        rows_[row].complaint->setText(QString::fromUtf8(error.what()));
        rows_[row].complaint->show();
    }
}

}  // namespace slipway
