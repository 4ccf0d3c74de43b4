#include "ui/art/night_figures.h"

#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "ui/art/emblems.h"

namespace gridchase {

Figure charmFigure(const Charm& charm) {
    return emblemNamed(charm.name, {EmblemFamily::Fence, EmblemFamily::Pen, EmblemFamily::Cheese,
                                    EmblemFamily::Cat});
}

Figure twistFigure(const Twist& twist) {
    return emblemNamed(twist.name, {EmblemFamily::Twist, EmblemFamily::Tier});
}

Figure rewardFigure(Reward reward) {
    return emblemNamed(rowOf(reward).name, {EmblemFamily::Reward});
}

Figure bossFigure(const BossKind& kind) {
    const auto row = std::ranges::find(bossKinds, &kind) - bossKinds.begin();
    return {.kind = Figure::Kind::BossFace, .breed = static_cast<std::uint8_t>(row)};
}

Figure catFigure(CatBreed breed) {
    Figure portrait = iconOf(Figure::Kind::Cat);
    portrait.breed = static_cast<std::uint8_t>(breed);
    return portrait;
}

} // namespace gridchase
