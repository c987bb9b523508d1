#pragma once

#include <QByteArray>
#include <QObject>
#include <array>

#include "widgets/shell/document_page.h"

class QDockWidget;
class QMainWindow;

namespace slipway {

/// The panels around the canvas. They show the current document's, and make way for the start page.
class Docks : public QObject {
public:
    explicit Docks(QMainWindow& window);

    void adopt(DocumentPage& page);

    /// Null for the start page.
    void follow(DocumentPage* page);

    void setHidden(bool isHidden);
    void raise(Dock dock);
    void resetLayout();
    void rememberLayout();

    /// One for each dock, that shows or hides it.
    QList<QAction*> toggles() const;

private:
    QDockWidget* dock(Dock which) const { return docks_[static_cast<std::size_t>(which)]; }
    void arrange();
    void updateVisibility();

    QMainWindow& window_;
    std::array<QDockWidget*, dockCount> docks_{};
    QByteArray layout_;  ///< As it was when the docks were last shown.
    bool hasPage_ = false;
    bool isHidden_ = false;
    bool areShown_ = false;
};

}  // namespace slipway
