#include "tests/ui/player.h"

#include "core/strategies/strategy.h"
#include "tests/ui/painted_scene.h"

namespace gridchase::testing {

class FeastTest : public QObject {
    Q_OBJECT

    using Kind = Figure::Kind;
    using Mood = Figure::Mood;

    // The cat at (8, 5) in an emptied pen, with a chaser just over it.
    static State yard() {
        Rows rows(11, QString(17, u'.'));
        rows[0] = "H...............$";
        rows[4][8] = u'G';
        rows[5][8] = u'C';
        State state = stateOn(roundupMode, rows, "axis");
        state.roundup->pens = {{{{8, 5}, {9, 5}}}};
        state.roundup->restsUntil = {0};
        return state;
    }

    static Events gulps(int rats) {
        Events events;
        for (int rat = 1; rat <= rats; ++rat)
            events.push_back({Event::Kind::Gulped, {9, 5}, 200 * rat - 100, rat});
        return events;
    }

    static Events fenceIn(State& state, const QList<Cell>& cells) {
        Events events;
        for (const Cell cell : cells) {
            state.grid.set(cell, Tile::LowFence);
            state.fences.append({cell, Plank::never});
            events.push_back({Event::Kind::FenceBuilt, cell});
        }
        return events;
    }

    static int pixelsChanged(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                count += a.pixel(x, y) != b.pixel(x, y) ? 1 : 0;
        return count;
    }

    static int pixelsOfShow(const Events& events, int milliseconds) {
        PaintedScene screen(yard());
        const QImage before = screen.picture;
        screen.show(events);
        screen.wait(milliseconds);
        return pixelsChanged(before, screen.picture);
    }

    static QList<Figure> actorFigures() {
        QList<Figure> all{{Kind::CaughtCat}, iconOf(Kind::Cat)};
        for (const Mood mood : {Mood::Cheering, Mood::Sad})
            all.append({.mood = mood});
        for (const Direction way : directions)
            for (std::uint8_t pose = 0; pose <= Figure::runPoses; ++pose) {
                all.append({Kind::Cat, offset(way), pose});
                for (const Strategy* strategy : chaserKinds())
                    if (way != Direction::Left)
                        all.append(chaserFigure(strategy, offset(way), pose));
            }
        for (const Strategy* strategy : chaserKinds()) {
            all.emplace_back(chaserFigure(strategy)).isScared = true;
            all.emplace_back(chaserFigure(strategy)).isDazed = true;
        }
        all.append({.mood = Mood::Gaping, .girth = Figure::mostGirth});
        return all;
    }

private slots:
    void everyPoseHasItsOwnPictureWithinItsSprite() {
        SpriteCache sprites;
        sprites.fit(themeNamed("light"), 48);
        QList<QImage> seen;
        for (const Figure& figure : actorFigures()) {
            const QImage sprite = sprites.spriteOf(figure);
            const QByteArray name = QByteArray::number(seen.size());
            QVERIFY2(!seen.contains(sprite), name);
            seen.append(sprite);
            const int last = sprite.width() - 1;
            for (int along = 0; along <= last; ++along)
                for (const QPoint edge :
                     {QPoint(along, 0), {along, last}, {0, along}, {last, along}})
                    QVERIFY2(qAlpha(sprite.pixel(edge)) < 200, name);
        }
    }

    void theCatsPoseTellsHowTheLevelEnded() {
        State state = yard();
        state.status = Status::Won;
        QCOMPARE(PaintedScene(state).figureOf(Kind::Cat).mood, Mood::Cheering);
        state.status = Status::Over; // robbed
        QCOMPARE(PaintedScene(state).figureOf(Kind::Cat).mood, Mood::Sad);
        state.chasers[0].standAt(state.cat.cell);
        QVERIFY(PaintedScene(state).kinds().contains(Kind::CaughtCat));
    }

    void theCatRunsThroughItsPosesAndThenStands() {
        const Player player(longRun());
        const auto pose = [&] { return poseCat(player.view().board().scenery(), {}).figure.pose; };
        QSet<int> poses;
        player.keyDown(Qt::Key_Right);
        player.wait(50);
        for (int frame = 0; frame < 80; ++frame) {
            player.wait(7, 7);
            poses.insert(pose());
        }
        QCOMPARE(poses, QSet<int>({1, 2, 3, 4}));
        player.keyUp(Qt::Key_Right);
        player.wait(500);
        QCOMPARE(pose(), 0);
    }

    void aChaserFacesTheWayThatItWent() {
        State state = yard();
        QCOMPARE(PaintedScene(state).figureOf(Kind::Chaser).look, Cell({0, 1}));
        state.chasers[0].stepTo({7, 4});
        QCOMPARE(PaintedScene(state).figureOf(Kind::Chaser).look, Cell({-1, 0}));
    }

    void nearerThingsAreDrawnLaterButChasersLast() {
        State state = stateOn(huntMode, {"G..R", "....", "....", "...C", "....", "R..."}, "axis");
        fenceIn(state, {{0, 1}, {3, 4}});
        QVERIFY(std::ranges::equal(
            PaintedScene(state).kinds(),
            QList{Kind::Rat, Kind::Plank, Kind::Cat, Kind::Plank, Kind::Rat, Kind::Chaser}));
    }

    void postsLandOneByOne() {
        State state = yard();
        const Events built = fenceIn(state, {{2, 2}, {3, 2}, {4, 2}, {5, 2}});
        PaintedScene screen(state);
        screen.show(built);
        QCOMPARE(screen.kinds().count(Kind::PostHole), 4);
        QSet<qsizetype> standing;
        for (int frame = 0; frame < 30; ++frame) {
            standing.insert(screen.kinds().count(Kind::Plank));
            screen.wait(10);
        }
        QCOMPARE(standing, QSet<qsizetype>({0, 1, 2, 3, 4}));
    }

    void theCounterClimbsAndTheCatSwellsAndShrinks() {
        PaintedScene screen(yard());
        screen.show(gulps(20));
        QCOMPARE(screen.scene.feast().points(), 40'000);
        QCOMPARE(screen.figureOf(Kind::Cat).girth, Figure::mostGirth);
        QCOMPARE(screen.figureOf(Kind::Cat).mood, Mood::Gaping);
        screen.wait(Feast::counterMs);
        QCOMPARE(screen.figureOf(Kind::Cat), Figure({Kind::Cat}));
        screen.show(gulps(3));
        QCOMPARE(screen.scene.feast().points(), 900);
        QCOMPARE(screen.figureOf(Kind::Cat).girth, 1);
    }

    void theShowGrowsWithThePen() {
        QVERIFY(pixelsOfShow(gulps(20), 450) > 4 * pixelsOfShow(gulps(3), 450));
        const auto shut = [](int rats) { return Events{{Event::Kind::PenShut, {9, 5}, 0, rats}}; };
        QVERIFY(pixelsOfShow(shut(3), 120) > 0);
        QVERIFY(pixelsOfShow(shut(20), 120) > 4 * pixelsOfShow(shut(3), 120));
    }

    void noEffectHidesAChaserOrLeavesATrace() {
        for (const char* theme : {"light", "retro"}) {
            State state = yard();
            Events events = fenceIn(state, {{7, 5}, {8, 6}});
            events.push_back({Event::Kind::PenShut, {9, 5}, 0, 20});
            std::ranges::copy(gulps(20), std::back_inserter(events));
            PaintedScene screen(state, false, theme);
            const QImage before = screen.picture;
            const PieceLayer::Placed chaser =
                screen.scene.pieces().placed().at(screen.kinds().indexOf(Kind::Chaser));
            SpriteCache sprites;
            sprites.fit(themeNamed(theme), screen.scene.camera().cellSize());
            const QImage& sprite = sprites.spriteOf(chaser.figure);
            for (screen.show(events); screen.scene.effects().isBusy(); screen.wait(60)) {
                QCOMPARE(screen.picture, screen.whole());
                for (int index = 0; index < sprite.width() * sprite.height(); ++index)
                    if (const QPoint at(index % sprite.width(), index / sprite.width());
                        qAlpha(sprite.pixel(at)) == 255)
                        QCOMPARE(screen.picture.pixel(chaser.corner + at), sprite.pixel(at));
            }
            QCOMPARE(screen.picture, before);
        }
    }

    void reducedMotionLeavesOnlyAStillNumber() {
        State state = yard();
        Events events = fenceIn(state, {{2, 2}, {3, 2}});
        events.push_back({Event::Kind::PenShut, {9, 5}, 0, 20});
        PaintedScene screen(state, true);
        const QImage before = screen.picture;
        screen.show(events);
        QVERIFY(!screen.scene.effects().isBusy());
        screen.show(gulps(20));
        const QImage withNumber = screen.picture;
        QVERIFY(withNumber != before);
        QCOMPARE(screen.figureOf(Kind::Cat), Figure({Kind::Cat}));
        screen.wait(Feast::counterMs - 100);
        QCOMPARE(screen.picture, withNumber);
    }
};

const Suite<FeastTest> feastSuite;

} // namespace gridchase::testing

#include "feast_test.moc"
