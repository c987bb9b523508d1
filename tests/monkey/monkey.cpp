#include "tests/monkey/monkey.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressDialog>
#include <QRegularExpression>
#include <QSlider>
#include <QTabBar>
#include <QTableView>

#include "core/document/load.h"
#include "widgets/controls/sketch.h"
#include "widgets/controls/task.h"
#include "widgets/project/catalog_page.h"

namespace slipway::test {
namespace {

constexpr std::size_t mostTabs = 3;

void collect(const QList<QAction*>& actions, QList<QAction*>& commands) {
    // Those that leave the window or the kind, one that would run what the monkey types, and a restyling,
    // which is slow and touches no design.
    static const QRegularExpression spared("^(Quit|New |Blank |Open recent|Start page|Run my game)|theme$");
    for (QAction* action : actions) {
        if (!action->isEnabled() || action->isSeparator() ||
            (action->iconText().contains(spared) && !action->parent()->inherits("slipway::Editor")))
            continue;
        if (action->menu()) {
            collect(action->menu()->actions(), commands);
        } else {
            commands.append(action);
        }
    }
}

}  // namespace

Monkey::Monkey(Designer& designer, std::vector<Snapshot> designs, quint32 seed)
    : designer_(designer), designs_(std::move(designs)), random_(seed) {
    // Later, so that the designer's watch is free to see a dialog that the answer opens.
    designer.otherwise = [this](QDialog& dialog) {
        QTimer::singleShot(0, &dialog, [this, &dialog] {
            if (QApplication::activeModalWidget() == &dialog) answer(dialog);
        });
    };
    QObject::connect(&popupCloser_, &QTimer::timeout, [] {
        if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        if (auto* progress = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
            emit progress->canceled();
    });
    popupCloser_.start(300);
}

template <class Widget>
Widget* Monkey::anyShown(QWidget& parent) {
    QList<Widget*> all = parent.findChildren<Widget*>();
    all.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
    return all.isEmpty() ? nullptr : anyOf(all);
}

void Monkey::act() {
    DocumentPage* page = designer_.window.workspace().page();
    const int roll = below(200);
    if (auto* catalog = qobject_cast<CatalogPage*>(designer_.window.workspace().currentWidget());
        catalog && roll >= 5) {
        useCatalog(*catalog);
    } else if (!page || roll < 2) {
        changeTabs();
    } else if (roll < 6) {
        drawOnSketch(designer_.window);
    } else if (roll < 110) {
        useMouse(page->canvas());
    } else if (roll < 130) {
        pressKey(page->canvas());
    } else if (roll < 145) {
        anyOf(page->editor().toolActions())->trigger();
    } else if (roll < 172) {
        runCommand();
    } else if (roll < 186) {
        clickInList();
    } else {
        fillField(designer_.window);
    }
    // Input also comes in bursts, before the window has caught up with it.
    if (below(3) == 0) {
        designer_.activate();
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // A command that waits keeps all input from the window.
    if (isCommandUnderWay()) std::ignore = QTest::qWaitFor([] { return !isCommandUnderWay(); }, 60'000);
}

void Monkey::rest() {
    held_ = Qt::NoButton;
    if (DocumentPage* page = designer_.window.workspace().page()) page->editor().cancelDrag();
}

void Monkey::useMouse(Canvas& canvas) {
    const auto modifiers =
        anyOf(std::array<Qt::KeyboardModifiers, 7>{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    const auto send = [&](QEvent::Type type, Qt::MouseButton button) {
        QMouseEvent event(type, mouse_, canvas.mapToGlobal(mouse_), button, held_, modifiers);
        QApplication::sendEvent(&canvas, &event);
    };
    const int roll = below(40);
    if (roll == 0) {
        QWheelEvent event(mouse_, canvas.mapToGlobal(mouse_), {}, {0, 120 * (below(5) - 2)}, held_, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(&canvas, &event);
    } else if (roll < 20) {
        mouse_ = roll < 10 ? QPointF(below(canvas.width() + 40) - 20, below(canvas.height() + 40) - 20)
                           : mouse_ + QPointF(below(61) - 30, below(61) - 30);
        send(QEvent::MouseMove, Qt::NoButton);
    } else if (held_ != Qt::NoButton && roll > 20) {
        send(QEvent::MouseButtonRelease, std::exchange(held_, Qt::NoButton));
    } else {
        held_ = below(8) > 0 ? Qt::LeftButton : anyOf(std::array{Qt::RightButton, Qt::MiddleButton});
        send(below(8) > 0 ? QEvent::MouseButtonPress : QEvent::MouseButtonDblClick, held_);
    }
}

void Monkey::pressKey(Canvas& canvas) {
    constexpr std::array keys{Qt::Key_Escape, Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete,
                              Qt::Key_Left,   Qt::Key_Right,  Qt::Key_Up,        Qt::Key_Down,
                              Qt::Key_Space,  Qt::Key_Shift,  Qt::Key_F5};
    canvas.setFocus();
    const auto key = below(4) > 0 ? anyOf(keys) : static_cast<Qt::Key>(Qt::Key_A + below(26));
    QTest::keyEvent(anyOf(std::array{QTest::Click, QTest::Click, QTest::Press, QTest::Release}), &canvas,
                    key);
}

void Monkey::runCommand() {
    if (below(5) == 0)
        return QTest::keySequence(&designer_.window,
                                  below(3) > 0 ? QKeySequence("Ctrl+Z") : QKeySequence("Ctrl+Y"));
    QList<QAction*> commands;
    collect(designer_.window.menuBar()->actions(), commands);
    anyOf(commands)->trigger();
}

/// The palette, the alerts with their fixes, the history, the outline, and so on.
void Monkey::clickInList() {
    if (auto* list = anyShown<QAbstractItemView>(designer_.window);
        list && !list->viewport()->rect().isEmpty())
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          {below(list->viewport()->width()), below(list->viewport()->height())});
}

void Monkey::fillField(QWidget& parent) {
    static const QStringList values{"",  "0",  "1",   "2",        "3",    "-1",   "0.5",
                                    "7", "90", "1e9", "-1e9",     "1e-6", "1,5",  "nan",
                                    "a", "v0", "a.b", "<b>&\"\\", "飛",   "1, 2", "#102030"};
    const int roll = below(10);
    if (auto* line = roll < 5 ? anyShown<QLineEdit>(parent) : nullptr) {
        line->selectAll();
        line->insert(anyOf(values));
        QTest::keyClick(line, Qt::Key_Return);
    } else if (auto* choice = roll < 7 ? anyShown<QComboBox>(parent) : nullptr) {
        QTest::keyClick(choice, anyOf(std::array{Qt::Key_Up, Qt::Key_Down}));
    } else if (auto* slider = roll < 8 ? anyShown<QSlider>(parent) : nullptr) {
        slider->setSliderPosition(slider->minimum() + below(slider->maximum() - slider->minimum() + 1));
    } else if (auto* button = anyShown<QAbstractButton>(parent);
               button && !button->text().startsWith("Hide")) {
        button->click();
    }
}

void Monkey::useCatalog(QWidget& page) {
    const int roll = below(20);
    if (roll < 1) {
        auto* tabs = page.findChild<QTabBar*>();
        tabs->setCurrentIndex(below(tabs->count()));
    } else if (roll < 6) {
        clickInList();
        QTest::keyClick(page.findChild<QTableView*>(), Qt::Key_F2);
    } else if (roll < 9) {
        drawOnSketch(page);
    } else if (roll < 12) {
        QTest::keySequence(&designer_.window, below(3) > 0 ? QKeySequence("Ctrl+Z") : QKeySequence("Ctrl+Y"));
    } else {
        fillField(page);
    }
}

void Monkey::drawOnSketch(QWidget& parent) {
    auto* sketch = anyShown<SketchView>(parent);
    if (!sketch || sketch->rect().isEmpty()) return;
    QTest::mousePress(sketch, Qt::LeftButton, {}, {below(sketch->width()), below(sketch->height())});
    QTest::mouseRelease(sketch, Qt::LeftButton, {}, {below(sketch->width()), below(sketch->height())});
}

void Monkey::changeTabs() {
    Workspace& workspace = designer_.window.workspace();
    const std::vector<DocumentPage*> pages = workspace.pages();
    if (pages.size() > mostTabs || (!pages.empty() && below(4) == 0)) {
        workspace.close(*anyOf(pages));
    } else if (!pages.empty() && below(2) == 0) {
        workspace.setCurrentWidget(anyOf(pages));
    } else {
        workspace.add(anyOf(designs_));
    }
}

void Monkey::answer(QDialog& dialog) {
    if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
        if (files->acceptMode() == QFileDialog::AcceptOpen || below(2) == 0) return dialog.reject();
        files->findChild<QLineEdit*>("fileNameEdit")
            ->setText(designer_.folder.filePath(QString("file%1.json").arg(random_.generate())));
        return dialog.accept();
    }
    if (auto* message = qobject_cast<QMessageBox*>(&dialog)) return anyOf(message->buttons())->click();
    // The list of commands would run those that are spared.
    if (dialog.windowTitle() == "All commands" || below(4) == 0) return dialog.reject();
    if (below(2) == 0) {
        fillField(dialog);
    } else {
        dialog.accept();
    }
}

}  // namespace slipway::test
