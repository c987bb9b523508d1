#include <QRegularExpression>

#include <rapidcheck.h>

#include "core/airship/model/airship.h"
#include "core/compare/comparison.h"
#include "core/planet/edit/arranging.h"
#include "core/planet/edit/outlines.h"
#include "core/submarine/model/submarine.h"
#include "tests/designs/frozen.h"

namespace slipway {
namespace {

int below(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

/// Each record with a place gets a number N as an unknown key, and as a comment above it and one beside it.
/// Its whole numbers get a spelling that the program never writes.
Snapshot annotated(const Document& design) {
    static const QRegularExpression record("^( +)(\\{ \"(?:type|from|id)\":.*\"(?:y|to)\":.*) \\}(,?)$");
    static const QRegularExpression whole("(\"[xy]\": -?\\d+)(,|$)");
    QString text;
    for (int number = 0; const QString& line : QString::fromStdString(design.text()).split('\n')) {
        const QRegularExpressionMatch match = record.match(line);
        text += !match.hasMatch()
                    ? line + '\n'
                    : QString("%1// above %2\n%1%3, \"tag\": %2 }%4 // beside %2\n")
                          .arg(match.captured(1), QString::number(++number),
                               match.captured(2).replace(whole, "\\1.00\\2"), match.captured(3));
    }
    return test::readBesideFrozen(text.toStdString());
}

/// The tagged records of a text, by their tags. Each must still lie between its own comments.
std::map<int, QString> recordsIn(const std::string& text) {
    static const QRegularExpression record(
        "// above (\\d+)\n *(\\{.*\"tag\": \\1\\b.*\\}),? // beside \\1\n");
    const QString whole = QString::fromStdString(text);
    std::map<int, QString> records;
    for (const QRegularExpressionMatch& match : record.globalMatch(whole))
        records[match.captured(1).toInt()] = match.captured(2);
    RC_ASSERT(whole.count("// above") == std::ssize(records));
    RC_ASSERT(whole.count("// beside") == std::ssize(records));
    return records;
}

TileRect anyArea(const GridDesign& design) {
    const Tile corner{below(design.size().width), below(design.size().height)};
    return TileRect{corner, {1 + below(8), 1 + below(8)}}.clippedTo(design.tiles());
}

Orientation anyOrientation(const GridDesign& design) {
    return {design.canTurn() ? below(4) : 0, below(2) == 0};
}

template <class Record>
void swapTwo(SharedList<Record>& list) {
    if (list.empty()) return;
    const auto first = static_cast<std::size_t>(below(list.size()));
    const auto second = static_cast<std::size_t>(below(list.size()));
    const Record held = list[first];
    list.edit(first) = Record(list[second]);
    list.edit(second) = held;
}

void editAtRandom(GridDesign& design) {
    const GridSelection some = design.within(anyArea(design));
    if (some.isEmpty()) return;
    switch (below(4)) {
        case 0: return design.erase(some);
        case 1:
            return design.stamp(*design.copy(some), std::array{anyArea(design).corner}, InTheWay::Replace);
        case 2:
            design.transform(some, {design.boundsOf(some), anyOrientation(design), anyArea(design).corner});
            return;
        default:
            if (auto* ship = dynamic_cast<airship::Airship*>(&design)) swapTwo(ship->items);
            if (auto* boat = dynamic_cast<submarine::Submarine*>(&design)) swapTwo(boat->items);
    }
}

void editAtRandom(planet::Planet& design) {
    const auto vertex = static_cast<std::size_t>(below(design.vertices.size()));
    switch (below(4)) {
        case 0: return planet::eraseVertices(design, {vertex});
        case 1: planet::transform(design, {.vertices = {vertex}}, Affine::moving({0.25, 0})); return;
        case 2: planet::splitEdge(design, {{0, 0}, 0.5}); return;
        default: swapTwo(design.vertices);
    }
}

Snapshot anySample(const Kind& kind) {
    const std::vector<Snapshot> samples = samplesOf(kind);
    return samples[static_cast<std::size_t>(below(samples.size()))];
}

/// A number keeps its spelling for as long as it keeps its value.
void assertSpellingKept(const std::map<int, QString>& original, const std::map<int, QString>& now) {
    for (const auto& [tag, text] : now) {
        const json::Node was = json::parse(original.at(tag).toStdString());
        for (const json::Node& is : json::parse(text.toStdString()).members()) {
            const json::Node old = was.find(is.key());
            if (old.is(json::Type::Number) && old.number() == is.number())
                RC_ASSERT(old.spelling() == is.spelling());
        }
    }
}

template <class Model>
void holdsThroughEdits(const Kind& kind) {
    const Snapshot opened = annotated(*anySample(kind));
    const std::string original = opened->text();
    RC_ASSERT(!recordsIn(original).empty());
    auto design = std::dynamic_pointer_cast<const Model>(opened);
    for (int step = 0; step < 6; ++step) design = edited(*design, [](Model& copy) { editAtRandom(copy); });

    const std::string saved = design->text();
    assertSpellingKept(recordsIn(original), recordsIn(saved));
    const Snapshot reopened = test::readBesideFrozen(saved);
    RC_ASSERT(reopened->text() == saved);
    RC_ASSERT(Comparison(Analysis::run(design), Analysis::run(reopened)).isEmpty());
    RC_ASSERT(opened->text() == original);
}

class LosslessTest : public QObject {
    Q_OBJECT

private slots:
    void airshipsKeepTheirCommentsKeysAndNumbers() {
        QVERIFY(rc::check([] { holdsThroughEdits<GridDesign>(airship::kind()); }));
    }
    void submarinesKeepTheirCommentsKeysAndNumbers() {
        QVERIFY(rc::check([] { holdsThroughEdits<GridDesign>(submarine::kind()); }));
    }
    void planetsKeepTheirCommentsKeysAndNumbers() {
        QVERIFY(rc::check([] { holdsThroughEdits<planet::Planet>(planet::kind()); }));
    }

    void everyTurnAndFlipOfAGridComesBack() {
        for (const Kind* kind : {&airship::kind(), &submarine::kind()}) {
            for (const Snapshot& sample : samplesOf(*kind)) {
                const auto& design = dynamic_cast<const GridDesign&>(*sample);
                for (const Orientation flip : {mirrorLeftRight, mirrorTopBottom})
                    QCOMPARE(design.oriented(flip)->oriented(flip)->text(), design.text());
                if (design.canTurn())
                    QCOMPARE(design.oriented(turnClockwise)->oriented(turnCounterclockwise)->text(),
                             design.text());
            }
        }
    }

    void everyTurnAndFlipOfAPlanetComesBack() {
        for (const Snapshot& sample : samplesOf(planet::kind())) {
            for (const auto& [affine, times] : {std::pair(Affine::scaling({-1, 1}, {}), 2),
                                                {Affine::scaling({1, -1}, {}), 2},
                                                {Affine::turning(90, {}), 4}}) {
                auto design = dynamic_cast<const planet::Planet&>(*sample);
                for (int i = 0; i < times; ++i)
                    planet::transformInPlace(design, planet::Selection::everything(design), affine);
                QCOMPARE(design.text(), sample->text());
            }
        }
    }
};

SLIPWAY_SUITE(LosslessTest);

}  // namespace
}  // namespace slipway

#include "lossless_test.moc"
