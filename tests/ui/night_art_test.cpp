#include "tests/ui/player.h"

#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "ui/art/night_figures.h"
#include "ui/art/terrain.h"
#include "ui/scene/sprite_cache.h"

namespace gridchase::testing {

class NightArtTest : public QObject {
    Q_OBJECT

    using Kind = Figure::Kind;
    using Mood = Figure::Mood;

    // It differs from all that were seen before, also in grey, and its sprite cuts nothing off.
    static bool isNewAndWhole(const Figure& figure, QList<QImage>& seen,
                              const char* theme = "light", int cell = 48) {
        SpriteCache sprites;
        sprites.fit(themeNamed(theme), cell);
        const QImage sprite = sprites.spriteOf(figure);
        const int last = sprite.width() - 1;
        for (int along = 0; along <= last; ++along)
            for (const QPoint edge : {QPoint(along, 0), {along, last}, {0, along}, {last, along}})
                if (qAlpha(sprite.pixel(edge)) >= 200)
                    return false;
        const QImage grey = sprite.convertToFormat(QImage::Format_Grayscale8);
        const bool isNew = !seen.contains(grey);
        seen.append(grey);
        return isNew;
    }

    static double meanGrey(const QImage& picture, const Grid& grid, Tile tile, int cell) {
        double sum = 0;
        int count = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                if (grid.at({x / cell, y / cell}) == tile) {
                    sum += qGray(picture.pixel(x, y));
                    ++count;
                }
        return sum / count;
    }

private slots:
    void everyCharmTwistAndRewardHasAPictureOfItsOwn_data() {
        QTest::addColumn<QByteArray>("theme");
        for (const char* theme : {"light", "retro"})
            QTest::newRow(theme) << QByteArray(theme);
    }

    void everyCharmTwistAndRewardHasAPictureOfItsOwn() {
        QFETCH(const QByteArray, theme);
        QList<QImage> seen;
        const auto isOwn = [&](const Figure& figure) {
            return isNewAndWhole(figure, seen, theme, 24);
        };
        // What has no picture gets one of these empty frames.
        QVERIFY(isOwn(charmFigure({"unknown", "", ""})));
        QVERIFY(isOwn(twistFigure({"unknown", "", ""})));
        QVERIFY(
            isOwn({.kind = Kind::Emblem, .pose = rewardFigure(Reward::None).pose, .breed = 99}));
        for (const Charm* charm : charms())
            QVERIFY2(isOwn(charmFigure(*charm)), charm->name);
        for (const std::span<const Twist> table : {twists(), tiers()})
            for (const Twist& twist : table)
                QVERIFY2(isOwn(twistFigure(twist)), twist.name);
        for (std::size_t row = 0; row < rewardRows.size(); ++row)
            QVERIFY2(isOwn(rewardFigure(static_cast<Reward>(row))), rewardRows[row].name);
        for (const BossKind* boss : bossKinds)
            QVERIFY2(isOwn(bossFigure(*boss)), boss->name);
    }

    void everyCatDiffersInEveryPose() {
        QList<Figure> poses{{Kind::CaughtCat}, iconOf(Kind::Cat)};
        for (const Mood mood : {Mood::Gaping, Mood::Swallowing, Mood::Cheering, Mood::Sad})
            poses.append({.mood = mood});
        for (const Direction way : directions)
            for (std::uint8_t pose = 0; pose <= Figure::runPoses; ++pose)
                poses.append({Kind::Cat, offset(way), pose});
        QList<QImage> seen;
        for (const CatBreedRow& row : catBreeds)
            for (Figure cat : poses) {
                cat.breed = catFigure(row.breed).breed;
                QVERIFY2(isNewAndWhole(cat, seen),
                         QByteArray(row.name) + QByteArray::number(seen.size() % poses.size()));
            }
    }

    void everyBossDiffersInEveryPose() {
        QList<Figure> all{{.kind = Kind::Ram, .look = {0, 1}, .isDazed = true}};
        for (const Cell look : {Cell{1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            for (std::uint8_t pose = 0; pose <= Figure::runPoses; ++pose)
                for (const Mood mood : {Mood::Plain, Mood::Furious})
                    all.append({.kind = Kind::Ram, .look = look, .pose = pose, .mood = mood});
            for (std::uint8_t stage = 0; stage < 3; ++stage)
                all << Figure{Kind::GreatKing, look, 0, stage}
                    << Figure{Kind::GreatKing, look, 1, stage};
        }
        for (const Cell look : {Cell{1, 0}, Cell{}})
            for (std::uint8_t pose = 0; pose < 2; ++pose)
                all << Figure{Kind::Conga, look, pose} << Figure{Kind::Dancer, look, pose}
                    << Figure{Kind::Dancer, look, pose, 1};
        QList<QImage> seen;
        for (const Figure& figure : all)
            QVERIFY2(isNewAndWhole(figure, seen), QByteArray::number(seen.size()));
    }

    void floorIsBrighterThanWallsInEveryWorld() {
        constexpr int cell = 16;
        const Grid grid = gameOn(roundupMode, {"H...........", ".###..##....", ".###......#.",
                                               "......C...#.", "..####.....$"})
                              .state()
                              .grid;
        const QRect all(0, 0, grid.width() * cell, grid.height() * cell);
        for (const char* name : {"light", "dark"})
            for (const World world : themeNamed(name).worlds.keys()) {
                const QImage night =
                    TerrainPainter(themeNamed(name), cell, world, {Hour::Night}).paint(grid, all);
                const QImage day = TerrainPainter(themeNamed(name), cell, world).paint(grid, all);
                const double walls = meanGrey(night, grid, Tile::Wall, cell);
                QVERIFY2(meanGrey(night, grid, Tile::Floor, cell) > 1.6 * walls, name);
                QVERIFY2(walls < 0.7 * meanGrey(day, grid, Tile::Wall, cell), name);
            }
    }

    void larderIsLitWarmlyUnlessTheThemeIsPlain() {
        const Grid grid = gridOf(Rows(9, QString(9, u'.')));
        const auto paint = [&](const char* theme, const Lighting& lighting) {
            return TerrainPainter(themeNamed(theme), 16, World::Garden, lighting)
                .paint(grid, {0, 0, 144, 144});
        };
        const Lighting lit{Hour::Night, {{4, 4}}};
        QVERIFY(qRed(paint("light", lit).pixel(72, 72)) >
                qRed(paint("light", {Hour::Night}).pixel(72, 72)) + 20);
        for (const char* theme : {"contrast", "retro"})
            QCOMPARE(paint(theme, lit), paint(theme, {}));
    }
};

const Suite<NightArtTest> nightArtSuite;

} // namespace gridchase::testing

#include "night_art_test.moc"
