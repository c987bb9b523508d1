#include "core/document/products.h"

#include <algorithm>

#include "core/base/save_file.h"
#include "core/base/text.h"
#include "core/document/load.h"
#include "core/json/parse.h"
#include "core/json/write.h"

namespace slipway {
namespace {

/// The checksum, and the object that was added to hold it.
bool isOfMark(const json::Node& /*object*/, const json::Node& member) {
    const auto isChecksum = [](const json::Node& node) { return node.key() == exportChecksumKey; };
    return isChecksum(member) || (member.key() == "slipway" && member.is(json::Type::Object) &&
                                  std::ranges::all_of(member.members(), isChecksum));
}

std::string checksumOfExport(const json::Node& root) {
    return checksumOf(json::writeStrict(root, isOfMark));
}

std::string withChecksum(std::string text) {
    const json::Node root = json::parse(std::move(text));
    if (root.find("slipway") && !root.find("slipway").is(json::Type::Object)) return root.source().text;
    return json::write(json::Draft::object(root).set(
        "slipway", json::Draft::object().set(exportChecksumKey, checksumOfExport(root))));
}

}  // namespace

bool isBaked(const json::Node& root) {
    return root.is(json::Type::Object) && hasFormat(root, bakedFormat);
}

std::string markedAsExport(std::string text) {
    // In two steps, so that only one parsed text is in memory at a time.
    text = withChecksum(std::move(text));
    return json::writeStrict(json::parse(std::move(text)));
}

bool isExport(const json::Node& root, const std::filesystem::path& file) {
    const json::Node ours = root.is(json::Type::Object) ? root.find("slipway") : json::Node();
    const json::Node checksum = ours.is(json::Type::Object) ? ours.find(exportChecksumKey) : json::Node();
    return hasEnding(file.string(), exportEnding) || sealOf(file, root.source().text) == Seal::Whole ||
           (checksum.is(json::Type::String) && checksum.content() == checksumOfExport(root));
}

}  // namespace slipway
