#pragma once

#include <QDialog>

#include "core/exchange/exchange.h"
#include "widgets/controls/background_work.h"
#include "widgets/editor/kind_ui.h"

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QTableWidget;

namespace slipway {

/// Asks what a map should become, and shows the result as the choices are made.
class ImportDialog final : public QDialog {
public:
    /// The choices start as `first` has them. Its home, and the design that it goes into, stay.
    ImportDialog(std::shared_ptr<const Map> map, KindUis kinds, ImportOptions first);

    /// Not null once the dialog is accepted.
    const Snapshot& design() const { return design_; }

private:
    const KindUi& ui() const;
    std::size_t likeliestKind() const;
    void listLayers();
    void listSwatches();
    void followKind();
    QComboBox* targetIn(int row) const;
    void setAllTargets(int index);
    ImportOptions options() const;
    void refresh();
    void showResult(const Imported& imported, const QImage& picture);

    std::shared_ptr<const Map> map_;
    KindUis kinds_;
    ImportOptions first_;
    Snapshot design_;
    QComboBox* kind_;
    QListWidget* layers_;
    QTableWidget* swatches_;
    QComboBox* allTargets_;
    QCheckBox* outline_;
    QWidget* scaleRow_;
    QLabel* scaleName_;
    QLineEdit* scale_;
    QLabel* size_;
    QLabel* preview_;
    QPlainTextEdit* notes_;
    QDialogButtonBox* buttons_;
    BackgroundWork work_;
};

}  // namespace slipway
