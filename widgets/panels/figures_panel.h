#pragma once

#include <QScrollArea>

#include "widgets/editor/session.h"

class QLabel;

namespace slipway {

/// The study's figures, each with the change that the last edit made.
class FiguresPanel : public QScrollArea {
public:
    explicit FiguresPanel(Session& session);

    /// What the row of that label shows: its value, and then its change if it has one.
    QString textOf(const QString& label) const;

private:
    struct Row {
        QString label;
        QLabel* value;
        QLabel* change;
    };

    void refresh();
    void rebuild(const std::vector<Reading>& readings);

    Session& session_;
    std::vector<Reading> shown_;
    QStringList shape_;
    std::vector<Row> rows_;
};

}  // namespace slipway
