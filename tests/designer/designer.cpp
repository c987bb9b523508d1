#include "tests/designer/designer.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QProgressDialog>
#include <QSettings>
#include <QWindow>

#include "app/graphical/kind_uis.h"
#include "app/kinds.h"
#include "core/base/read_file.h"
#include "core/base/save_file.h"
#include "core/check/file_rules.h"
#include "widgets/paint/convert.h"
#include "widgets/panels/alerts_panel.h"
#include "widgets/panels/figures_panel.h"

namespace slipway::test {
namespace {

constexpr int patienceMs = 60'000;

[[noreturn]] void fail(const QString& message) {
    qCritical().noquote() << message;
    throw std::runtime_error(message.toStdString());
}

}  // namespace

Designer::Designer() : window(allKindUis()) {
    window.setWindowState({});
    window.resize(1366, 768);
    window.show();
    QObject::connect(&dialogWatch_, &QTimer::timeout, [this] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("isAnswered").toBool())
            return;
        if (!answers_.isEmpty()) return answers_.takeFirst()(*dialog);
        if (otherwise) return otherwise(*dialog);
        QTest::qFail(qPrintable("Nobody expected the dialog " + dialog->windowTitle()), __FILE__, __LINE__);
        dialog->reject();
    });
    dialogWatch_.start(10);
    settle();
}

Designer::~Designer() {
    if (!answers_.isEmpty()) QTest::qFail("A dialog was expected, and never came.", __FILE__, __LINE__);
    QSettings().clear();
}

DocumentPage& Designer::page() const {
    if (!window.workspace().page()) fail("No document is shown.");
    return *window.workspace().page();
}

void Designer::awaitTrial() {
    settle();
    if (!QTest::qWaitFor([&] { return !session().isTrying(); }, patienceMs)) fail("The trial did not end.");
    settle();
}

void Designer::activate() {
    if (window.isActiveWindow() || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    if (QApplication::focusWindow() == window.windowHandle()) {
        // Qt drops an activation that comes while a popup is open, and heeds no other until the focus has
        // left.
        QWindow other;
        other.show();
        std::ignore = QTest::qWaitForWindowActive(&other);
    }
    window.activateWindow();
}

void Designer::settle() {
    const auto isIdle = [&] {
        activate();
        return !isCommandUnderWay() && window.isActiveWindow() &&
               (!window.workspace().page() || !session().isAnalyzing());
    };
    const bool hasSettled = QTest::qWaitFor(isIdle, patienceMs);
    if (!hasSettled) {
        QString state;
        QDebug(&state) << "Modal:" << QApplication::activeModalWidget()
                       << "Active:" << QApplication::activeWindow()
                       << "Focus:" << QApplication::focusWindow();
        fail(window.isActiveWindow() ? "The analysis did not end."
                                     : "The window did not become active. " + state);
    }
    // For the panels' deferred refreshes, for the room that they then ask for, and for the layout.
    for (int round = 0; round < 3; ++round) QTest::qWait(1);
    // A click on a tab's cross, say, begins its command only then.
    if (hasSettled && isCommandUnderWay()) settle();
}

bool Designer::closeWindow() {
    window.close();
    if (!QTest::qWaitFor([] { return !isCommandUnderWay(); }, patienceMs))
        fail("A question was not answered.");
    QTest::qWait(1);
    return !window.isVisible();
}

QWidget& Designer::findWidget(const QString& name, bool (*isOfType)(const QWidget*)) const {
    for (QWidget* widget : window.findChildren<QWidget*>()) {
        const bool isNamed = widget->accessibleName() == name ||
                             (qobject_cast<QAbstractButton*>(widget) && widget->property("text") == name);
        if (isNamed && widget->isVisible() && isOfType(widget)) return *widget;
    }
    fail("Nothing in the window is called " + name);
}

void Designer::push(const QString& name) {
    auto& button = find<QAbstractButton>(name);
    QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    settle();
}

void Designer::command(const QString& text) {
    QAction* found = nullptr;
    const auto look = [&](QAction& action, const QString&) {
        if (!found && action.iconText() == text && action.isEnabled()) found = &action;
    };
    forEachCommand(*window.menuBar(), look);
    for (const QMenu* menu : window.workspace().findChildren<QMenu*>()) forEachCommand(*menu, look);
    if (!found) fail("No menu offers " + text);
    found->trigger();
    settle();
}

void Designer::keys(const QKeySequence& keys) {
    if (window.workspace().page()) page().setFocus();
    QTest::keySequence(window.focusWidget() ? window.focusWidget() : &window, keys);
    settle();
}

void Designer::keysInTurn(std::initializer_list<const char*> sequences) {
    for (const char* sequence : sequences) keys({sequence});
}

void Designer::choose(const QString& entry) {
    auto& search = find<QLineEdit>("Search the palette");
    search.setFocus();
    QTest::keyClicks(&search, entry);
    QTest::keyClick(&search, Qt::Key_Return);
    if (!search.text().isEmpty()) fail("The palette has no " + entry);
    settle();
}

void Designer::fill(const QString& label, const QString& value) {
    QWidget& input = findWidget(label, [](const QWidget* widget) {
        return widget->inherits("QLineEdit") || widget->inherits("QComboBox");
    });
    input.setFocus();
    if (auto* choice = qobject_cast<QComboBox*>(&input)) {
        if (choice->findText(value) < 0) fail(label + " does not offer " + value);
        choice->setCurrentText(value);
        emit choice->textActivated(value);
    } else {
        QTest::keySequence(&input, QKeySequence::SelectAll);
        QTest::keyClick(&input, Qt::Key_Backspace);
        QTest::keyClicks(&input, value);
        QTest::keyClick(&input, Qt::Key_Return);
    }
    settle();
}

void Designer::sendMouse(QEvent::Type type, Vec2 at, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) {
    Canvas& canvas = page().canvas();
    const QPointF point = canvas.camera().toScreen(at);
    if (type != QEvent::MouseMove) held_ = type == QEvent::MouseButtonRelease ? Qt::NoButton : button;
    if (held_ != Qt::NoButton) canvas.setFocus();
    QMouseEvent event(type, point, canvas.mapToGlobal(point), button, held_, modifiers);
    QApplication::sendEvent(&canvas, &event);
    settle();
}

void Designer::hover(Vec2 at, Qt::KeyboardModifiers modifiers) {
    sendMouse(QEvent::MouseMove, at, Qt::NoButton, modifiers);
}

void Designer::press(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    hover(at, modifiers);
    sendMouse(QEvent::MouseButtonPress, at, button, modifiers);
}

void Designer::release(Vec2 at, Qt::KeyboardModifiers modifiers) {
    hover(at, modifiers);
    sendMouse(QEvent::MouseButtonRelease, at, held_, modifiers);
}

void Designer::click(Vec2 at, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(at, modifiers, button);
    release(at, modifiers);
}

void Designer::doubleClick(Vec2 at) {
    click(at);
    sendMouse(QEvent::MouseButtonDblClick, at, Qt::LeftButton, {});
    release(at);
}

void Designer::drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    press(from, modifiers, button);
    hover(lerp(from, to, 0.5), modifiers);
    release(to, modifiers);
}

QStringList Designer::alerts() const {
    QStringList rules;
    for (const Alert& alert : session().alerts()) {
        if (!alert.waived && !ruleNamed(alert.rule, allKinds(), *session().document()->project).isOfTrial)
            rules.append(toQt(alert.rule));
    }
    return rules;
}

int Designer::rowOf(const QString& rule) const {
    const std::vector<ListedAlert>& rows = page().alerts().rows();
    const auto found =
        std::ranges::find(rows, rule, [](const ListedAlert& listed) { return toQt(listed.alert.rule); });
    if (found == rows.end()) fail("There is no row for " + rule + " among: " + alerts().join(", "));
    const auto row = static_cast<int>(found - rows.begin());
    page().alerts().scrollToItem(page().alerts().item(row));
    return row;
}

void Designer::pickAlert(const QString& rule) {
    AlertsPanel& list = page().alerts();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(rowOf(rule))).topLeft() + QPoint(40, 10));
    settle();
}

void Designer::fix(const QString& rule, std::size_t button) {
    AlertsPanel& list = page().alerts();
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.buttonsOf(rowOf(rule)).at(button).center());
    settle();
}

QString Designer::figure(const QString& label) const {
    return static_cast<const FiguresPanel*>(page().panel(Dock::Figures))->textOf(label);
}

QString Designer::readOutAt(Vec2 at) {
    hover(at);
    return page().canvas().readOut();
}

void Designer::expectDialog(std::function<void(QDialog&)> answer) {
    answers_.append(std::move(answer));
}

void Designer::expectMessage(const QString& button) {
    expectDialog([this, button](QDialog& dialog) {
        if (const auto* box = qobject_cast<QMessageBox*>(&dialog)) lastMessage = box->text();
        for (QAbstractButton* each : dialog.findChildren<QAbstractButton*>()) {
            if (each->text().remove('&').contains(button)) return QTest::mouseClick(each, Qt::LeftButton);
        }
        QTest::qFail(qPrintable("The message has no button " + button), __FILE__, __LINE__);
        dialog.reject();
    });
}

void Designer::expectFileDialog(const QString& name) {
    expectDialog([path = QDir(folder.path()).filePath(name)](QDialog& dialog) {
        // As typing does. A file that stays selected would count ahead of the name.
        dialog.findChild<QListView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        // Later, so that a question about replacing the file can be answered too.
        dialog.setProperty("isAnswered", true);
        QTimer::singleShot(0, &dialog, [&dialog] {
            dialog.setProperty("isAnswered", false);
            dialog.accept();
        });
    });
}

void Designer::saveAs(const QString& name) {
    expectFileDialog(name);
    keys({"Ctrl+Shift+S"});
}

void Designer::open(const QString& name) {
    expectFileDialog(name);
    keys(QKeySequence::Open);
}

void Designer::write(const QString& name, const std::string& text) const {
    saveFile(toPath(QDir(folder.path()).filePath(name)), text);
}

std::string Designer::read(const QString& name) const {
    return readFile(toPath(QDir(folder.path()).filePath(name)));
}

}  // namespace slipway::test
