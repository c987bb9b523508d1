#include "widgets/exchange/import_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <numeric>

#include "core/base/text.h"
#include "core/exchange/tile_import.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

constexpr QSize previewSize(520, 330);
constexpr std::size_t mostSwatchesListed = 100;
enum Column { SwatchColumn, CountColumn, TargetColumn };

/// Each swatch with the count of its cells, the commonest first. Those of one name count as one.
std::vector<std::pair<const Swatch*, int>> swatchesByUse(const Map& map) {
    std::vector<std::pair<const Swatch*, int>> uses;
    std::map<std::string_view, std::size_t> rowOfName;
    std::vector<std::size_t> rows;
    for (const Swatch& swatch : map.swatches) {
        rows.push_back(swatch.name.empty() ? uses.size()
                                           : rowOfName.try_emplace(swatch.name, uses.size()).first->second);
        if (rows.back() == uses.size()) uses.emplace_back(&swatch, 0);
    }
    for (const Layer& layer : map.layers) {
        for (const Cell& cell : layer.cells) ++uses[rows[cell.swatch]].second;
    }
    std::ranges::stable_sort(uses, std::greater(), [](const auto& use) { return use.second; });
    return uses;
}

QTableWidgetItem* itemFor(const Swatch& swatch) {
    const bool isColor = swatch.key.starts_with('#');
    const QString key = toQt(swatch.name.empty() ? swatch.key : swatch.name);
    auto* item = new QTableWidgetItem(swatch.key == otherSwatches       ? "All others"
                                      : isColor || !swatch.name.empty() ? key
                                                                        : "Tile " + key);
    item->setData(Qt::UserRole, key);
    if (isColor) item->setData(Qt::DecorationRole, QColor(toQt(swatch.key)));
    return item;
}

void offer(QComboBox& box, const std::vector<std::string>& targets) {
    box.clear();
    for (const std::string& name : targets) box.addItem(toQt(spaced(name)), toQt(name));
    box.addItem("nothing", toQt(noTarget));
}

}  // namespace

ImportDialog::ImportDialog(std::shared_ptr<const Map> map, KindUis kinds, Home home)
    : QDialog(dialogParent()),
      map_(std::move(map)),
      kinds_(kinds),
      home_(std::move(home)),
      kind_(new QComboBox),
      layers_(new QListWidget),
      swatches_(new QTableWidget(0, 3)),
      allTargets_(new QComboBox),
      scaleRow_(new QWidget),
      scale_(new QLineEdit),
      preview_(plainLabel({}, "error")),
      notes_(new QPlainTextEdit),
      buttons_(makeButtons(*this, "Import")) {
    setWindowTitle("Import " + toQt(map_->name));
    kind_->setAccessibleName("Import as");
    for (const KindUi& each : kinds) kind_->addItem(toQt(humanized(each.kind->id)));
    kind_->setCurrentIndex(static_cast<int>(likeliestKind()));
    swatches_->setAccessibleName("What each tile becomes");
    swatches_->setHorizontalHeaderLabels({"Tile or color", "Count", "Becomes"});
    swatches_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    swatches_->horizontalHeader()->setSectionResizeMode(CountColumn, QHeaderView::ResizeToContents);
    swatches_->verticalHeader()->hide();
    swatches_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    swatches_->setSelectionMode(QAbstractItemView::NoSelection);
    allTargets_->setAccessibleName("Make them all");
    allTargets_->setPlaceholderText("Make them all…");
    scale_->setAccessibleName("Units per pixel");
    scale_->setPlaceholderText("one unit per tile");
    auto* scaleLine = new QHBoxLayout(scaleRow_);
    scaleLine->setContentsMargins({});
    scaleLine->addWidget(plainLabel("Units per pixel"));
    scaleLine->addWidget(scale_);
    preview_->setFixedSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);
    notes_->setAccessibleName("Notes");
    notes_->setReadOnly(true);
    listLayers();

    auto* choices = new QVBoxLayout;
    choices->addWidget(plainLabel("Import as", "heading"));
    choices->addWidget(kind_);
    if (map_->layers.size() > 1) choices->addWidget(plainLabel("Layers", "heading"));
    choices->addWidget(layers_, 1);
    choices->addWidget(swatches_, 2);
    choices->addWidget(allTargets_);
    choices->addWidget(scaleRow_);
    layers_->setVisible(map_->layers.size() > 1);
    auto* result = new QVBoxLayout;
    result->addWidget(preview_);
    result->addWidget(notes_);
    result->addWidget(buttons_);
    auto* columns = new QHBoxLayout(this);
    columns->addLayout(choices, 1);
    columns->addLayout(result);
    resize(920, 520);

    connect(kind_, &QComboBox::currentIndexChanged, this, &ImportDialog::listSwatches);
    connect(allTargets_, &QComboBox::activated, this, &ImportDialog::setAllTargets);
    connect(layers_, &QListWidget::itemChanged, this, &ImportDialog::refresh);
    connect(scale_, &QLineEdit::textChanged, this, &ImportDialog::refresh);
    listSwatches();
}

const KindUi& ImportDialog::ui() const {
    return kinds_[static_cast<std::size_t>(kind_->currentIndex())];
}

/// The kind that it was exported from; or else, by whether it has tiles, the last that takes or lacks them.
std::size_t ImportDialog::likeliestKind() const {
    std::size_t likeliest = 0;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
        if (wasExportedFrom(*map_, *kinds_[i].kind)) return i;
        if ((kinds_[i].kind->exchange().tileTargets == nullptr) == map_->swatches.empty()) likeliest = i;
    }
    return likeliest;
}

void ImportDialog::listLayers() {
    layers_->setAccessibleName("Layers");
    for (const Layer& layer : map_->layers) {
        if (layers_->findItems(toQt(layer.name), Qt::MatchExactly).isEmpty())
            (new QListWidgetItem(toQt(layer.name), layers_))->setCheckState(Qt::Checked);
    }
}

void ImportDialog::listSwatches() {
    const auto tileTargets = ui().kind->exchange().tileTargets;
    swatches_->setRowCount(0);
    swatches_->setVisible(tileTargets != nullptr);
    allTargets_->setVisible(tileTargets != nullptr);
    scaleRow_->setVisible(tileTargets == nullptr);
    if (!tileTargets) return refresh();

    const std::vector<std::string> targets = tileTargets(*emptyDesignFor(*map_, *ui().kind, home_));
    offer(*allTargets_, targets);
    const Swatch others{otherSwatches};
    std::vector<std::pair<const Swatch*, int>> uses = swatchesByUse(*map_);
    if (uses.size() > mostSwatchesListed) {
        uses[mostSwatchesListed] = {
            &others, std::accumulate(uses.begin() + mostSwatchesListed, uses.end(), 0,
                                     [](int sum, const auto& use) { return sum + use.second; })};
        uses.resize(mostSwatchesListed + 1);
    }
    for (const auto& [swatch, count] : uses) {
        auto* target = new QComboBox;
        target->setAccessibleName(toQt(swatch->key) + " becomes");
        offer(*target, targets);
        target->setCurrentIndex(target->findData(toQt(targetOf(*swatch, targets, {}))));
        connect(target, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
        const int row = swatches_->rowCount();
        swatches_->insertRow(row);
        swatches_->setItem(row, SwatchColumn, itemFor(*swatch));
        swatches_->setItem(row, CountColumn, new QTableWidgetItem(QString::number(count)));
        swatches_->setCellWidget(row, TargetColumn, target);
    }
    refresh();
}

QComboBox* ImportDialog::targetIn(int row) const {
    return static_cast<QComboBox*>(swatches_->cellWidget(row, TargetColumn));
}

void ImportDialog::setAllTargets(int index) {
    for (int row = 0; row < swatches_->rowCount(); ++row) {
        const QSignalBlocker quiet(targetIn(row));
        targetIn(row)->setCurrentIndex(index);
    }
    allTargets_->setCurrentIndex(-1);
    refresh();
}

ImportOptions ImportDialog::options() const {
    ImportOptions options{.home = home_};
    for (int row = 0; row < layers_->count(); ++row) {
        if (layers_->item(row)->checkState() == Qt::Checked)
            options.layers.push_back(layers_->item(row)->text().toStdString());
    }
    if (options.layers.empty()) throw InvalidInput("There is no layer to import.");
    for (int row = 0; row < swatches_->rowCount(); ++row) {
        options.targets[swatches_->item(row, SwatchColumn)->data(Qt::UserRole).toString().toStdString()] =
            targetIn(row)->currentData().toString().toStdString();
    }
    if (!scaleRow_->isHidden() && !scale_->text().isEmpty())
        options.scale = parseNumber(scale_->text(), json::positive);
    return options;
}

void ImportDialog::refresh() {
    design_.reset();
    notes_->clear();
    notes_->setPlaceholderText({});
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(false);
    const auto showProblem = [this](const QString& cause) { preview_->setText(cause); };
    try {
        work_.start(
            [this, map = map_, choices = options(), &kind = ui(), ratio = devicePixelRatio()](
                const Job&, const BackgroundWork::Deliver& deliver) {
                const Imported imported = importMap(*map, *kind.kind, choices);
                deliver([this, imported,
                         picture = thumbnailOf(*kind.makeScene(imported.document), previewSize, ratio)] {
                    showResult(imported, picture);
                });
            },
            showProblem);
    } catch (const InvalidInput& error) {
        work_.cancel();
        showProblem(error.what());
    }
}

void ImportDialog::showResult(const Imported& imported, const QImage& picture) {
    design_ = imported.document;
    preview_->setPixmap(QPixmap::fromImage(picture));
    for (const std::string& note : imported.notes) notes_->appendPlainText(toQt(note));
    notes_->moveCursor(QTextCursor::Start);
    notes_->setPlaceholderText("Nothing is left out.");
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(true);
}

}  // namespace slipway
