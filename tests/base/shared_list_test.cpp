#include "core/base/shared_list.h"

#include <numeric>

#include <rapidcheck.h>

#include "tests/support/suite.h"

namespace slipway {
namespace {

std::vector<int> itemsOf(const SharedList<int>& list) {
    return {list.begin(), list.end()};
}

class SharedListTest : public QObject {
    Q_OBJECT

private slots:
    void editsMatchAVectorAndLeaveCopiesAlone() {
        QVERIFY(rc::check([] {
            std::vector<int> expected =
                *rc::gen::container<std::vector<int>>(*rc::gen::inRange(2U, 900U), rc::gen::arbitrary<int>());
            SharedList<int> list;
            for (const int item : expected) list.append(item);
            const SharedList<int> copy = list;
            const std::vector<int> original = expected;

            const auto anyIndex = [&] { return *rc::gen::inRange<std::size_t>(0, list.size()); };
            const std::size_t changed = anyIndex();
            list.edit(changed) = expected[changed] = 7;
            list.append(expected.emplace_back(8));
            for (int round = 0; round < 3 && !list.empty(); ++round) {
                const std::size_t first = anyIndex();
                std::vector<std::size_t> erased(1 + *rc::gen::inRange<std::size_t>(0, list.size() - first));
                std::iota(erased.begin(), erased.end(), first);
                list.erase(erased);
                expected.erase(expected.begin() + static_cast<std::ptrdiff_t>(first),
                               expected.begin() + static_cast<std::ptrdiff_t>(first + erased.size()));
                list.append(expected.emplace_back(round));
            }

            for (std::size_t i = 0; i < list.size(); ++i) RC_ASSERT(list[i] == expected.at(i));
            RC_ASSERT(itemsOf(list) == expected);
            RC_ASSERT(itemsOf(copy) == original);
        }));
    }

    void aReferenceFindsItsRecordUntilThatIsErased() {
        SharedList<int> list;
        for (int i = 0; i < 1000; ++i) list.append(i);
        SharedList<int> later = list;
        later.erase({0, 255, 256, 700});
        later.edit(500) = -1;
        later.append(700);
        QCOMPARE(later.find(list.refAt(503)), std::optional<std::size_t>(500));
        QCOMPARE(later.find(list.refAt(999)), std::optional<std::size_t>(995));
        QVERIFY(!later.find(list.refAt(700)) && !later.follow(list, 256) && !list.find(later.refAt(996)));

        SharedList<int> readAnew;
        for (const int item : list) readAnew.append(item);
        QVERIFY(!readAnew.find(list.refAt(7)));
        QCOMPARE(readAnew.follow(list, 7), std::optional<std::size_t>(7));
    }

    void untouchedChunksAreShared() {
        SharedList<int> list;
        for (int i = 0; i < 1000; ++i) list.append(i);
        SharedList<int> copy = list;
        copy.edit(0) = -1;
        QCOMPARE(&copy[999], &list[999]);
        copy.erase(3);
        QCOMPARE(&copy[998], &list[999]);
    }
};

SLIPWAY_SUITE(SharedListTest);

}  // namespace
}  // namespace slipway

#include "shared_list_test.moc"
