#include "core/base/team.h"

#include <numeric>

#include "tests/support/suite.h"

namespace slipway {
namespace {

class TeamTest : public QObject {
    Q_OBJECT

private slots:
    void eachItemIsDoneOnceInEveryBatch() {
        for (const std::size_t size : {1, 2, 5}) {
            Team team(size);
            std::vector<int> done(300);
            std::vector<int> byMember(size);
            for (std::size_t items = 0; items <= done.size(); ++items) {
                team.forEach(items, [&](std::size_t item, std::size_t member) {
                    ++done[item];
                    ++byMember[member];
                });
            }
            for (std::size_t item = 0; item < done.size(); ++item)
                QCOMPARE(done[item], 300 - static_cast<int>(item));
            QCOMPARE(std::accumulate(byMember.begin(), byMember.end(), 0), 300 * 301 / 2);
        }
    }

    void aFailureReachesTheCallerAndTheTeamGoesOn() {
        Team team(3);
        const auto fail = [](std::size_t item, std::size_t) {
            if (item % 7 == 6) throw std::range_error("seven");
        };
        QVERIFY_THROWS_EXCEPTION(std::range_error, team.forEach(100, fail));
        std::atomic<int> count = 0;
        team.forEach(10, [&](std::size_t, std::size_t) { ++count; });
        QCOMPARE(count.load(), 10);
    }
};
SLIPWAY_SUITE(TeamTest);

}  // namespace

}  // namespace slipway

#include "team_test.moc"
