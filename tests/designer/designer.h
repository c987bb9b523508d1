#pragma once

#include <QDialog>
#include <QTemporaryDir>
#include <functional>

#include "core/geometry/tile.h"
#include "tests/support/suite.h"
#include "widgets/shell/main_window.h"

namespace slipway::test {

/// The middle of a tile.
inline Vec2 on(int x, int y) {
    return Tile{x, y}.center();
}

/// Works the real window with mouse and key events, as a designer would. Points are in the design's own
/// coordinates. Each step waits until the analysis has caught up, and throws if it cannot be done.
class Designer {
public:
    Designer();
    ~Designer();

    MainWindow window;
    QTemporaryDir folder;

    DocumentPage& page() const;
    Session& session() const { return page().session(); }
    std::string text() const { return session().document()->text(); }

    template <class Model>
    const Model& model() const {
        return dynamic_cast<const Model&>(*session().document());
    }

    /// The visible widget with that accessible name or caption.
    template <class Widget>
    Widget& find(const QString& name) const {
        return dynamic_cast<Widget&>(findWidget(
            name, [](const QWidget* widget) { return dynamic_cast<const Widget*>(widget) != nullptr; }));
    }

    /// Clicks a button: a card of the start page, a tool, an overlay, or one of the inspector's.
    void push(const QString& name);

    /// Runs a command of the menus by its text.
    void command(const QString& text);
    void keys(const QKeySequence& keys);
    /// One after the other.
    void keysInTurn(std::initializer_list<const char*> sequences);

    /// Searches the palette, and takes the first match.
    void choose(const QString& entry);

    /// Types into the inspector's field of that label, or picks that choice.
    void fill(const QString& label, const QString& value);

    void hover(Vec2 at, Qt::KeyboardModifiers modifiers = {});
    void click(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(Vec2 at);
    void drag(Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {},
              Qt::MouseButton button = Qt::LeftButton);

    /// The two halves of a drag. `hover` moves in between.
    void press(Vec2 at, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void release(Vec2 at, Qt::KeyboardModifiers modifiers = {});

    /// The rule of each alert that is not waived, but for those of trials, which come when they come.
    QStringList alerts() const;

    /// Clicks the first alert of `rule`, or one of its buttons.
    void pickAlert(const QString& rule);
    void fix(const QString& rule, std::size_t button = 0);

    QString figure(const QString& label) const;
    QString readOutAt(Vec2 at);
    QImage picture() const { return page().canvas().grab().toImage(); }
    QRgb colorAt(Vec2 point) const {
        return picture().pixel(page().canvas().camera().toScreen(point).toPoint());
    }

    /// Has `answer` deal with the next modal dialog, after those for which answers wait already.
    void expectDialog(std::function<void(QDialog&)> answer);

    /// Presses a button of the next dialog. If that is a message box, its text then is `lastMessage`.
    void expectMessage(const QString& button);
    void expectFileDialog(const QString& name);
    QString lastMessage;

    /// For a dialog that no answer waits for. Without it, such a dialog fails the test.
    std::function<void(QDialog&)> otherwise;

    // Through the menus and their dialogs, for files in `folder`.
    void saveAs(const QString& name);
    void open(const QString& name);
    void write(const QString& name, const std::string& text) const;
    std::string read(const QString& name) const;

    /// As the cross of its frame does. Returns whether it has closed, once all is answered.
    bool closeWindow();

    void settle();
    /// The offscreen platform leaves no window active when a dialog closes.
    void activate();

    /// No step waits for a trial. This does.
    void awaitTrial();

private:
    QWidget& findWidget(const QString& name, bool (*isOfType)(const QWidget*)) const;
    void sendMouse(QEvent::Type type, Vec2 at, Qt::MouseButton button, Qt::KeyboardModifiers modifiers);
    int rowOf(const QString& rule) const;

    Qt::MouseButton held_ = Qt::NoButton;
    QList<std::function<void(QDialog&)>> answers_;
    QTimer dialogWatch_;
};

/// Among the children of a dialog, by its accessible name or its caption.
template <class Widget>
Widget& named(const QWidget& parent, const QString& name) {
    const QList<Widget*> all = parent.findChildren<Widget*>();
    const auto found = std::ranges::find_if(all, [&](const Widget* each) {
        return each->accessibleName() == name || each->property("text") == name;
    });
    if (found == all.end()) throw std::runtime_error("Nothing is called " + name.toStdString());
    return **found;
}

}  // namespace slipway::test
