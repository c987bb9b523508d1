#pragma once

#include <QByteArray>
#include <QObject>
#include <QTimer>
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
    /// Gives the canvas and the inspector what the alerts and the figures do not need.
    void shareRoom();
    void fitAlerts();

    QMainWindow& window_;
    std::array<QDockWidget*, dockCount> docks_{};
    QByteArray layout_;  ///< As it was when the docks were last shown.
    QPointer<DocumentPage> page_;
    QTimer sharing_;
    int figuresFitted_ = 0;                ///< The height of the figures that their dock was last fitted to.
    std::optional<bool> areAlertsShrunk_;  ///< None for a layout that was just set.
    int alertsHeight_ = 0;                 ///< While there are any.
    bool isHidden_ = false;
    bool areShown_ = false;
};

}  // namespace slipway
