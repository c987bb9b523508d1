#include "core/project/picture_file.h"

#include <QBuffer>
#include <QImage>

#include "core/document/catalog_links.h"
#include "tests/designs/game_folder.h"
#include "tests/support/designs.h"
#include "tests/support/suite.h"

namespace slipway {
namespace {

std::string pngOf(QSize size, QImage::Format format = QImage::Format_ARGB32) {
    QImage image(size, format);
    image.fill(QColor(10, 200, 30));
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data().toStdString();
}

class PictureFileTest : public QObject {
    Q_OBJECT

    const test::GameFolder game_;

    PictureFile read(const std::string& bytes) const {
        saveFile(game_.pathOf("picture"), bytes);
        return readPictureFile(Project(FileSource::disk()), game_.pathOf("picture"));
    }

    std::string problemWith(const std::string& bytes,
                            const std::optional<std::vector<int>>& region = {}) const {
        saveFile(game_.pathOf("a.png"), bytes);
        return problemOf({"a.png", region, game_.pathOf("")}, Project(FileSource::disk()));
    }

private slots:
    void aPngHasThePixelsThatWereSaved() {
        for (const QImage::Format format :
             {QImage::Format_ARGB32, QImage::Format_RGB888, QImage::Format_RGBA64}) {
            const PictureFile picture = read(pngOf({3, 2}, format));
            QVERIFY(picture.size == (Vec2{3, 2}));
            QCOMPARE(QByteArray::fromStdString(picture.pixels).toHex(), QByteArray("0ac81eff").repeated(6));
        }
    }

    void anSvgHasTheSizeOfItsViewBoxOrElseItsOwn() {
        QVERIFY(read(R"(<svg width="9mm" viewBox="-1,-1, 40,20"/>)").size == (Vec2{40, 20}));
        QVERIFY(read("\xEF\xBB\xBF<?xml version='1.0'?>\r\n<svg width='12px' height='6.5'/>").size ==
                (Vec2{12, 6.5}));
    }

    void whatCannotBeDrawnSaysWhy() {
        const std::string png = pngOf({40, 40});
        std::string doubling = "<svg viewBox='0 0 1 1'><g id='a0'/>";
        for (int i = 1; i < 40; ++i)
            doubling +=
                fmt::format("<g id='a{0}'><use href='#a{1}'/><use xlink:href='#a{1}'/></g>", i, i - 1);
        const std::vector<std::pair<std::string, std::string>> faults{
            {png.substr(0, png.size() - 30), "PNG is damaged"},
            {pngOf({4097, 4096}, QImage::Format_Mono), "past the limit"},
            {std::string((16 << 20) + 1, ' '), "16 MiB"},
            {"\xFF\xD8\xFF JFIF", "neither a PNG nor an SVG"},
            {"", "neither a PNG nor an SVG"},
            {"<svg viewBox='0 0 1 1'><g></svg>", "SVG is damaged"},
            {"<svg/>", "no size"},
            {doubling + "</svg>", "100000 elements"},
            {"<svg viewBox='0 0 1 1'><g id='a'><use href='#a'/></g></svg>", "draws itself"}};
        for (const auto& [bytes, words] : faults)
            QVERIFY2(problemWith(bytes).find(words) != std::string::npos,
                     (words + ": " + problemWith(bytes)).c_str());
        QCOMPARE(problemWith(png, {{8, 8, 32, 32}}), "");
        QCOMPARE(problemWith(png, {{9, 8, 32, 32}}), "Its region reaches past its 40 x 40 pixels.");
    }

    void anSvgNamesNoOtherFileOnceItIsRead() {
        const std::string embedded =
            "data:image/png;base64," + QByteArray::fromStdString(pngOf({1, 1})).toBase64().toStdString();
        const PictureFile picture = read(R"(<?xml-stylesheet href="other.css" type="text/css"?>
            <!DOCTYPE svg [<!ENTITY e SYSTEM "other.txt">]><svg viewBox="0 0 9 9"><g><image xlink:href="other.png"/></g>
            <filter><feImage href="data/other.png"/></filter><image href="data:image/svg+xml;base64,other"/>
            <rect id="kept"/><image href=")" +
                                         embedded + R"("/></svg>)");
        QVERIFY2(picture.svg.find("other") == std::string::npos, picture.svg.c_str());
        QVERIFY(picture.svg.find("kept") != std::string::npos &&
                picture.svg.find(embedded) != std::string::npos);
        QVERIFY(picture.leftOut.find("other.png") != std::string::npos);
    }

    void onlyThePicturesThatADesignUsesAreItsFault() {
        const Alerts alerts = test::alertsOf(
            game_.ship("{'type': 'crate', 'x': 0, 'y': 0}, {'type': 'crate', 'x': 1, 'y': 0}"), "file.art");
        QCOMPARE(alerts.size(), 1U);
        QCOMPARE(alerts.front().fixes.at(0).lostFile, game_.pathOf("art/crate.svg"));
    }
};

SLIPWAY_SUITE(PictureFileTest);

}  // namespace

}  // namespace slipway

#include "picture_file_test.moc"
