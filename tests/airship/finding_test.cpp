#include "tests/airship/ships.h"
#include "tests/support/suite.h"

namespace slipway::airship {
namespace {

class FindingTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchByDigestsFindsWhatLookingAtEachWould() {
        std::mt19937 random(1);
        const auto upTo = [&](std::size_t end) { return static_cast<int>(random() % end); };
        constexpr std::array types{"corridor", "quarters", "envelope", "mystery"};
        Ship ship = edited(*shipOf({}), [&](Airship& full) {
            for (int i = 0; i < 1500; ++i)
                full.items.append({types[upTo(i < 700 ? 1 : types.size())], {i % 100, i / 10}});
        });
        for (int step = 0; step < 150; ++step) {
            const Ship before = ship;
            const std::size_t item = upTo(ship->items.size());
            const Tile place{upTo(100), upTo(150)};
            TileRect changed = step % 3 == 2 ? TileRect() : before->itemRect(item);
            ship = edited(*ship, [&](Airship& copy) {
                copy.itemsIn(TileRect::of(place));  // So that there are digests to go stale.
                if (step % 3 == 0) return copy.items.erase(item);
                if (step % 3 == 1) copy.items.edit(item).corner = place;
                if (step % 3 == 2) copy.items.append({"envelope", place});
                changed = changed.united(copy.itemRect(step % 3 == 1 ? item : copy.items.size() - 1));
            });
            QVERIFY(ship->itemsChangedSince(*before) == changed);

            for (const Ship& each : {before, ship}) {
                const TileRect area{place + Tile{upTo(4), upTo(3)}, {1 + upTo(5), 1 + upTo(5)}};
                std::vector<std::size_t> expected;
                for (std::size_t i = 0; i < each->items.size(); ++i) {
                    if (each->itemRect(i).meets(area)) expected.push_back(i);
                }
                QCOMPARE(each->itemsIn(area), expected);
            }
        }
    }
};

SLIPWAY_SUITE(FindingTest);

}  // namespace
}  // namespace slipway::airship

#include "finding_test.moc"
