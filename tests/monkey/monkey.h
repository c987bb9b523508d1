#pragma once

#include <QRandomGenerator>

#include "tests/designer/designer.h"

namespace slipway::test {

/// Works the window at random, and never waits for it. One seed always gives the same choices.
class Monkey {
public:
    /// It opens `designs` again and again.
    Monkey(Designer& designer, std::vector<Snapshot> designs, quint32 seed);
    ~Monkey() { designer_.otherwise = nullptr; }

    /// One event.
    void act();

    /// Lets go of the mouse.
    void rest();

private:
    int below(qsizetype count) { return random_.bounded(static_cast<int>(count)); }

    template <class List>
    auto anyOf(const List& list) {
        return *std::next(std::begin(list), below(std::ssize(list)));
    }

    /// Null if none is shown.
    template <class Widget>
    Widget* anyShown(QWidget& parent);

    void useMouse(Canvas& canvas);
    void pressKey(Canvas& canvas);
    void runCommand();
    void clickInList();
    void fillField(QWidget& parent);
    void changeTabs();
    void useCatalog(QWidget& page);
    void drawOnSketch(QWidget& parent);
    void answer(QDialog& dialog);

    Designer& designer_;
    std::vector<Snapshot> designs_;
    QRandomGenerator random_;
    QPointF mouse_{300, 200};
    Qt::MouseButton held_ = Qt::NoButton;
    QTimer popupCloser_;
};

}  // namespace slipway::test
