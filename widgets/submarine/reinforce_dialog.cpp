#include "widgets/submarine/reinforce_dialog.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>

#include "core/base/text.h"
#include "core/submarine/analysis/floating.h"
#include "core/submarine/rules/fixes.h"
#include "core/submarine/strength/pressure.h"
#include "widgets/controls/actions.h"
#include "widgets/controls/background_work.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/flow_layout.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/art.h"
#include "widgets/paint/convert.h"
#include "widgets/submarine/paint/cutaway.h"
#include "widgets/submarine/paint/overlays.h"
#include "widgets/submarine/room_tools.h"

namespace slipway::submarine {
namespace {

/// An answer in cutaway, with what it changes in green.
class AnswerPicture final : public QWidget {
public:
    explicit AnswerPicture(std::shared_ptr<const Submarine> before)
        : before_(std::move(before)), shown_(before_) {
        setAccessibleName("The hull with this answer");
        setMinimumSize(680, 220);
    }

    void showBoat(std::shared_ptr<const Submarine> boat) {
        shown_ = boat ? std::move(boat) : before_;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        Camera camera{.viewport = size()};
        camera.frame(before_->extent().box(), 4);
        View view(painter, camera, Art::of(*before_->project));
        view.isolated([&] { paintSea(view, 0); });
        view.isolated([&] { Cutaway(shown_).paint(view); });
        paintLocks(view, shown_->locked);
        for (const Tile tile : shown_->walls.all()) {
            if (shown_->materialAt(tile).name != before_->materialAt(tile).name)
                view.dot(tile.center(), ink::fits, std::max(1.5, 0.2 * view.camera.zoom));
        }
        for (std::size_t index = 0; index < shown_->struts.size(); ++index) {
            const Strut& strut = shown_->struts[index];
            if (index >= before_->struts.size() || strut.material != before_->struts[index].material)
                view.line(std::array{strut.from.center(), strut.to.center()}, ink::fits, 2.5);
        }
    }

private:
    std::shared_ptr<const Submarine> before_;
    std::shared_ptr<const Submarine> shown_;
};

class ReinforceDialog final : public QDialog {
public:
    ReinforceDialog(const std::shared_ptr<const Submarine>& boat, double depth)
        : QDialog(dialogParent()), boat_(boat), picture_(new AnswerPicture(boat)) {
        setWindowTitle("Reinforce");
        auto* form = new QFormLayout(this);
        depth_->setAccessibleName("Required depth");
        depth_->setRange(1, deepestSea);
        depth_->setDecimals(depth == std::round(depth) ? 0 : 2);
        depth_->setSingleStep(10);
        depth_->setSuffix(" m");
        depth_->setValue(depth);
        depth_->selectAll();
        connect(depth_, &QDoubleSpinBox::valueChanged, this, &ReinforceDialog::forget);
        form->addRow("Required depth", depth_);
        form->addRow("It may use", makeMaterialChecks());
        form->addRow(makeTable());
        form->addRow(picture_);
        note_->setWordWrap(true);
        note_->setMinimumHeight(2 * fontMetrics().lineSpacing());
        form->addRow(note_);
        QDialogButtonBox* buttons = makeButtons(*this, "Reinforce");
        form->addRow(buttons);

        depth_->setFocus();
        rest_.setSingleShot(true);
        connect(&rest_, &QTimer::timeout, this, &ReinforceDialog::search);
        search();
    }

    /// Once it is accepted.
    const Reinforcement& chosen() const {
        return answers_.at(static_cast<std::size_t>(table_->indexOfTopLevelItem(table_->currentItem())));
    }
    double depth() const { return depth_->value(); }

    /// During a search it takes the answer that it would suggest, as soon as that is there.
    void accept() override {
        isAwaited_ = answers_.empty();
        if (!isAwaited_) QDialog::accept();
    }

private:
    QWidget* makeMaterialChecks() {
        auto* row = new QWidget;
        auto* layout = new FlowLayout(row);
        for (const Material* material : boat_->materials.inUsualOrder()) {
            auto* check = new QCheckBox(plainCaption(nameOfMaterial(*material)));
            check->setChecked(boat_->allowedMaterials.empty() ||
                              std::ranges::count(boat_->allowedMaterials, material->name) > 0);
            connect(check, &QCheckBox::toggled, this, &ReinforceDialog::forget);
            layout->addWidget(check);
            materials_.emplace_back(material->name, check);
        }
        return row;
    }

    QWidget* makeTable() {
        table_->setAccessibleName("Answers");
        table_->setHeaderLabels({"Answer", "Holds to", "Structure", "Its cost", "Changes"});
        table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table_->setRootIsDecorated(false);
        table_->setFixedHeight(7 * fontMetrics().lineSpacing());
        connect(table_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
            picture_->showBoat(row ? chosen().boat : nullptr);
            if (row) note_->setText(toQt(asSentence(remarkOn(chosen(), depth()))));
        });
        connect(table_, &QTreeWidget::itemDoubleClicked, this, &ReinforceDialog::accept);
        return table_;
    }

    void forget() {
        work_.cancel();
        table_->clear();
        answers_.clear();
        isAwaited_ = false;
        note_->setText("Searching…");
        rest_.start(std::chrono::milliseconds(250));
    }

    void search() {
        const auto asked = std::make_shared<Submarine>(*boat_);
        asked->require("ratedDepth", depth());
        asked->allowedMaterials.clear();
        for (const auto& [name, check] : materials_) {
            if (check->isChecked()) asked->allowedMaterials.push_back(name);
        }
        if (asked->allowedMaterials.empty()) return note_->setText("Allow at least one material.");
        if (asked->allowedMaterials.size() == materials_.size()) asked->allowedMaterials.clear();
        note_->setText("Searching…");
        work_.start(
            [this, asked, depth = depth()](const Job& job, const BackgroundWork::Deliver& deliver) {
                deliver([this, answers = reinforce(*asked, depth, {job.stop})] { list(answers); });
            },
            [this](const QString& cause) { note_->setText("The search failed: " + cause); });
    }

    void list(const std::vector<Reinforcement>& answers) {
        answers_ = answers;
        for (const Reinforcement& answer : answers_) {
            const std::string changes = answer.changes().empty() ? "None" : capitalized(answer.changes());
            table_->addTopLevelItem(new QTreeWidgetItem(
                {toQt(answer.title()), ratedMeters(answer.depth), '+' + toQt(tonnes(answer.outlay.mass)),
                 '+' + toQt(decimal(answer.outlay.cost, 0)), toQt(changes)}));
        }
        const auto meetsBrief = [](const Reinforcement& answer) { return answer.objection.empty(); };
        for (int row = 0; row < std::ssize(answers_); ++row) {
            if (!meetsBrief(answers_[row]) || answers_[row].depth < depth())
                table_->topLevelItem(row)->setIcon(0, icon("icons/warning", &ThemeColors::warning));
        }
        table_->setCurrentItem(table_->topLevelItem(static_cast<int>(
            (std::ranges::find_if(answers_, meetsBrief) - answers_.begin()) % std::ssize(answers_))));
        if (isAwaited_) accept();
    }

    std::shared_ptr<const Submarine> boat_;
    QDoubleSpinBox* depth_ = new QDoubleSpinBox;
    std::vector<std::pair<std::string, QCheckBox*>> materials_;
    QTreeWidget* table_ = new QTreeWidget;
    AnswerPicture* picture_;
    QLabel* note_ = plainLabel();
    std::vector<Reinforcement> answers_;
    bool isAwaited_ = false;
    QTimer rest_;
    BackgroundWork work_;
};

}  // namespace

Task<> reinforceByChoice(Editor& editor, double depth) {
    const Snapshot before = editor.session().document();
    ReinforceDialog dialog(std::static_pointer_cast<const Submarine>(before), depth);
    const bool isAccepted = co_await ask(dialog);
    if (!isAccepted) co_return;
    if (editor.session().document() != before) {
        emit editor.noticed("The design changed meanwhile, so the answer was dropped.");
        co_return;
    }
    editor.session().replace("Reinforce", dialog.chosen().boat);
    emit editor.noticed(toQt(remarkOn(dialog.chosen(), dialog.depth())));
}

}  // namespace slipway::submarine
