#pragma once

#include <QWidget>

#include "widgets/controls/background_work.h"
#include "widgets/controls/file_watch.h"
#include "widgets/controls/task.h"
#include "widgets/fleet/fleet_table.h"
#include "widgets/fleet/saving_results.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QMenu;
class QSortFilterProxyModel;
class QTreeView;

namespace slipway {

/// A tab that checks a folder, and lists its designs with their verdicts.
class FleetPage : public QWidget {
    Q_OBJECT

public:
    FleetPage(std::filesystem::path folder, KindUis kinds, OutputGuard outputs);

    const std::filesystem::path& folder() const { return folder_; }
    const Standard& standard() const { return standard_; }
    bool isChecking() const { return isChecking_; }
    void checkAll();
    void report();

signals:
    /// `fault` is past the end for a design that has none.
    void designChosen(const slipway::FleetEntry& entry, std::size_t fault);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    QMenu* makeColumnsMenu();
    void hideUnusedColumns();
    void setUpView();

    /// The designs that the filter lets through, by their paths from the folder.
    DesignSource shownDesigns() const;
    Fleet fleetOf(std::vector<std::filesystem::path> paths) const;
    void check(const Fleet& files);
    /// Checks again the designs that have changed, or whose catalogs have.
    void checkOutdated();
    void watchFiles();
    void add(const FleetEntry& entry);
    void showTotals();
    Task<> announceSaved(Task<QString> saving);
    const FleetEntry* current() const;
    void listFaults();
    void choose(std::size_t fault);

    std::filesystem::path folder_;
    KindUis kinds_;
    OutputGuard outputs_;
    std::vector<const Kind*> coreKinds_;
    Standard standard_;
    FleetTable table_;
    QSortFilterProxyModel* sorted_;
    QLineEdit* required_;
    QComboBox* trials_;
    QTreeView* view_;
    QListWidget* faults_;
    QLabel* status_;
    QLabel* complaint_;
    std::size_t passedOver_ = 0;
    bool isChecking_ = false;
    FileWatch files_{[this] { return isChecking_; }};
    BackgroundWork work_;
};

}  // namespace slipway
