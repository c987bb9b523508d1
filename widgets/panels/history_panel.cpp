#include "widgets/panels/history_panel.h"

#include <QAbstractListModel>

#include "widgets/paint/convert.h"

namespace slipway {
namespace {

class HistoryModel final : public QAbstractListModel {
public:
    HistoryModel(const History& history, QObject* parent) : QAbstractListModel(parent), history_(history) {}

    int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(history_.steps().size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto step = static_cast<std::size_t>(index.row());
        if (role == Qt::DisplayRole && step < history_.steps().size())
            return toQt(history_.steps()[step].name);
        QFont undone;
        undone.setItalic(true);
        return role == Qt::FontRole && step > history_.index() ? undone : QVariant();
    }

    void refresh() {
        beginResetModel();
        endResetModel();
    }

private:
    const History& history_;
};

}  // namespace

HistoryPanel::HistoryPanel(Session& session) {
    setAccessibleName("History");
    setFrameShape(QFrame::NoFrame);
    setUniformItemSizes(true);
    auto* steps = new HistoryModel(session.history(), this);
    setModel(steps);
    const auto refresh = [this, steps, &session] {
        steps->refresh();
        setCurrentIndex(steps->index(static_cast<int>(session.history().index())));
    };
    refresh();
    // Queued, since a pick in this list may be what has changed the history.
    connect(&session, &Session::historyChanged, this, refresh, Qt::QueuedConnection);
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [&session](const QModelIndex& picked) {
                const auto step = static_cast<std::size_t>(picked.row());
                if (picked.isValid() && step != session.history().index()) session.goTo(step);
            });
}

}  // namespace slipway
