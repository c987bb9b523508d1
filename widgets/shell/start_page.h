#pragma once

#include <QScrollArea>

#include "widgets/editor/kind_ui.h"

class QVBoxLayout;

namespace slipway {

/// New designs, samples and recent files.
class StartPage : public QScrollArea {
    Q_OBJECT

public:
    explicit StartPage(KindUis kinds);

signals:
    void designChosen(const slipway::Snapshot& design);
    void fileChosen(const QString& path);
    void browseRequested();
    void fleetRequested();
    void importRequested();
    void newProjectRequested();
    void projectRequested();
    void sampleProjectRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void listRecentFiles();
    QLayout* makeKindRow(const KindUi& ui);
    QWidget* makeCard(const KindUi& ui, const Snapshot& design, const QString& caption, QSize size);

    KindUis kinds_;
    QVBoxLayout* recent_ = nullptr;  ///< Null until it is filled.
};

}  // namespace slipway
