import struct
import unittest
import zlib

from support import InFolder

from gridchase import Game, Recording, Refused, sprites
from gridchase.picture import LARGEST_CELL


def frames_of(png):
    """Each as rows of bytes."""
    frames, top, rest = [], 0, png[8:]
    while rest:
        length, kind = struct.unpack(">I4s", rest[:8])
        body, check, rest = rest[8:8 + length], rest[8 + length:12 + length], rest[12 + length:]
        assert check == struct.pack(">I", zlib.crc32(kind + body))
        if kind == b"IHDR":
            stride = 1 + 3 * struct.unpack(">I", body[:4])[0]
        elif kind == b"fcTL":
            top = struct.unpack(">5I", body[:20])[4]
        elif kind in (b"IDAT", b"fdAT"):
            data = zlib.decompress(body if kind == b"IDAT" else body[4:])
            rows = [data[start + 1:start + stride] for start in range(0, len(data), stride)]
            before = frames[-1] if frames else []
            frames.append(before[:top] + rows + before[top + len(rows):])
    return frames


def colour_of(frame, x, y):
    """A little above the middle of that cell."""
    left = 3 * (x * LARGEST_CELL + LARGEST_CELL // 2)
    return int.from_bytes(frame[y * LARGEST_CELL + LARGEST_CELL // 4][left:left + 3], "big")


class PictureTest(InFolder):
    def test_a_game_shows_its_pieces_and_marks(self):
        game = Game.start(mode="pursuit", map=self.put("a.grid", "C.#\nE.G\n"), chaser="path")
        game.mark("#000000", [(1, 1)])
        [frame] = frames_of(game._repr_png_())
        self.assertEqual([colour_of(frame, x, y) for x, y in [(0, 0), (2, 0), (2, 1), (1, 1)]],
                         [sprites.CAT, 0x6FA39A, sprites.CHASER_COLOURS["path"], 0x7D7A73])

    def test_a_recording_has_a_frame_for_each_move(self):
        path = self.folder / "Ζωή.chase"
        game = Game.start(mode="walls", map=self.put("a.grid", "C\n.\n.\nF\n"), record=path)
        pictures = [game._repr_png_()]
        while game.is_on:
            game.step("down")
            pictures.append(game._repr_png_())
        for recording in [Recording(path), game.recording()]:
            self.assertEqual(frames_of(recording._repr_png_()),
                             [frames_of(picture)[0] for picture in pictures])
            self.assertEqual((recording.end.status, recording.at(1).cat), ("won", (0, 1)))

    def test_a_timed_recording_has_ten_frames_a_second(self):
        game = Game.start(mode="roundup", level=17, seed=1)
        game.ask("hold up")
        game.ask("wait 2000")
        self.assertEqual(len(frames_of(game.recording().animation())), 21)

    def test_a_bad_recording_is_refused(self):
        self.assertRaisesRegex(Refused, "none.chase", Recording, self.folder / "none.chase")
        self.assertRaisesRegex(Refused, "editor", Game.start(mode="lines").recording)


if __name__ == "__main__":
    unittest.main()
