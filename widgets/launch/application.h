#pragma once

#include <QApplication>

namespace slipway {

/// Tells of an event whose handling failed, as for lack of memory, and goes on: other tabs may hold unsaved
/// work.
class Application final : public QApplication {
public:
    using QApplication::QApplication;
    bool notify(QObject* receiver, QEvent* event) override;

private:
    bool isComplaining_ = false;
};

}  // namespace slipway
