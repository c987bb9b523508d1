#pragma once

#include <QDialog>

#include "core/exchange/exchange.h"
#include "widgets/controls/background_work.h"
#include "widgets/editor/kind_ui.h"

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
    ImportDialog(std::shared_ptr<const Map> map, KindUis kinds, Home home = {});

    /// Not null once the dialog is accepted.
    const Snapshot& design() const { return design_; }

private:
    const KindUi& ui() const;
    std::size_t likeliestKind() const;
    void listLayers();
    void listSwatches();
    QComboBox* targetIn(int row) const;
    void setAllTargets(int index);
    ImportOptions options() const;
    void refresh();
    void showResult(const Imported& imported, const QImage& picture);

    std::shared_ptr<const Map> map_;
    KindUis kinds_;
    Home home_;
    Snapshot design_;
    QComboBox* kind_;
    QListWidget* layers_;
    QTableWidget* swatches_;
    QComboBox* allTargets_;
    QWidget* scaleRow_;
    QLineEdit* scale_;
    QLabel* preview_;
    QPlainTextEdit* notes_;
    QDialogButtonBox* buttons_;
    BackgroundWork work_;
};

}  // namespace slipway
