#include "core/project/picture_file.h"

#include <map>
#include <mutex>
#include <sstream>
#include <unordered_map>

#include <fmt/format.h>
#include <png.h>
#include <pugixml.hpp>

#include "core/base/base64.h"
#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

namespace slipway {
namespace {

constexpr std::string_view pngSignature = "\x89PNG";

[[noreturn]] void refusePicture(const std::string& message, Refusal::Cause cause = Refusal::Cause::Shape) {
    throw Refusal(cause, message);
}

/// `spent` counts the pixels of all the PNGs in one file.
PictureFile readPng(const std::string& bytes, std::size_t& spent) {
    png_image image{.version = PNG_IMAGE_VERSION};
    const std::unique_ptr<png_image, void (*)(png_imagep)> release(&image, png_image_free);
    const auto require = [&](int isRead) {
        if (isRead == 0) refusePicture(fmt::format("The PNG is damaged: {}.", image.message));
    };
    require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
    spent += std::size_t{image.width} * image.height;
    if (spent > limits::picturePixels)
        refusePicture(fmt::format("{} x {} pixels are past the limit, which is as many as 4096 x 4096.",
                                  image.width, image.height),
                      Refusal::Cause::Limit);
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    PictureFile picture{{1.0 * image.width, 1.0 * image.height}, std::string(PNG_IMAGE_SIZE(image), '\0')};
    require(png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr));
    return picture;
}

/// Parsing has dropped the style sheets and entities that an SVG can load. This drops the files that it
/// names.
class SvgCleaner {
public:
    explicit SvgCleaner(pugi::xml_node root) {
        clean(root, 0);
        weightOf(root, 0);
    }

    std::string firstLeftOut;

private:
    static bool isReference(const pugi::xml_attribute& attribute) {
        return std::string_view(attribute.name()).ends_with("href");
    }

    static bool isPicture(const pugi::xml_node& element) { return hasEnding(element.name(), "image"); }

    static void requireShallow(std::size_t depth) {
        if (depth > limits::nesting)
            refusePicture("The SVG is nested too deeply, or draws itself.", Refusal::Cause::Limit);
    }

    bool isEmbeddedPng(std::string_view target) {
        constexpr std::string_view prefix = "data:image/png;base64,";
        const auto bytes =
            target.starts_with(prefix) ? fromBase64(std::string(target.substr(prefix.size()))) : std::nullopt;
        if (bytes) readPng(*bytes, pixels_);
        return bytes.has_value();
    }

    /// Returns whether the element stays.
    bool clean(pugi::xml_node element, std::size_t depth) {
        requireShallow(depth);
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            const std::string_view target = attribute.value();
            if (!isReference(attribute) || !isPicture(element) || isEmbeddedPng(target)) continue;
            if (firstLeftOut.empty()) firstLeftOut = quote(target.substr(0, target.find(',')));
            return false;
        }
        for (pugi::xml_node child = element.first_child(); child;) {
            const pugi::xml_node visited = std::exchange(child, child.next_sibling());
            if (!clean(visited, depth + 1)) element.remove_child(visited);
        }
        for (const char* key : {"id", "xml:id"}) byId_.emplace(element.attribute(key).value(), element);
        return true;
    }

    /// How many elements it draws. A few that each use the last one twice would draw without end.
    std::size_t weightOf(const pugi::xml_node& element, std::size_t depth) {
        requireShallow(depth);
        if (const auto known = weights_.find(element); known != weights_.end()) return known->second;
        std::size_t weight = 1;
        for (const pugi::xml_node& child : element) weight += weightOf(child, depth + 1);
        for (const pugi::xml_attribute& attribute : element.attributes()) {
            const std::string_view target = attribute.value();
            if (!isReference(attribute) || !target.starts_with('#') || !hasEnding(element.name(), "use") ||
                target == "#")
                continue;
            for (auto [used, end] = byId_.equal_range(target.substr(1)); used != end; ++used)
                weight += weightOf(used->second, depth + 1);
        }
        if (weight > limits::svgElements)
            refusePicture(
                fmt::format("The SVG draws more than the limit of {} elements.", limits::svgElements),
                Refusal::Cause::Limit);
        return weights_[element] = weight;
    }

    std::unordered_multimap<std::string_view, pugi::xml_node> byId_;
    std::map<pugi::xml_node, std::size_t> weights_;
    std::size_t pixels_ = 0;
};

Vec2 sizeOfSvg(const pugi::xml_node& root) {
    std::string box = root.attribute("viewBox").value();
    std::ranges::replace(box, ',', ' ');
    std::istringstream numbers(box.empty() ? fmt::format("0 0 {} ", root.attribute("width").value()) : box);
    double corner = 0;
    Vec2 size;
    numbers >> corner >> corner >> size.x;
    if (box.empty()) numbers = std::istringstream(root.attribute("height").value());
    numbers >> size.y;
    if (!(size.x > 0 && size.y > 0)) refusePicture("The SVG has no size. Give it a viewBox.");
    return size;
}

PictureFile readSvg(const std::string& bytes) {
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(bytes.data(), bytes.size());
    const pugi::xml_node root = document.child("svg");
    if (!root) refusePicture("It is neither a PNG nor an SVG.");
    if (!result) refusePicture(fmt::format("The SVG is damaged: {}.", result.description()));

    const SvgCleaner cleaner(root);
    std::ostringstream text;
    root.print(text, "", pugi::format_raw);
    PictureFile picture{.size = sizeOfSvg(root), .svg = std::move(text).str()};
    if (!cleaner.firstLeftOut.empty())
        picture.leftOut = fmt::format(
            "It is drawn without {}: an SVG opens no other file, and holds only PNGs.", cleaner.firstLeftOut);
    return picture;
}

/// What is known of the pictures that a project has read.
struct PictureFacts {
    struct Entry {
        std::optional<Vec2> size;
        std::string problem;
    };
    std::mutex mutex;
    std::map<std::filesystem::path, Entry> entries;
};

PictureFacts::Entry factsOf(const std::filesystem::path& path, const Project& project) {
    const auto facts = project.part<PictureFacts>([] { return PictureFacts(); });
    const std::scoped_lock lock(facts->mutex);
    if (const auto known = facts->entries.find(path); known != facts->entries.end()) return known->second;
    try {
        const PictureFile picture = readPictureFile(project, path);
        return facts->entries[path] = {picture.size, picture.leftOut};
    } catch (const Refusal& refusal) {
        return facts->entries[path] = {std::nullopt, refusal.what()};
    }
}

}  // namespace

PictureFile readPictureFile(const Project& project, const std::filesystem::path& path) {
    const std::string bytes = project.read(path);
    if (bytes.size() > limits::pictureBytes)
        refusePicture(
            fmt::format("The file is past the limit of {} MiB for a picture.", limits::pictureBytes >> 20),
            Refusal::Cause::Limit);
    std::size_t pixels = 0;
    return bytes.starts_with(pngSignature) ? readPng(bytes, pixels) : readSvg(bytes);
}

std::string problemOf(const Artwork& art, const Project& project) {
    if (!art.isFile()) return {};
    const PictureFacts::Entry facts = factsOf(art.file(), project);
    if (!facts.size || !art.region) return facts.problem;
    const std::vector<int>& region = *art.region;
    if (region[0] + region[2] <= std::ceil(facts.size->x) &&
        region[1] + region[3] <= std::ceil(facts.size->y))
        return facts.problem;
    return fmt::format("Its region reaches past its {} x {} pixels.", decimal(facts.size->x),
                       decimal(facts.size->y));
}

}  // namespace slipway
