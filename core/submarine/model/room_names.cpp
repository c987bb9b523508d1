#include "core/submarine/model/room_names.h"

#include <set>

#include <fmt/format.h>

#include "core/base/text.h"

namespace slipway::submarine {

std::vector<std::string> roomNamesOf(const Submarine& boat, const RoomMap& map) {
    std::vector<std::string> names(map.rooms().size());
    std::vector<const PartType*> namers(names.size());
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        const PartType* type = boat.typeOf(part);
        const Region room = map.at(boat.items[part].corner);
        if (!type || !isRoom(room)) continue;
        if (type->job() == namePlateRole && names[room].empty()) names[room] = boat.items[part].id;
        if (!type->roomName.empty() && (!namers[room] || type->cost > namers[room]->cost))
            namers[room] = type;
    }

    std::set<std::string> taken(names.begin(), names.end());
    FreeNames free([&](const std::string& name) { return !taken.insert(name).second; }, " ");
    for (std::size_t room = 0; room < names.size(); ++room) {
        if (!names[room].empty()) continue;
        const std::string stem = namers[room] ? namers[room]->roomName : fmt::format("Room {}", room + 1);
        names[room] = free.like(stem);
    }
    return names;
}

std::optional<std::size_t> namePlateIn(const Submarine& boat, const RoomMap& map, Region room) {
    for (std::size_t part = 0; part < boat.items.size(); ++part) {
        const PartType* type = boat.typeOf(part);
        if (type && type->job() == namePlateRole && map.at(boat.items[part].corner) == room) return part;
    }
    return std::nullopt;
}

}  // namespace slipway::submarine
