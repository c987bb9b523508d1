#pragma once

#include <QWidget>

#include "widgets/editor/background_work.h"
#include "widgets/fleet/fleet_table.h"

class QLabel;
class QLineEdit;
class QListWidget;
class QSortFilterProxyModel;
class QTreeView;

namespace slipway {

/// A tab that checks a folder, and lists its designs with their verdicts.
class FleetPage : public QWidget {
    Q_OBJECT

public:
    FleetPage(QString folder, KindUis kinds);

    const QString& folder() const { return folder_; }
    bool isChecking() const { return isChecking_; }
    void checkAll();
    void report();

signals:
    /// `fault` is null for a design that has none.
    void designChosen(const QString& path, const slipway::FleetEntry::Fault* fault);

protected:
    /// Checks again the designs that were saved while another tab was shown.
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    void setUpView();
    Fleet fleet() const;
    void check(const Fleet& files);
    void add(const FleetEntry& entry);
    void showTotals();
    void announceSaved(const QString& path);
    const FleetEntry* current() const;
    void listFaults();
    void choose(std::size_t fault);

    QString folder_;
    KindUis kinds_;
    std::vector<const Kind*> coreKinds_;
    Standard standard_;
    FleetTable table_;
    QSortFilterProxyModel* sorted_;
    QLineEdit* required_;
    QTreeView* view_;
    QListWidget* faults_;
    QLabel* status_;
    std::size_t passedOver_ = 0;
    bool isChecking_ = false;
    BackgroundWork work_;
};

}  // namespace slipway
