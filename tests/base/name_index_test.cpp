#include "core/base/name_index.h"

#include <random>

#include "tests/support/suite.h"

namespace slipway {
namespace {

/// By the textbook's table, for texts that need no folding.
std::size_t slipsByTable(const std::string& a, const std::string& b) {
    std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t k = 0; k <= b.size(); ++k) {
            std::size_t& slips = table[i][k] = i + k;
            if (i == 0 || k == 0) continue;
            slips = std::min({table[i - 1][k] + 1, table[i][k - 1] + 1,
                              table[i - 1][k - 1] + (a[i - 1] == b[k - 1] ? 0 : 1)});
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                slips = std::min(slips, table[i - 2][k - 2] + 1);
        }
    }
    return table.back().back();
}

class NameIndexTest : public QObject {
    Q_OBJECT

private slots:
    void itFindsWhatComparingAllWould() {
        std::mt19937 random(1);
        const auto anyName = [&] {
            std::string name(random() % 10, ' ');
            for (char& letter : name) letter = "abc\xE9"[random() % 4];
            return name;
        };
        for (int round = 0; round < 2000; ++round) {
            std::vector<std::string> names(1 + random() % 12);
            std::ranges::generate(names, anyName);
            const std::string typed = anyName();
            const auto slipsTo = [&](const std::string& name) { return slipsByTable(typed, name); };
            const std::string best = *std::ranges::min_element(names, {}, slipsTo);
            const bool isClose = slipsTo(best) <= std::min<std::size_t>(typed.size() / 4 + 1, 3);
            QCOMPARE(NameIndex(names).nearestTo(typed).value_or("none"), isClose ? best : "none");
            QCOMPARE(looksLike(typed, best), slipsTo(best) <= (best.size() >= 4 ? 1U : 0U));
        }
    }

    void styleDoesNotCountAndAFilterPassesNamesOver() {
        NameIndex index({"fuel_pod", "fuelPods"});
        QCOMPARE(index.nearestTo("Fuel Pod").value(), "fuel_pod");
        QCOMPARE(
            index.nearestTo("Fuel Pod", [](const std::string& name) { return name != "fuel_pod"; }).value(),
            "fuelPods");
    }
};

SLIPWAY_SUITE(NameIndexTest);

}  // namespace
}  // namespace slipway

#include "name_index_test.moc"
