#include <QRandomGenerator>

#include "tests/designer/every_kind.h"
#include "tests/support/keepsakes.h"
#include "tests/support/suite.h"
#include "widgets/grid/grid_editor.h"

namespace slipway {
namespace {

using test::addKinds;
using test::currentUi;
using test::Designer;

constexpr int rounds = 12;

/// Makes seeded choices in the keepsake of the running row's kind. `SLIPWAY_TEST_SEED` tries others.
class Hand {
public:
    Hand()
        : original(test::openKeepsake(designer, currentUi().kind->id)),
          bounds_(designer.page().editor().scene().bounds()) {}

    Editor& editor() const { return designer.page().editor(); }
    int below(int count) { return random_.bounded(count); }
    const char* anyOf(const std::vector<const char*>& keys) {
        return keys.at(static_cast<std::size_t>(below(static_cast<int>(keys.size()))));
    }
    Vec2 anyPoint() {
        return bounds_.min +
               Vec2{bounds_.size().x * random_.generateDouble(), bounds_.size().y * random_.generateDouble()};
    }

    /// Goes back to the start, and selects something by clicks and boxes, of objects or of nodes.
    void selectAnything() {
        designer.session().goTo(0);
        designer.keysInTurn({"Ctrl+Shift+A", currentUi().kind->id == "planet" && below(3) == 0 ? "O" : "S"});
        if (below(12) == 0) designer.keys({"Ctrl+A"});
        while (!editor().hasSelection() || below(3) == 0) {
            const Vec2 from = anyPoint();
            designer.drag(from, below(3) == 0 ? from : anyPoint(), Qt::ShiftModifier);
        }
    }

    Designer designer;
    const std::string original;

private:
    Box bounds_;
    QRandomGenerator random_{1 + static_cast<quint32>(qEnvironmentVariableIntValue("SLIPWAY_TEST_SEED"))};
};

void addGridKinds() {
    QTest::addColumn<int>("kind");
    QTest::newRow("airship") << 0;
    QTest::newRow("submarine") << 1;
}

class RandomWindowEditsTest : public QObject {
    Q_OBJECT

private slots:
    void cutAndPasteInPlaceRestoresEveryByte_data() { addKinds(); }

    void cutAndPasteInPlaceRestoresEveryByte() {
        Hand hand;
        // Corners alone cannot be cut, and do not count.
        for (int round = 0, realCuts = 0; realCuts < rounds; ++round) {
            QVERIFY(round < 10 * rounds);
            hand.selectAnything();
            hand.designer.keys({"Ctrl+X"});
            realCuts += hand.designer.text() != hand.original ? 1 : 0;
            if (round % 2 == 0) hand.designer.hover(hand.anyPoint());
            hand.designer.keys({round % 2 == 0 ? "Ctrl+Shift+V" : "Ctrl+V"});
            QCOMPARE(hand.designer.text(), hand.original);
        }
    }

    void afterOtherEditsItStillRestoresEveryRecord_data() { addKinds(); }

    void afterOtherEditsItStillRestoresEveryRecord() {
        Hand hand;
        for (int round = 0; round < rounds; ++round) {
            hand.selectAnything();
            hand.designer.keysInTurn({"Ctrl+X", "Ctrl+Shift+A"});
            hand.designer.fill("Name", "Meanwhile");
            hand.designer.fill("Name", "Keepsake");
            hand.designer.keys({"Ctrl+Shift+V"});
            QCOMPARE(test::contentOf(hand.designer.text()), test::contentOf(hand.original));
        }
    }

    void undoBringsBackTheSelection_data() { addKinds(); }

    void undoBringsBackTheSelection() {
        Hand hand;
        for (int round = 0; round < rounds; ++round) {
            hand.selectAnything();
            std::map<std::size_t, std::pair<std::string, std::string>> states;
            const auto state = [&] {
                return std::pair(hand.designer.text(), hand.editor().copySelection()->text());
            };
            for (int edit = 0; edit < 4; ++edit) {
                states[hand.designer.session().history().index()] = state();
                hand.designer.keys(
                    {hand.anyOf({"Right", "Down", "Shift+Left", "X", "Y", "Z", "Del", "Ctrl+X", "Ctrl+A"})});
            }
            while (hand.designer.session().history().canUndo()) {
                hand.designer.keys({"Ctrl+Z"});
                QVERIFY(state() == states.at(hand.designer.session().history().index()));
                QVERIFY(hand.editor().hasSelection());
            }
        }
    }

    void aSelectionThatComesBackHasHarmedNothing_data() { addGridKinds(); }

    void aSelectionThatComesBackHasHarmedNothing() {
        Hand hand;
        const auto& editor = dynamic_cast<GridEditor&>(hand.editor());
        for (int round = 0; round < rounds; ++round) {
            hand.selectAnything();
            const Tile home = editor.design().boundsOf(editor.selection()).corner;
            std::vector<const char*> inverses;
            for (int move = 0; move < 8; ++move) {
                const std::string_view key =
                    hand.anyOf({"Right", "Left", "Up", "Shift+Down", "Shift+Right", "X", "Y", "Z"});
                hand.designer.keys({key.data()});
                if (key.size() == 1 && (key != "Z" || editor.design().canTurn()))
                    inverses.insert(inverses.begin(), key == "Z" ? "Shift+Z" : key.data());
            }
            for (const char* key : inverses) hand.designer.keys({key});
            hand.designer.fill("X", QString::number(home.x));
            hand.designer.fill("Y", QString::number(home.y));
            QCOMPARE(hand.designer.text(), hand.original);
        }
    }

    void waiversFollowEveryMoveFlipAndPaste_data() { addKinds(); }

    void waiversFollowEveryMoveFlipAndPaste() {
        Hand hand;
        const auto waived = [&] {
            return std::ranges::count(hand.designer.session().alerts(), true, &Alert::waived);
        };
        const auto all = std::ssize(hand.designer.session().document()->waivers);
        QCOMPARE(waived(), all);
        for (int round = 0; round < rounds; ++round) {
            hand.designer.keysInTurn({"Ctrl+Shift+A", "Ctrl+A",
                                      hand.anyOf({"Right", "Left", "Up", "Down", "X", "Y", "Z", "Ctrl+X"})});
            if (!hand.editor().hasSelection()) {
                hand.designer.hover(hand.anyPoint());
                hand.designer.keysInTurn({"Ctrl+V", "Return"});
            }
            QCOMPARE(waived(), all);
            QVERIFY(!hand.designer.alerts().contains("file.unused-waiver"));
        }
    }

    void aGhostIsWhatWillBePlaced_data() { addGridKinds(); }

    void aGhostIsWhatWillBePlaced() {
        Hand hand;
        const auto& editor = dynamic_cast<GridEditor&>(hand.editor());
        for (int round = 0; round < rounds; ++round) {
            hand.selectAnything();
            const std::size_t items = editor.selection().items.size();
            const std::size_t itemsBefore = editor.design().items.size();
            const Vec2 at = hand.anyPoint();
            hand.designer.keys({"Ctrl+C"});
            hand.designer.hover(at);
            hand.designer.keys({"Ctrl+V"});
            const std::string shown = hand.designer.text();
            hand.designer.click(at);
            QCOMPARE(hand.designer.session().history().current()->text(), shown);
            QCOMPARE(editor.design().items.size(), itemsBefore + items);

            hand.designer.keysInTurn({"Ctrl+Z", "Ctrl+D"});
            if (!editor.stamp() || editor.hasSelection()) continue;
            hand.designer.session().goTo(0);
            const Tile corner = Tile::under(at) - editor.stamp()->size().middle();
            const bool isBlocked =
                editor.design().fit(*editor.stamp(), corner, InTheWay::Skip).quality == Fit::Quality::Blocked;
            hand.designer.click(at);
            QCOMPARE(editor.design().items.size(),
                     itemsBefore + (isBlocked ? 0 : editor.stamp()->items.size()));
            QVERIFY(!isBlocked || hand.designer.text() == hand.original);
        }
    }
};

SLIPWAY_SUITE(RandomWindowEditsTest);

}  // namespace
}  // namespace slipway

#include "random_edits_test.moc"
