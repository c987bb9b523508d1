#include "core/json/parse.h"

#include "tests/support/suite.h"

namespace slipway::json {
namespace {

template <class Read>
QString refusalOf(const Read& read) {
    try {
        read();
        return {};
    } catch (const Refusal& refusal) {
        return QString::fromStdString(refusal.withPosition());
    }
}

class ParseTest : public QObject {
    Q_OBJECT

private slots:
    void handTypedFormsAreRead() {
        const Node root = parse("\xEF\xBB\xBF{ // one\r\n \"a\": [1, 2,], /* two, ] */ \"b\": \"x,]\", }");
        QCOMPARE(root.get("a").items().size(), 2U);
        QCOMPARE(root.get("b").text(), "x,]");
    }

    void positionsCountCharacters() {
        const TextPosition position = parse("{\n  \"é\": 1, \"b\": 2\n}").get("b").position();
        QCOMPARE(position.line, 2);
        QCOMPARE(position.column, 11);
    }

    void valuesAreFoundPastEscapesAndComments() {
        const Node root =
            parse("{\"\\u0061\" /* : */ : /* 1 */ -1.5e1/**/, \"q\\\"\": [\"x\\n\", true], \"z\": -0}");
        QCOMPARE(root.get("a").number(), -15);
        QCOMPARE(root.get("q\"").child(0).text(), "x\n");
        QVERIFY(root.get("q\"").child(1).boolean() && root.get("q\"").child(1).key() == "q\"");
        QVERIFY(!std::signbit(root.get("z").number()));
    }

    void theLastOfTwoKeysCounts() { QCOMPARE(parse(R"({"a": 1, "a": 2})").get("a").integer(), 2); }

    void wholeNumbersMayBeSpelledAnyWay() {
        QCOMPARE(parse("3.0").integer(), 3);
        QCOMPARE(parse("1e1").integer(), 10);
        QVERIFY(refusalOf([] { parse("3.5").integer(); }).contains("whole number"));
    }

    void aMistakeIsNamedWithItsLine_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty") << QByteArray(" ") << 1 << "empty";
        QTest::newRow("cut short") << QByteArray("{\n\"a\": [1") << 2 << "ends too soon";
        QTest::newRow("no comma") << QByteArray("{\"a\": 1\n\"b\": 2}") << 2 << "comma is missing";
        QTest::newRow("two commas") << QByteArray("[1,\n,]") << 2 << "not valid JSON";
        QTest::newRow("decimal comma") << QByteArray("{\n\"a\": 1,5}") << 2 << "decimal comma";
        QTest::newRow("NaN") << QByteArray("{\n\n\"a\": NaN}") << 3 << "NaN";
        QTest::newRow("conflict") << QByteArray("{\n<<<<<<< HEAD\n}") << 2 << "merge-conflict";
        QTest::newRow("curly quotes") << QByteArray("{“a”: 1}") << 1 << "straight double quotes";
        QTest::newRow("Latin-1") << QByteArray("{\n\"a\": \"\xE9t\"}") << 2 << "UTF-8";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE{\0}\0", 6) << 1 << "UTF-16";
        QTest::newRow("NUL in a comment") << QByteArray("\n//\0\"a\"", 7) << 2 << "NUL";
        QTest::newRow("NUL before more") << QByteArray("{}\n\0{}", 6) << 2 << "NUL";
        QTest::newRow("deep") << QByteArray(100'000, '[') << 1 << "200 levels";
    }

    void aMistakeIsNamedWithItsLine() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QString message = refusalOf([&] { parse(text.toStdString()); });
        QVERIFY2(message.startsWith(QString("Line %1,").arg(line)) && message.contains(cause),
                 qPrintable(message));
    }

    void aWrongShapeNamesTheKey() {
        const Node root = parse(R"({"x": "3", "Width": 2})");
        QVERIFY(refusalOf([&] { root.get("x").number(); }).contains("Remove the quotes"));
        QVERIFY(refusalOf([&] { root.get("width"); }).contains(R"(Is "Width" a misspelling)"));
    }

    void aColumnCountsCharactersHoweverLongItsLine() {
        const Node root = parse("[\n" + QString("\"бак\",").repeated(500).toStdString() + "0]");
        for (int item = 0; item <= 500; ++item) {
            const TextPosition position = root.child(static_cast<std::size_t>(item)).position();
            QCOMPARE(std::pair(position.line, position.column), std::pair(2, 1 + 6 * item));
        }
    }
};

SLIPWAY_SUITE(ParseTest);

}  // namespace
}  // namespace slipway::json

#include "parse_test.moc"
