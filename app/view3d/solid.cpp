#include "view3d/solid.hpp"

#include <algorithm>
#include <variant>

namespace tlg {
namespace {

constexpr float enemy_size = 0.56F;
constexpr float liberty_size = 0.26F;

/// Stones and necks, which can be seen from any side, and so are sorted together.
class Assembly {
public:
    explicit Assembly(const Camera& camera) : camera_{&camera} {}

    void add(const StoneSprite& stone) { parts_.push_back({camera_->depth_of(stone.centre), stone}); }
    void add(const Decal& neck) { parts_.push_back({camera_->depth_of(neck.centre), neck}); }

    /// For a neck whose ends are buried in two stones.
    void add_behind(const Decal& neck, const StoneSprite& a, const StoneSprite& b) {
        parts_.push_back({std::max(camera_->depth_of(a.centre), camera_->depth_of(b.centre)) + 0.01F, neck});
    }

    void paint(const Painter& painter) {
        std::ranges::stable_sort(parts_, std::greater{}, &Part::depth);
        std::vector<Decal> necks;
        std::vector<StoneSprite> stones;
        const auto flush = [&] {
            painter.bonds(std::exchange(necks, {}));
            painter.stones(std::exchange(stones, {}));
        };
        for (const Part& part : parts_) {
            if (const auto* stone = std::get_if<StoneSprite>(&part.sprite)) {
                stones.push_back(*stone);
                continue;
            }
            if (!stones.empty()) {
                flush();
            }
            necks.push_back(std::get<Decal>(part.sprite));
        }
        flush();
    }

private:
    struct Part {
        float depth;
        std::variant<StoneSprite, Decal> sprite;
    };

    const Camera* camera_;
    std::vector<Part> parts_;
};

void paint_ghosts(const Painter& painter, const Bitboard& shown, const BoardScene& scene, const Camera& camera) {
    constexpr int rings = 4;
    const Furniture& furniture = camera.furniture();
    const vec3 ink = palette::ink(Floor::glass, scene.theme);
    Mesh grid{camera};
    std::vector<StoneSprite> stones;
    Bitboard reached = shown | shown.twins();
    Bitboard ring = reached;
    for (int out = 0; out < rings; ++out) { // They fade with their distance from the group.
        const float strength = camera.anchored() * (1 - static_cast<float>(out) / rings);
        for (const Point point : (ring & scene.all_stones()) - shown) {
            stones.push_back(stone_on(point, scene.stone_at(point).value_or(Side::yin), scene, furniture));
            stones.back().opacity = 0.075F * strength;
            stones.back().size = enemy_size;
        }
        const Bitboard next = (ring.adjacent() & scene.geometry.points()) - reached;
        for_each_pair((ring | next) & scene.geometry.points(), [&](Point a, Point b) {
            if (ring.contains(a) || ring.contains(b)) {
                const vec4 colour = tint(a.floor() == Floor::wood ? palette::rgb(0xC8964F) : ink, 0.22F * strength);
                grid.line({furniture.stone_centre(a), colour}, {furniture.stone_centre(b), colour}, 0.014F);
            }
        });
        reached |= next;
        ring = next;
    }
    painter.plain(grid);
    sort_back_to_front(stones, camera);
    painter.stones(stones);
}

void add_body(Assembly& assembly, const Inspection& inspection, const BoardScene& scene, const Camera& camera) {
    const auto stone_at = [&](Point point) { return stone_on(point, inspection.side, scene, camera.furniture()); };
    for (const Point point : inspection.group) {
        assembly.add(stone_at(point));
    }
    for_each_pair(inspection.group, [&](Point a, Point b) {
        assembly.add_behind(bond_between(stone_at(a), stone_at(b), camera), stone_at(a), stone_at(b));
    });
    // A pillar is of the wood's stone at its foot, and turns to glass on its way up.
    const auto pillar = [&](Floor floor, vec2 ends) {
        return Neck{vec3{0.27F}, tint(palette::stone(inspection.side, floor), camera.anchored()), 0.56F, ends};
    };
    const vec3 shoulder = upward * 0.45F * stone_height;
    for (const Point point : (inspection.group & inspection.group.twins()).on(Floor::wood)) {
        const vec3 foot = stone_at(point).centre + shoulder;
        const vec3 head = stone_at(point.twin()).centre - shoulder;
        assembly.add(neck(foot, head, camera.eye(), pillar(Floor::wood, {4, 0.4F})));
        assembly.add(neck(foot, head, camera.eye(), pillar(Floor::glass, {-0.7F, 1.7F})));
    }
}

void add_neighbours(Assembly& assembly, const Inspection& inspection, const BoardScene& scene, const Camera& camera) {
    const Furniture& furniture = camera.furniture();
    for (const Point point : inspection.enemies) {
        StoneSprite enemy = stone_on(point, opponent(inspection.side), scene, furniture);
        enemy.size *= glm::mix(1.F, enemy_size, camera.anchored());
        assembly.add(enemy);
    }
    const vec3 green = palette::liberty * (scene.theme == Theme::light ? 0.62F : 1);
    const Neck stalk{.radii = vec3{0.013F}, .colour = tint(green, 0.8F * camera.anchored())};
    for (const Point liberty : inspection.liberties) {
        const vec3 bead = furniture.stone_centre(liberty);
        assembly.add({.centre = bead,
                      .size = liberty_size,
                      .colour = green * green,
                      .opacity = camera.anchored(),
                      .glass = 1,
                      .gloss = 0.6F,
                      .glow = 0.4F});
        for (const Point stone : Bitboard{liberty}.adjacent() & inspection.group) {
            const vec3 way = normalize(bead - furniture.stone_centre(stone)) * stone_radii;
            assembly.add(neck(furniture.stone_centre(stone) + way, bead - way * liberty_size, camera.eye(), stalk));
        }
    }
}

} // namespace

void paint_solid(const Painter& painter, const Inspection& inspection, const BoardScene& scene, const Camera& camera) {
    paint_ghosts(painter, inspection.group | inspection.liberties | inspection.enemies, scene, camera);
    Assembly assembly{camera};
    add_body(assembly, inspection, scene, camera);
    add_neighbours(assembly, inspection, scene, camera);
    assembly.paint(painter);
}

} // namespace tlg
