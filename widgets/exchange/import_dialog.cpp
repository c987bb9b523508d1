#include "widgets/exchange/import_dialog.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <numeric>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/exchange/picture_import.h"
#include "core/exchange/tile_import.h"
#include "widgets/controls/dialogs.h"
#include "widgets/controls/theme.h"
#include "widgets/paint/art.h"
#include "widgets/paint/picture.h"

namespace slipway {
namespace {

constexpr QSize previewSize(520, 330);
constexpr std::size_t mostSwatchesListed = 100;
constexpr QSize iconSize(26, 26);
/// Pixels or units. A larger picture is not meant to have a tile or a unit for each.
constexpr double largestAtFullScale = 300;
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
    for (const Tile pixel : map.pixels.tiles()) {
        if (map.pixels[pixel] > 0) ++uses[rows[map.pixels[pixel] - 1]].second;
    }
    std::ranges::stable_sort(uses, std::greater(), [](const auto& use) { return use.second; });
    return uses;
}

/// Null for a tile whose picture cannot be read.
QImage iconOf(const Swatch& swatch, Art& art, double pixelRatio) {
    const std::shared_ptr<const OwnPicture> picture = art.find(swatch.art);
    if (!picture) return {};
    QImage icon(iconSize * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QRectF place({}, picture->region.size().scaled(icon.size(), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(icon.rect()).center());
    QPainter painter(&icon);
    art.paint(painter, *picture, place);
    painter.end();
    icon.setDevicePixelRatio(pixelRatio);
    return icon;
}

/// The longer side of what a picture shows, in its own pixels or units. 0 for a Tiled map.
double extentOf(const Map& map) {
    Box bounds = map.pixels.tiles().box();
    if (map.medium == Map::Medium::Drawing) bounds = {};
    for (const Layer& layer : map.layers) {
        for (const MapObject& object : layer.objects) bounds.include(boundsOf(object.points));
    }
    return map.isPicture() && !bounds.isEmpty() ? std::max(bounds.size().x, bounds.size().y) : 0;
}

/// A round number that brings a large picture to about the size of a level.
std::optional<double> likelyScaleOf(const Map& map) {
    if (extentOf(map) <= largestAtFullScale) return std::nullopt;
    return numberIn(fmt::format("{:.1g}", usualExtent / extentOf(map)));
}

QTableWidgetItem* itemFor(const Swatch& swatch, const QImage& icon) {
    const bool isColor = swatch.key.starts_with('#');
    const QString key = toQt(swatch.name.empty() ? swatch.key : swatch.name);
    auto* item = new QTableWidgetItem(swatch.key == otherSwatches       ? "All others"
                                      : isColor || !swatch.name.empty() ? key
                                                                        : "Tile " + key);
    item->setData(Qt::UserRole, key);
    if (isColor) item->setData(Qt::DecorationRole, QColor(toQt(swatch.key)));
    if (!icon.isNull()) item->setData(Qt::DecorationRole, icon);
    return item;
}

void offer(QComboBox& box, const std::vector<std::string>& targets) {
    box.clear();
    for (const std::string& name : targets) box.addItem(toQt(spaced(name)), toQt(name));
    box.addItem("nothing", toQt(noTarget));
}

}  // namespace

ImportDialog::ImportDialog(std::shared_ptr<const Map> map, KindUis kinds, ImportOptions first)
    : QDialog(dialogParent()),
      map_(std::move(map)),
      kinds_(kinds),
      first_(std::move(first)),
      kind_(new QComboBox),
      layers_(new QListWidget),
      swatches_(new QTableWidget(0, 3)),
      allTargets_(new QComboBox),
      outline_(new QCheckBox("Only the outline")),
      scaleRow_(new QWidget),
      scaleName_(plainLabel({})),
      scale_(new QLineEdit),
      size_(plainLabel({})),
      preview_(plainLabel({}, "error")),
      notes_(new QPlainTextEdit),
      buttons_(makeButtons(*this, "Import")) {
    setWindowTitle("Import " + toQt(map_->name));
    kind_->setAccessibleName("Import as");
    for (const KindUi& each : kinds) kind_->addItem(toQt(humanized(each.kind->id)));
    kind_->setCurrentIndex(static_cast<int>(likeliestKind()));
    kind_->setEnabled(!first_.into);
    swatches_->setAccessibleName("What each tile becomes");
    swatches_->setHorizontalHeaderLabels({"Tile or color", "Count", "Becomes"});
    swatches_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    swatches_->horizontalHeader()->setSectionResizeMode(CountColumn, QHeaderView::ResizeToContents);
    swatches_->verticalHeader()->hide();
    swatches_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    swatches_->setSelectionMode(QAbstractItemView::NoSelection);
    allTargets_->setAccessibleName("Make them all");
    allTargets_->setPlaceholderText("Make them all…");
    outline_->setToolTip("Keeps the rim of a silhouette as a hull, and leaves its inside empty.");
    outline_->setChecked(map_->medium == Map::Medium::Drawing || extentOf(*map_) > largestAtFullScale);
    scale_->setAccessibleName("Scale");
    scale_->setPlaceholderText(map_->isPicture() ? "1" : "one unit per tile");
    if (const std::optional<double> scale = first_.scale ? first_.scale : likelyScaleOf(*map_))
        scale_->setText(toQt(fmt::format("{}", *scale)));
    auto* scaleLine = new QHBoxLayout(scaleRow_);
    scaleLine->setContentsMargins({});
    scaleLine->addWidget(scaleName_);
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
    choices->addWidget(outline_);
    choices->addWidget(scaleRow_);
    choices->addWidget(size_);
    choices->addStretch();
    layers_->setVisible(map_->layers.size() > 1);
    auto* result = new QVBoxLayout;
    result->addWidget(preview_);
    result->addWidget(notes_);
    result->addWidget(buttons_);
    auto* columns = new QHBoxLayout(this);
    columns->addLayout(choices, 1);
    columns->addLayout(result);
    resize(920, 520);

    connect(kind_, &QComboBox::currentIndexChanged, this, &ImportDialog::followKind);
    connect(outline_, &QCheckBox::toggled, this, &ImportDialog::refresh);
    connect(allTargets_, &QComboBox::activated, this, &ImportDialog::setAllTargets);
    connect(layers_, &QListWidget::itemChanged, this, &ImportDialog::refresh);
    connect(scale_, &QLineEdit::textChanged, this, &ImportDialog::refresh);
    followKind();
}

const KindUi& ImportDialog::ui() const {
    return kinds_[static_cast<std::size_t>(kind_->currentIndex())];
}

/// The kind that it goes into or was exported from; or else, by whether it is made of tiles, the last that
/// takes or lacks them.
std::size_t ImportDialog::likeliestKind() const {
    const bool isOfTiles = map_->medium != Map::Medium::Drawing && !map_->swatches.empty() &&
                           extentOf(*map_) <= largestAtFullScale;
    std::size_t likeliest = 0;
    for (std::size_t i = 0; i < kinds_.size(); ++i) {
        if (first_.into ? &first_.into->kind() == kinds_[i].kind : wasExportedFrom(*map_, *kinds_[i].kind))
            return i;
        if ((kinds_[i].kind->exchange().tileTargets != nullptr) == isOfTiles) likeliest = i;
    }
    return likeliest;
}

void ImportDialog::listLayers() {
    layers_->setAccessibleName("Layers");
    for (const Layer& layer : map_->layers) {
        if (layers_->findItems(toQt(layer.name), Qt::MatchExactly).isEmpty())
            (new QListWidgetItem(toQt(layer.name), layers_))
                ->setCheckState(first_.takes(layer) ? Qt::Checked : Qt::Unchecked);
    }
}

void ImportDialog::followKind() {
    const bool takesTiles = ui().kind->exchange().tileTargets != nullptr;
    const bool hasSwatches = takesTiles || map_->medium == Map::Medium::Bitmap;
    swatches_->setRowCount(0);
    swatches_->setVisible(hasSwatches);
    allTargets_->setVisible(hasSwatches);
    outline_->setVisible(takesTiles);
    scaleRow_->setVisible(!takesTiles || map_->isPicture());
    scaleName_->setText(QString("%1 per %2")
                            .arg(takesTiles ? "Tiles" : "Units",
                                 map_->medium == Map::Medium::Drawing ? "unit of the drawing" : "pixel"));
    if (hasSwatches) listSwatches();
    refresh();
}

void ImportDialog::listSwatches() {
    const auto tileTargets = ui().kind->exchange().tileTargets;
    const std::vector<std::string> targets =
        tileTargets ? tileTargets(*emptyDesignFor(*map_, *ui().kind, first_.home)) : terrainTargets;
    const Project files(FileSource::disk());
    Art art(files);
    offer(*allTargets_, targets);
    const Swatch others{otherSwatches};
    std::vector<std::pair<const Swatch*, int>> uses = swatchesByUse(*map_);
    // The rare colors of a large picture are its smoothed edges.
    const int least = extentOf(*map_) > largestAtFullScale ? uses.front().second / 100 : 0;
    const auto isCommon = [&](const auto& use) {
        return use.second >= least || first_.targets.contains(use.first->key);
    };
    const auto common =
        static_cast<std::size_t>(std::stable_partition(uses.begin(), uses.end(), isCommon) - uses.begin());
    if (const std::size_t listed = std::min(common, mostSwatchesListed); uses.size() > listed) {
        const auto rest = uses.begin() + static_cast<std::ptrdiff_t>(listed);
        *rest = {&others, std::accumulate(rest, uses.end(), 0,
                                          [](int sum, const auto& use) { return sum + use.second; })};
        uses.resize(listed + 1);
    }
    for (const auto& [swatch, count] : uses) {
        auto* target = new QComboBox;
        target->setAccessibleName(toQt(swatch->key) + " becomes");
        offer(*target, targets);
        target->setCurrentIndex(target->findData(toQt(targetOf(*swatch, targets, first_))));
        connect(target, &QComboBox::currentIndexChanged, this, &ImportDialog::refresh);
        const int row = swatches_->rowCount();
        swatches_->insertRow(row);
        swatches_->setItem(row, SwatchColumn, itemFor(*swatch, iconOf(*swatch, art, devicePixelRatio())));
        swatches_->setItem(row, CountColumn,
                           new QTableWidgetItem(count > 0 ? QString::number(count) : QString()));
        swatches_->setCellWidget(row, TargetColumn, target);
    }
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
    ImportOptions options{.keepsOnlyRim = !outline_->isHidden() && outline_->isChecked(),
                          .home = first_.home,
                          .into = first_.into};
    for (int row = 0; row < layers_->count(); ++row) {
        if (layers_->item(row)->checkState() == Qt::Checked)
            options.layers.push_back(layers_->item(row)->text().toStdString());
    }
    if (options.layers.empty() && layers_->count() > 0) throw InvalidInput("There is no layer to import.");
    // So that a layer which is added later is taken too.
    if (std::ssize(options.layers) == layers_->count()) options.layers.clear();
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
    size_->clear();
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
    if (const Box box = design_->spriteBox(); !box.isEmpty())
        size_->setText(toQt(fmt::format("{} × {} {}", box.size().x, box.size().y,
                                        ui().kind->exchange().tileTargets ? "tiles" : "units")));
    preview_->setPixmap(QPixmap::fromImage(picture));
    for (const std::string& note : imported.notes) notes_->appendPlainText(toQt(note));
    notes_->moveCursor(QTextCursor::Start);
    notes_->setPlaceholderText("Nothing is left out.");
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(true);
}

}  // namespace slipway
