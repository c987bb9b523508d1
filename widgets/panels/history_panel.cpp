#include "widgets/panels/history_panel.h"

#include "widgets/paint/convert.h"

namespace slipway {

HistoryPanel::HistoryPanel(Session& session) : session_(session) {
    setAccessibleName("History");
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    connect(&session, &Session::historyChanged, this, &HistoryPanel::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) session_.goTo(static_cast<std::size_t>(row));
    });
    refresh();
}

void HistoryPanel::refresh() {
    const QSignalBlocker blocker(this);
    const History& history = session_.history();
    const auto steps = static_cast<int>(history.steps().size());
    const auto current = static_cast<int>(history.index());
    while (count() > steps) delete item(count() - 1);
    while (count() < steps) addItem(QString());
    for (int row = 0; row < steps; ++row) {
        QFont style = font();
        style.setItalic(row > current);
        item(row)->setFont(style);
        item(row)->setText(toQt(history.steps()[static_cast<std::size_t>(row)].name));
    }
    setCurrentRow(current);
}

}  // namespace slipway
