#pragma once

#include <QImage>
#include <map>
#include <memory>

#include "core/airship/battle/duel_film.h"
#include "widgets/paint/view.h"

namespace slipway::airship {

inline constexpr std::array sideNamesInDuel{"Ours", "Theirs"};

/// Paints the frames of one duel, and keeps the pictures of its ships and pieces between them.
class DuelPainter {
public:
    explicit DuelPainter(std::shared_ptr<const DuelFilm> film) : film_(std::move(film)) {}

    const DuelFilm& film() const { return *film_; }
    void paint(View& view, double ms);

private:
    /// A ship as it is at one moment. The lists are by module.
    struct Condition {
        std::vector<bool> stands;
        std::vector<double> damage;
        std::vector<bool> burns;
        std::map<std::size_t, std::size_t> starved;  ///< The resource that each waits for.
        bool isSinking = false;
    };
    struct Picture {
        std::vector<bool> modules;
        double zoom = 0;
        Box box;
        QImage image;
    };

    Condition conditionOf(std::size_t side, double ms) const;
    /// With the painter in the tiles of that side.
    void paintModules(View& view, std::size_t side, const std::vector<bool>& modules, Picture& picture) const;
    void paintHull(View& view, std::size_t side, const Condition& condition, double ms);
    void paintCrew(View& view, std::size_t side, const Condition& condition, double ms) const;
    void paintTroubles(View& view, std::size_t side, const Condition& condition, double ms) const;
    void paintDebris(View& view, double ms);
    void paintShots(View& view, double ms) const;
    void paintGauge(View& view, std::size_t side, const Condition& condition, double ms) const;

    std::shared_ptr<const DuelFilm> film_;
    std::array<Picture, 2> ships_;
    std::map<std::size_t, Picture> debris_;
};

}  // namespace slipway::airship
