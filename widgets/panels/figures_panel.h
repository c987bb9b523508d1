#pragma once

#include <QScrollArea>

#include "widgets/editor/session.h"

class QLabel;

namespace slipway {

/// The study's figures, each with its requirement and the change that the last edit made.
class FiguresPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit FiguresPanel(Session& session);

    /// What the row of that label shows: its value, and then its change if it has one.
    QString textOf(const QString& label) const;

    /// Its requirement, with a cross if it misses that. Empty if it has none.
    QString requirementOf(const QString& label) const;
    int neededHeight() const { return widget() ? widget()->sizeHint().height() : 0; }

signals:
    /// Rows have come or gone.
    void reshaped();

private:
    struct Row {
        QString label;
        QLabel* value;
        QLabel* change;
        QLabel* limit;
    };

    void refresh();
    void rebuild(const std::vector<Reading>& readings);

    Session& session_;
    std::vector<Reading> shown_;
    QStringList shape_;
    std::vector<Row> rows_;
};

}  // namespace slipway
