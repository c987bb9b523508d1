#include "widgets/catalog/impact_list.h"

#include <QHeaderView>

#include "core/base/text.h"
#include "widgets/controls/verdict_look.h"
#include "widgets/paint/convert.h"

namespace slipway {
namespace {

enum ImpactColumn { FileColumn, VerdictColumn, NewsColumn };

}  // namespace

ImpactList::ImpactList() {
    setAccessibleName("Designs that use it");
    setHeaderLabels({"Design", "Verdict", "What changes"});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->resizeSection(FileColumn, 240);
    header()->resizeSection(VerdictColumn, 140);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        emit designChosen(folder_ / toPath(item->text(FileColumn)));
    });
}

void ImpactList::trace(const SharedEdit& edit, const std::filesystem::path& folder, Kinds kinds) {
    clear();
    rows_.clear();
    folder_ = folder;
    isOfEdit_ = !edit.files.empty();
    setColumnHidden(NewsColumn, !isOfEdit_);
    isTracing_ = true;
    worse_ = better_ = overriding_ = 0;
    emit summaryChanged("Looking for the designs that use it…");
    work_.start(
        [this, edit, folder, kinds = std::vector(kinds.begin(), kinds.end())](
            const Job& job, const BackgroundWork::Deliver& deliver) {
            const auto receive = [&](const std::vector<Impact>& impacts) {
                deliver([this, impacts] {
                    for (const Impact& impact : impacts) add(impact);
                    emit summaryChanged(summary());
                });
            };
            traceImpact(edit, folder, kinds, receive, job);
            deliver([this] {
                isTracing_ = false;
                emit summaryChanged(summary());
            });
        },
        [this](const QString& cause) {
            isTracing_ = false;
            emit summaryChanged("Not all designs were checked. " + cause);
        });
}

void ImpactList::add(const Impact& impact) {
    QTreeWidgetItem*& row = rows_[impact.file];
    if (!row)
        row = new QTreeWidgetItem(this, {fromPath(impact.file.lexically_proximate(folder_)), "Not checked"});
    if (impact.overrides) {
        ++overriding_;
        row->setText(VerdictColumn, "has its own copy");
    }
    if (!impact.isChecked) return;
    const QString after = toQt(nameOf(impact.after));
    row->setText(VerdictColumn,
                 impact.before == impact.after ? after : toQt(nameOf(impact.before)) + " → " + after);
    row->setIcon(VerdictColumn, iconOf(impact.after));
    row->setText(NewsColumn, toQt(impact.news));
    row->setToolTip(NewsColumn, plainTip(toQt(impact.news)));
    if (impact.before == impact.after) return;
    ++(impact.after > impact.before ? worse_ : better_);
    insertTopLevelItem(0, takeTopLevelItem(indexOfTopLevelItem(row)));
}

QString ImpactList::summary() const {
    if (rows_.empty()) return "No saved design uses it.";
    std::string text = countOf(rows_.size(), "saved design uses", "saved designs use") + " it.";
    if (overriding_ > 0) text += ' ' + countOf(overriding_, "has its own copy.", "have their own copies.");
    if (worse_ > 0) text += ' ' + countOf(worse_, "verdict gets", "verdicts get") + " worse.";
    if (better_ > 0) text += ' ' + countOf(better_, "verdict gets", "verdicts get") + " better.";
    if (isTracing_) return toQt(text) + " Checking…";
    return toQt(text + (isOfEdit_ && worse_ + better_ == 0 ? " No verdict changes." : ""));
}

}  // namespace slipway
