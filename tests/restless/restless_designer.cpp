#include <QApplication>
#include <QGenericPlugin>
#include <QTest>
#include <QTimer>
#include <cstdio>

namespace slipway::test {

/// Accepts any dialog, and otherwise moves the whole design right and left and saves it, for ever. It prints
/// the title of each dialog, and "editing" once the design is modified.
///
/// With the specification "abort" it makes three quick moves to the right, and aborts.
class RestlessDesigner : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "restless_designer.json")

public:
    QObject* create(const QString& /*key*/, const QString& specification) override {
        aborts_ = specification == "abort";
        auto* timer = new QTimer;
        connect(timer, &QTimer::timeout, [this] { act(); });
        timer->start(4);
        return timer;
    }

private:
    static void print(const QString& line) {
        std::puts(qPrintable(line));
        std::fflush(stdout);
    }

    void act() {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            print(dialog->windowTitle());
            return QTest::keyClick(dialog, Qt::Key_Return);
        }
        QWidget* canvas = QApplication::focusWidget();
        if (!canvas) {
            // The offscreen platform leaves no window active when a dialog closes.
            for (QWidget* window : QApplication::topLevelWidgets()) {
                if (window->isVisible()) window->activateWindow();
            }
        }
        if (!canvas || canvas->accessibleName() != "Canvas") return;
        if (aborts_) {
            QTest::keySequence(canvas, QKeySequence::SelectAll);
            for (int move = 0; move < 3; ++move) QTest::keyClick(canvas, Qt::Key_Right);
            std::abort();
        }
        if (canvas->window()->isWindowModified()) print("editing");
        const std::array<QKeySequence, 5> keys{QKeySequence::SelectAll, Qt::Key_Right, QKeySequence::Save,
                                               Qt::Key_Left, QKeySequence::Save};
        QTest::keySequence(canvas, keys.at(steps_++ % keys.size()));
    }

    std::size_t steps_ = 0;
    bool aborts_ = false;
};

}  // namespace slipway::test

#include "restless_designer.moc"
