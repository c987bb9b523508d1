#pragma once

#include <QLineEdit>
#include <QPointer>
#include <QScrollArea>
#include <QTimer>

#include "widgets/editor/editor.h"

class QGridLayout;
class QLabel;

namespace slipway {

/// Shows the editor's form. Each input's accessible name is its field's label.
class Inspector : public QScrollArea {
public:
    explicit Inspector(Editor& editor);

    /// True while a line has text that is not yet in the document.
    bool isBeingTypedIn() const { return typedIn_ && typedIn_->isModified(); }

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Row {
        Field field;
        QWidget* input;
        QLabel* complaint;
    };

    void refresh();
    void rebuild(const Form& form);
    void addRow(QGridLayout& grid, const Field& field);
    QWidget* makeInput(const Field& field, std::size_t row);
    void submit(std::size_t row, const QString& value);
    void complainOf(std::size_t row, const QString& text, Qt::TextFormat format);

    Editor& editor_;
    QTimer refreshSoon_;
    QStringList shape_;  ///< The widgets are kept, and with them the focus, while this stays the same.
    std::vector<Row> rows_;
    QPointer<QLineEdit> typedIn_;
    bool isSubmitting_ = false;
};

}  // namespace slipway
