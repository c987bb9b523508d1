#pragma once

#include <QWidget>

#include "core/sharing/catalog_edits.h"
#include "widgets/controls/task.h"
#include "widgets/editor/kind_ui.h"
#include "widgets/editor/project_store.h"
#include "widgets/project/catalog_table.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QSortFilterProxyModel;
class QTabBar;
class QTableView;

namespace slipway {

class FormView;
class ImpactList;

/// A tab that edits the definitions of a project, or of one catalog file. Each change is saved at once, and
/// Undo takes it back.
class CatalogPage : public QWidget {
    Q_OBJECT

public:
    /// `file` is a project file, or a catalog of `kind`.
    CatalogPage(std::filesystem::path file, const Kind* kind, KindUis kinds, ProjectStore& store);

    const std::filesystem::path& file() const { return file_; }
    /// Goes to the table of that sort, and to that row if there is one.
    void select(const CatalogSection& section, const std::string& name);

signals:
    void designChosen(const std::filesystem::path& file);

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    struct Sort {
        const Kind* kind;
        const DefinitionUi* ui;
    };

    QLayout* makeBar();
    QWidget* makeBanner();
    void setUpView();
    const Sort& sort() const;
    const CatalogSection& section() const { return *sort().ui->section; }
    Snapshot blankWithCatalogs(const Kind& kind) const;
    ShownDefinition shown(const std::string& name);
    Form form();

    /// Reads the catalogs anew.
    void refresh();
    void showProblem();
    void showImpact();
    /// `plan` makes the edit, and may throw.
    void apply(const std::function<SharedEdit()>& plan, const std::string& nameAfter);
    void add(const std::string& wantedName,
             const std::function<void(Document&, const std::string& name)>& define);
    Task<> addPictures(std::vector<std::filesystem::path> pictures);
    Task<> rename(std::string from, std::string to);
    Task<> remove();

    std::filesystem::path file_;
    bool isOfProject_;
    ProjectStore& store_;
    std::vector<Sort> sorts_;
    Snapshot design_;  ///< An empty one that has the catalogs.
    std::string current_;
    std::filesystem::path lost_;  ///< A catalog or a picture that is not where it is named.
    SharedEdit lastEdit_;
    bool isRefreshing_ = false;

    CatalogTable table_;
    QSortFilterProxyModel* sorted_;
    QTabBar* tabs_;
    QLineEdit* search_;
    QTableView* view_;
    FormView* form_;
    ImpactList* impacts_;
    QLabel* summary_;
    QLabel* problem_;
    QLabel* complaint_;
    QPushButton* locate_ = nullptr;
    QList<QPushButton*> forCurrent_;
    QTimer refreshSoon_;
};

}  // namespace slipway
