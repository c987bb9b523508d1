#pragma once

#include <QPointer>

#include "widgets/controls/background_work.h"
#include "widgets/controls/file_watch.h"
#include "widgets/editor/project_store.h"
#include "widgets/fleet/fleet_table.h"

namespace slipway {

/// Keeps a table of the designs under a folder checked, as they and their projects change, come and go. It
/// works only while something that shows the table is in view.
class FleetChecker : public QObject {
    Q_OBJECT

public:
    FleetChecker(std::filesystem::path folder, KindUis kinds, ProjectStore& store);

    const std::filesystem::path& folder() const { return folder_; }
    FleetTable& table() { return table_; }
    ProjectStore& store() const { return store_; }
    const Standard& standard() const { return standard_; }
    /// Empty for none.
    const std::string& revision() const { return revision_; }
    bool isChecking() const { return isChecking_; }
    /// How far the check is, or its totals.
    const QString& status() const { return status_; }
    /// What is checked, and how, but for its paths. It may ask git, so call it in the background.
    std::function<Fleet()> fleetMaker() const;

    void addViewer(QWidget& viewer);
    /// Starts over. `revision` is one of git's to look for regressions from, or empty.
    void checkAll(Standard standard, Trials trials, std::string revision);

signals:
    void statusChanged();
    void finished();

protected:
    bool eventFilter(QObject* viewer, QEvent* event) override;

private:
    struct Listing {
        std::vector<std::filesystem::path> all;      ///< Every JSON file, sorted.
        std::vector<std::filesystem::path> designs;  ///< Those to check.
        std::map<std::filesystem::path, FileSource::Stamp> others;
    };
    static Listing listFiles(const std::filesystem::path& folder, Listing known, Projects& projects,
                             const Job& job);

    /// Checks the designs that are new or have changed.
    void update();
    void finish();
    void setStatus(const QString& status);

    std::filesystem::path folder_;
    KindUis kinds_;
    ProjectStore& store_;
    Standard standard_;
    Trials trials_ = Trials::Brief;
    std::string revision_;
    FleetTable table_;
    std::map<std::filesystem::path, FileSource::Stamp> others_;  ///< The JSON files that are no designs.
    QList<QPointer<QWidget>> viewers_;
    QString status_;
    bool isChecking_ = false;

    FileWatch files_{[this] { return isChecking_; }};
    BackgroundWork work_;
};

}  // namespace slipway
