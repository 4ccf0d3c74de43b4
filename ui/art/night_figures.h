#pragma once

#include "core/model/cat_breed.h"
#include "core/model/night.h"
#include "ui/art/figure.h"

// The pictures that stand for the things of Night Watch. Each fills about one cell.

namespace gridchase {

// A round medallion.
Figure charmFigure(const Charm& charm);
// A shield. It is for tiers too.
Figure twistFigure(const Twist& twist);
Figure rewardFigure(Reward reward);
// These two are portraits.
Figure bossFigure(const BossKind& kind);
Figure catFigure(CatBreed breed);

} // namespace gridchase
