#include "widgets/project/project_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QToolButton>

#include "widgets/controls/actions.h"
#include "widgets/controls/theme.h"

namespace slipway {
namespace {

constexpr QSize smallPicture(64, 30);

class DesignDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, std::max(smallPicture.height(), 2 * option.fontMetrics.height()) + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        const QRect picture(
            option.rect.topLeft() + QPoint(3, (option.rect.height() - smallPicture.height()) / 2),
            smallPicture);
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(picture, index.data(Qt::DecorationRole).value<QImage>());

        const int line = option.fontMetrics.height();
        const QRect name(picture.right() + 7, option.rect.top() + 3,
                         option.rect.right() - picture.right() - 8, line);
        painter->setPen(option.palette.text().color());
        painter->drawText(
            name, option.fontMetrics.elidedText(index.data().toString().section(QChar::LineSeparator, 0, 0),
                                                Qt::ElideRight, name.width()));
        const QModelIndex verdict = index.siblingAtColumn(FleetTable::Standing);
        verdict.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, name.left(), name.bottom() + 2, line - 2, line - 2);
        painter->setPen(verdict.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(name.translated(line + 1, line), verdict.data().toString());
    }
};

}  // namespace

ProjectPanel::ProjectPanel(std::shared_ptr<FleetChecker> checker, const QList<QAction*>& buttons)
    : checker_(std::move(checker)) {
    auto* sorted = new QSortFilterProxyModel(this);
    sorted->setSourceModel(&checker_->table());
    sorted->setFilterKeyColumn(-1);
    sorted->setFilterCaseSensitivity(Qt::CaseInsensitive);
    auto* search = new QLineEdit;
    search->setAccessibleName("Search the project");
    search->setPlaceholderText("Search");
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, sorted, &QSortFilterProxyModel::setFilterFixedString);

    auto* list = new QListView;
    list->setAccessibleName("Designs of the project");
    list->setModel(sorted);
    list->setItemDelegate(new DesignDelegate(list));
    list->setUniformItemSizes(true);
    list->setFocusPolicy(Qt::TabFocus);
    const auto choose = [this, sorted](const QModelIndex& index) {
        emit designChosen(
            checker_->table().entries()[static_cast<std::size_t>(sorted->mapToSource(index).row())].path);
    };
    connect(list, &QListView::activated, this, choose);
    list->setToolTip("Double-click a design to open it.");

    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(search);
    for (QAction* action : buttons) row->addWidget(makeButton(action));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->addLayout(row);
    column->addWidget(list);
    checker_->addViewer(*this);
}

QWidget* makeProjectHeading(const std::filesystem::path& folder, ProjectStore& store,
                            const QList<QAction*>& buttons) {
    auto* heading = new QWidget;
    QLabel* name = plainLabel({}, "title");
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLabel* problem = plainLabel({}, "error");
    problem->setAccessibleName("About the project");
    problem->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->addWidget(name, 1);
    for (QAction* action : buttons)
        addButton(*row, action->text(), action->whatsThis(), [action] { action->trigger(); });
    auto* column = new QVBoxLayout(heading);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(problem);

    const auto refresh = [=, &store] {
        const std::shared_ptr<const Project> project = store.homeIn(folder).project;
        heading->setHidden(project->folder() != folder);
        name->setText(toQt(project->title()));
        problem->setText(project->problem ? "The project file cannot be read, so no design passes. " +
                                                toQt(project->problem->withPosition())
                                          : "");
        problem->setHidden(!project->problem);
    };
    QObject::connect(&store, &ProjectStore::changed, heading, refresh);
    QTimer::singleShot(0, heading, refresh);
    heading->hide();
    return heading;
}

}  // namespace slipway
