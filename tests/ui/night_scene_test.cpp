#include "tests/ui/player.h"

#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/roundup/rats.h"
#include "tests/ui/painted_scene.h"
#include "ui/scene/boss_poses.h"
#include "ui/scene/floor_mark_layer.h"

namespace gridchase::testing {

class NightSceneTest : public QObject {
    Q_OBJECT

    using Kind = Figure::Kind;
    using Phase = Boss::Phase;

    // An open yard, with a hole at (0, 2), a plate at (16, 2) and the cat at (8, 8).
    static State yard(const BossKind* kind = nullptr, Phase phase = Phase::Roaming) {
        Rows rows(11, QString(17, u'.'));
        rows[2] = "H...............$";
        rows[8][8] = u'C';
        State state = stateOn(roundupMode, rows);
        state.status = Status::Playing;
        state.chasers.clear();
        state.roundup->wavesBegun = 1;
        state.roundup->nextWaveAt = 100 * ticksPerSecond;
        state.night.emplace();
        if (kind != nullptr)
            state.night->boss = Boss{{{3, 5}, {3, 5}}, kind, phase, 0, 0, Direction::Right};
        return state;
    }

    static Scenery sceneryOf(const State& state, bool reducedMotion = false) {
        return {{.state = state, .ticksSince = 0}, {&themeNamed("light"), reducedMotion}};
    }

    static QList<Cell> cellsMarked(const State& state, Kind kind) {
        const PaintedScene screen(state);
        FloorMarkLayer layer(screen.scene.scenery());
        layer.refresh();
        QList<Cell> cells;
        for (const Prop& mark : layer.marks())
            if (mark.figure.kind == kind)
                cells.append(mark.cell);
        return cells;
    }

    static QList<QPointF> dancersIn(const State& state) {
        QList<QPointF> places;
        for (const Posed& part : poseBoss(sceneryOf(state)))
            if (part.figure.kind == Kind::Dancer)
                places.append(part.place);
        return places;
    }

    static Event acted(int charm, int points = 0) {
        return {.kind = Event::Kind::CharmActed,
                .cell = {8, 5},
                .points = points,
                .charm = charms()[charm]};
    }

private slots:
    void feastSiteShowsOnceItsPenHasFallen() {
        State state = yard();
        const QList<Cell> site{{4, 6}, {5, 6}};
        state.night->feastSites = {site};
        QCOMPARE(cellsMarked(state, Kind::FeastSite), site);
        state.roundup->pens = {{site}};
        QVERIFY(cellsMarked(state, Kind::FeastSite).isEmpty());
    }

    void looseRatShowsItsWayOnlyAtNight() {
        State state = yard();
        addRat(state, Piece::Rat, {12, 2});
        state.night->feastSites = {{{14, 2}}}; // which hides no print
        QCOMPARE(cellsMarked(state, Kind::Track), (QList<Cell>{{13, 2}, {14, 2}, {15, 2}}));
        state.night.reset();
        QVERIFY(cellsMarked(state, Kind::Track).isEmpty());
    }

    void ratStrainsUntilItHasLiftedItsWedge() {
        State state = yard();
        state.roundup->rules.liftTicks = 90;
        const int id = addRat(state, Piece::Rat, {16, 2}).id;
        state.roundup->rats[id] = {.load = 1, .standsUntil = 40};
        QVERIFY(PaintedScene(state).kinds().contains(Kind::Strain));
        state.ticks = 40;
        QVERIFY(!PaintedScene(state).kinds().contains(Kind::Strain));
        QVERIFY(PaintedScene(state).kinds().contains(Kind::Wedge));
    }

    void catDecoyAndPostAreThoseOfTheState() {
        State state = yard();
        state.options.cat = CatBreed::Marble;
        state.night->decoy = Cell{5, 2};
        state.night->post = Cell{6, 6};
        const PaintedScene screen(state);
        QCOMPARE(screen.figureOf(Kind::Cat).breed, 2);
        QVERIFY(screen.kinds().contains(Kind::Decoy) && screen.kinds().contains(Kind::IronPost));
    }

    void bossGrowsOutOfItsHoleUnlessMotionIsReduced() {
        State state = yard(&kingBoss, Phase::Entering);
        state.night->boss->until = entranceTicks;
        QCOMPARE(poseBoss(sceneryOf(state)).back().figure.kind, Kind::BurstHole);
        QCOMPARE(swellOf(poseBoss(sceneryOf(state, true)).back().figure),
                 swellOf({Kind::GreatKing}));
        state.ticks = entranceTicks * 2 / 5;
        QVERIFY(poseBoss(sceneryOf(state)).back().figure.shrink > 0);
        state.ticks = entranceTicks - 1;
        QCOMPARE(poseBoss(sceneryOf(state)).back().figure.shrink, 0);
    }

    void laneFillsUpAsTheRamAims() {
        State state = yard(&ramBoss, Phase::Aiming);
        const auto greenAt = [&](int ticksLeft) {
            state.night->boss->until = ticksLeft;
            const PaintedScene screen(state);
            const Camera& camera = screen.scene.scenery().camera;
            return qGreen(screen.picture.pixel(camera.centreOf(QPointF(12.4, 5.3)).toPoint()));
        };
        const int early = greenAt(150);
        QVERIFY(greenAt(10) < early - 40);
        state.night->boss->phase = Phase::Stunned;
        QVERIFY(greenAt(10) > early + 20);
        QVERIFY(PaintedScene(state).kinds().contains(Kind::Daze));
    }

    void congaGlidesAndMarksItsWeakLinks() {
        State state = yard(&congaBoss);
        Boss& conga = *state.night->boss;
        conga.standAt({6, 2});
        conga.stepTo({7, 2});
        conga.tail = {{6, 2}, {5, 2}, {4, 2}, {3, 2}, {2, 2}, {1, 2}};
        QCOMPARE(cellsMarked(state, Kind::CutMark), (QList<Cell>{{1, 2}, {2, 2}, {3, 2}, {4, 2}}));

        conga.energy = stepEnergy - 1;
        const QList<QPointF> before = dancersIn(state);
        conga.tail.prepend(conga.cell);
        conga.tail.removeLast();
        conga.stepTo({8, 2});
        conga.energy = 0;
        const QList<QPointF> after = dancersIn(state);
        QCOMPARE(after.size(), 6);
        for (int dancer = 0; dancer < after.size(); ++dancer)
            QVERIFY(QLineF(before[dancer], after[dancer]).length() < 0.01);

        conga.standAt({0, 2});
        conga.tail.fill({0, 2});
        QVERIFY(dancersIn(state).isEmpty() && cellsMarked(state, Kind::CutMark).isEmpty());
    }

    void kingIsLargeAtNightAndNeverHidesTheCat() {
        State state = yard(&kingBoss);
        state.night->boss->hits = kingBoss.hits - 1;
        addRat(state, Piece::King, {8, 9});
        const PaintedScene screen(state);
        QCOMPARE(screen.figureOf(Kind::GreatKing).breed, 2);
        QVERIFY(screen.kinds().indexOf(Kind::Cat) > screen.kinds().indexOf(Kind::GreatKing));
        state.night.reset();
        QVERIFY(PaintedScene(state).kinds().contains(Kind::King));
    }

    void charmsPopUpWithoutPilingUp() {
        PaintedScene screen(yard());
        const QImage before = screen.picture;
        const Badges& badges = screen.scene.effects().badges();
        screen.show({acted(0, 100), acted(0, 200)});
        QCOMPARE(badges.shown().size(), 1);
        QCOMPARE(badges.shown().first().points, 300);
        for (int charm = 1; charm < 10; ++charm)
            screen.show({acted(charm)});
        QCOMPARE(badges.shown().size(), Badges::mostAtOnce);
        for (const Badges::Badge& badge : badges.shown())
            QCOMPARE(std::ranges::count(badges.shown(), badge.place, &Badges::Badge::place), 1);
        screen.wait(100);
        QCOMPARE(screen.picture, screen.whole());
        screen.wait(Badges::lifeMs);
        QVERIFY(!screen.scene.effects().isBusy());
        QCOMPARE(screen.picture, before);
    }

    void wedgeLostOnItsPlateIsShownEvenWithReducedMotion() {
        PaintedScene screen(yard(), true);
        const QImage before = screen.picture;
        screen.show({{Event::Kind::CheeseLost, {0, 2}}});
        QCOMPARE(screen.picture, before);
        screen.show({{Event::Kind::CheeseLost, {16, 2}}});
        QVERIFY(screen.picture != before);
    }

    void bossFightLeavesNoStalePixels_data() {
        QTest::addColumn<int>("level");
        for (const int level : {3, 6, 9})
            QTest::addRow("%d", level) << level;
    }

    void bossFightLeavesNoStalePixels() {
        constexpr int frameMs = 170;
        QFETCH(const int, level);
        State start = Game(seeded(nightMode, 1, level)).state();
        start.status = Status::Playing;
        start.chasers.clear();
        start.roundup->wavesBegun = 2; // the boss comes with the second
        Game game = gameFrom(start);
        PaintedScene screen(start);
        for (int frame = 0; frame < 50 && game.state().isInPlay(); ++frame) {
            const Events events = game.submit(input::Advance{frameMs}).events;
            screen.show(game.state(), events, frameMs);
            QCOMPARE(screen.picture, screen.whole());
        }
        QVERIFY(isOnBoard(*game.state().night->boss));
    }
};

const Suite<NightSceneTest> nightSceneSuite;

} // namespace gridchase::testing

#include "night_scene_test.moc"
