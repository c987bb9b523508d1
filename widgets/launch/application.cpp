#include "widgets/launch/application.h"

#include "widgets/controls/dialogs.h"
#include "widgets/shell/main_window.h"

namespace slipway {
namespace {

QString nameOfShownDesign() {
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        const auto* window = dynamic_cast<MainWindow*>(widget);
        if (window && window->workspace().page()) return window->workspace().page()->session().displayName();
    }
    return "Slipway";
}

}  // namespace

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& failure) {
        // Later, and once: the event may be a paint, which the message itself would bring on again.
        const auto tell = [this, cause = toQt(refusalFor(failure).what())] {
            if (std::exchange(isComplaining_, true)) return;
            complain("That could not be done",
                     QString("%1: %2\n\nYour designs are still open, and can be saved.")
                         .arg(nameOfShownDesign(), cause));
            QTimer::singleShot(std::chrono::seconds(10), this, [this] { isComplaining_ = false; });
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
        return true;
    }
}

}  // namespace slipway
