#pragma once

#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>
#include <QTimer>

#include "widgets/controls/form.h"

class QGridLayout;
class QLabel;
class QToolButton;

namespace slipway {

/// Shows a form, as the inspector does. Each input's accessible name is its field's label.
class FormView : public QScrollArea {
    Q_OBJECT

public:
    explicit FormView(std::function<Form()> source);

    /// Later, so that no widget is deleted from within its own signal.
    void refreshSoon() { refreshSoon_.start(); }
    /// Shows the form as it is now, and gives the keys to the line of that label.
    void startTypingIn(const QString& label);

    /// True while a line has text that is not yet in the document.
    bool isBeingTypedIn() const { return typedIn_ && typedIn_->isModified(); }

signals:
    /// A field is done with the keys.
    void finished();

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        Field field;
        QWidget* input;
        QLabel* complaint;
        std::vector<QToolButton*> extras;
    };

    void refresh();
    void rebuild(const Form& form);
    void addRow(QGridLayout& grid, const Field& field);
    QWidget* makeInput(const Field& field, std::size_t row);
    void submit(std::size_t row, const QString& value);
    /// `value` is what was typed, if anything.
    void attempt(std::size_t row, const std::function<void()>& edit, const QString& value = {});
    QWidget* withExtras(QWidget* input, const Field& field, std::vector<QToolButton*>& buttons);
    void complainOf(std::size_t row, const QString& text, Qt::TextFormat format);

    std::function<Form()> source_;
    QString sketchMode_;
    QTimer refreshSoon_;
    QStringList shape_;  ///< The widgets are kept, and with them the focus, while this stays the same.
    std::vector<Row> rows_;
    QPointer<QLineEdit> typedIn_;
    bool isSubmitting_ = false;
};

}  // namespace slipway
