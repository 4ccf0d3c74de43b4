#include "ui/art/night_figures.h"

#include "core/night/boss.h"

namespace gridchase {

Figure charmFigure(const Charm& /*charm*/) {
    return {.kind = Figure::Kind::Medal, .pose = 3};
}

Figure twistFigure(const Twist& /*twist*/) {
    return {.kind = Figure::Kind::Medal, .pose = 1};
}

Figure rewardFigure(Reward /*reward*/) {
    return starFigure(true);
}

Figure bossFigure(const BossKind& /*kind*/) {
    return {Figure::Kind::King};
}

Figure catFigure(CatBreed /*breed*/) {
    return iconOf(Figure::Kind::Cat);
}

} // namespace gridchase
