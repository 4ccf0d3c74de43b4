#include "tests/ui/player.h"

#include <QBackingStore>

namespace gridchase::testing {

class ScaleTest : public QObject {
    Q_OBJECT

    // What is really on the screen, unlike grab(), which paints everything anew.
    static QImage onScreen(const Player& player) {
        // This paints, but lets no timer fire. On Windows a timer is a posted event, too.
        for (const QEvent::Type type :
             {QEvent::MetaCall, QEvent::LayoutRequest, QEvent::MetaCall, QEvent::UpdateRequest})
            QCoreApplication::sendPostedEvents(nullptr, type);
        return dynamic_cast<QImage&>(*player.window().backingStore()->paintDevice()).copy();
    }

private slots:
    void theMouseLandsOnTheCellUnderItAtAnyZoom() {
        const Player player(seeded(linesMode, 4));
        const double ratio = player.view().devicePixelRatioF();
        for (int zoom = 0; zoom < 5; ++zoom, player.tap(Qt::Key_Plus)) {
            const Cell cell = player.drawing().sketch.brush;
            const QRectF pixels =
                player.view().board().camera().rectOf(cell).adjusted(0.1, 0.1, -0.1, -0.1);
            for (const QPointF corner : {pixels.topLeft(), pixels.bottomRight()}) {
                QMouseEvent move(QEvent::MouseMove, corner / ratio, corner, Qt::NoButton, {}, {});
                QCoreApplication::sendEvent(player.view().viewport(), &move);
                QCOMPARE(player.stage().highlights.pointer.value_or(Cell{}), cell);
            }
        }
    }

    void wallsShowNoSeams() {
        Rows rows(15, QString(31, u'#'));
        rows[0][0] = u'C';
        rows[0][1] = u'F';
        const Player player(optionsOn(wallsMode, rows));
        for (const int width : {700, 753, 800}) {
            player.window().resize(width, 600);
            player.settle();
            const Camera& camera = player.view().board().camera();
            const QRect inner = (camera.rectOf({3, 3}) | camera.rectOf({28, 12})).toRect();
            const QImage image = player.view().viewport()->grab().toImage().copy(inner);
            QImage plain = image;
            plain.fill(player.theme().wallTop);
            QCOMPARE(image, plain);
        }
    }

    void repaintingOnlyWhatMovedLeavesNoTraces() {
        Options options = seeded(huntMode, 2, 4);
        options.rats = 25;
        const Player player(options);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Up, Qt::Key_Right, Qt::Key_Down}) {
            player.keyDown(key);
            player.tap(Qt::Key_Space);
            for (int frame = 0; frame < 25; ++frame) {
                player.wait(16);
                onScreen(player);
            }
            player.keyUp(key);
            const QImage patched = onScreen(player);
            player.view().viewport()->update();
            QCOMPARE(patched, onScreen(player));
        }
    }
};

const Suite<ScaleTest> scaleSuite;

} // namespace gridchase::testing

#include "scale_test.moc"
