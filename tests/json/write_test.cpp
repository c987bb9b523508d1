#include "core/json/write.h"

#include "core/json/parse.h"
#include "tests/support/suite.h"

namespace slipway::json {
namespace {

/// The root's draft, with `change` made to the drafts of the records in its "list".
template <class Change>
std::string withList(const std::string& text, const Change& change) {
    const Node root = parse(text);
    std::vector<Draft> records =
        root.get("list").readEach([](const Node& item) { return Draft::object(item); });
    change(records);
    return write(Draft::object(root).set("list", Draft::array(records)));
}

const std::string commented = R"({
  "list": [
    // about a
    { "id": "a" }, // beside a
    /* about b */ { "id": "b", "extra": 1.50 },
    { "id": "c" },
  ],
})";

class WriteTest : public QObject {
    Q_OBJECT

private slots:
    void anUneditedTextComesBackAsItWas() {
        const std::string text =
            "\xEF\xBB\xBF// head\r\n{ \"a\" :1.0e1 ,\r\n\t\"b\":[ 1,2, ], \"a\": 3.0, } /* tail */";
        const Node root = parse(text);
        QCOMPARE(write(Draft::object(root).set("a", 3).set("b", Draft::pair(1, 2))), text);
    }

    void onlyTheChangedValueIsRespelled() {
        const Node root = parse(R"({"x":1.50, "y":2.50, "unknown":[ 1 ]})");
        QCOMPARE(write(Draft::object(root).set("x", 1.5).set("y", 0.2)),
                 R"({"x":1.50, "y":0.2, "unknown":[ 1 ]})");
    }

    void aRemovedRecordTakesItsCommentsAlong() {
        QCOMPARE(withList(commented, [](auto& records) { records.erase(records.begin()); }), R"({
  "list": [
    /* about b */ { "id": "b", "extra": 1.50 },
    { "id": "c" },
  ],
})");
    }

    void aMovedRecordKeepsItsCommentsAndUnknownKeys() {
        QCOMPARE(withList(commented, [](auto& records) { std::swap(records[0], records[1]); }), R"({
  "list": [
    /* about b */ { "id": "b", "extra": 1.50 },
    // about a
    { "id": "a" }, // beside a
    { "id": "c" },
  ],
})");
    }

    void aNewRecordGetsALineWithTheFilesLineEnds() {
        const auto add = [](auto& records) { records.push_back(Draft::object().set("id", "b")); };
        QCOMPARE(withList("{\r\n\t\"list\": [\r\n\t\t{}\r\n\t]\r\n}", add),
                 "{\r\n\t\"list\": [\r\n\t\t{},\r\n\t\t{ \"id\": \"b\" }\r\n\t]\r\n}");
        QCOMPARE(withList("{\n  \"list\": []\n}", add), "{\n  \"list\": [\n    { \"id\": \"b\" }\n  ]\n}");
    }

    void anImpliedValueAddsNoKeyButUpdatesOneThatIsThere() {
        const auto unflipped = [](const char* text) {
            return write(Draft::object(parse(text)).setUnless("flip", false, false));
        };
        QCOMPARE(unflipped(R"({"x": 1})"), R"({"x": 1})");
        QCOMPARE(unflipped(R"({"flip": true})"), R"({"flip": false})");
    }

    void strictTextHasNoCommentsDuplicatesOrEditorKeys() {
        const Node root = parse(R"({ "a": 1, /* c */ "a": 2.50, "list": [{"slipway": {}, "b": true,},], })");
        QCOMPARE(writeStrict(root, [](const Node&, const Node& member) { return member.key() == "slipway"; }),
                 "{\n  \"a\": 2.50,\n  \"list\": [\n    { \"b\": true }\n  ]\n}\n");
    }
};

SLIPWAY_SUITE(WriteTest);

}  // namespace
}  // namespace slipway::json

#include "write_test.moc"
