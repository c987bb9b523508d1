#include <fnmatch.h>

#include "core/base/dice.h"
#include "core/project/demand.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

bool covers(const std::string& pattern, const std::string& name) {
    Demand demand;
    demand.files = pattern;
    return demand.covers("planet", name);
}

class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void aNameMatchesAsInTheCLibrary() {
        Dice dice(1);
        const auto wordOf = [&](const std::vector<std::string>& pieces) {
            std::string word;
            for (std::size_t left = 1 + dice.below(4); left > 0; --left)
                word += pieces[dice.below(pieces.size())];
            return word;
        };
        int matches = 0;
        for (int round = 0; round < 20'000; ++round) {
            const std::string pattern =
                wordOf({"a", "b", "*", "?", "]", "[a-c]", "[!a]", "[^b]", "[]a]", "[a-]"});
            const std::string name = wordOf({"a", "b", "c", "A", "-", "]", "["});
            const bool expected = fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
            QVERIFY2(covers(pattern, name) == expected, (pattern + ' ' + name).c_str());
            matches += expected ? 1 : 0;
        }
        QVERIFY(matches > 1000);
        QVERIFY(covers("[wip", "[wip"));
        QVERIFY(covers("?.json", "船.json"));
    }
};

SLIPWAY_SUITE(PatternsTest);

}  // namespace
}  // namespace slipway

#include "patterns_test.moc"
