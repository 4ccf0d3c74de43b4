"""What works under plain Python works as an entry, and what goes wrong costs only that entry."""

import os
import signal
import subprocess
import time
import unittest
from pathlib import Path

from support import GRADE, IS_WINDOWS, RIGHT, Grading, command_line, unix_only

from gridchase.grading.program import last_words_in

MINIMAX = """
    def value(state, depth):
        if depth == 0 or state.turn is None:
            return state.score - 1000 * (state.status == "over")
        values = [value(state.after(move), depth - 1) for move in state.legal_moves()]
        return max(values) if state.turn == "cat" else min(values)

    def cat(game):
        for _ in range(26_000 * (game["moves"] == 0)):  # more commands than would be a flood
            with game.imagine():
                game.step("right")
        state = game.freeze()
        return max(state.legal_moves(), key=lambda move: value(state.after(move), 3))
"""
KILL = signal.SIGTERM if IS_WINDOWS else signal.SIGKILL  # which no handler hears
NOTES_ITS_ID = "import os, time\nopen({!r}, 'a').write(f'{{os.getpid()}} {{os.getppid()}}\\n')\n"


def is_running(pid):
    try:
        if IS_WINDOWS:
            import _winapi
            process = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, pid)
            return _winapi.WaitForSingleObject(process, 0) == _winapi.WAIT_TIMEOUT
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class EntryTest(Grading):
    def assert_all_win(self, standings, *apart_from):
        for name, row in standings.items():
            if name not in (*apart_from, "auto (ours)"):
                self.assertEqual((row["wins"], row["usual reason"]), ("1", ""), name)

    def test_it_can_look_ahead_as_much_as_its_time_allows(self):
        self.put("class/deep.py", MINIMAX)
        self.assert_all_win(self.grade("--as cat --cpu 60"))
        self.assertFalse(self.replay(self.table("games.csv")[0])["assisted"])

    @unix_only("the entry is a shell script")
    def test_another_language_looks_ahead_on_a_copy_too(self):
        self.put("class/shell", """#!/bin/sh
            ask() { echo "$1"; read -r state; }
            while read -r state; do
                ask snapshot; id=${state##*'"snapshot":'}
                ask "step stay"; ask "forget ${id%%[!0-9]*}"
                echo step right
            done""")
        self.assert_all_win(self.grade("--as cat"))
        self.assertEqual(self.replay(self.table("games.csv")[0])["moves"], 3)

    def test_a_chaser_can_try_out_its_step(self):
        self.put("a.grid", "C.....G#F\n")
        self.put("class/tries.py", """
            def chaser(game, me):
                before = dict(game.state)
                with game.imagine(None):
                    game.steer((game.chasers[me][0] - 1, 0))
                    imagined = game.chasers[me]
                assert game.state == before
                return imagined
        """)
        standings = self.grade("--as chasers")
        self.assertEqual(standings["tries.py"]["mean steps"],
                         standings["axis (ours)"]["mean steps"])

    def test_marks_cannot_fill_the_recording(self):
        self.put("class/paints.py", """
            def cat(game):
                for _ in range(1200):
                    game.mark("red", [(10, 0)] * 800)
                return "right"
        """)
        self.assert_all_win(self.grade("--as cat --cpu 60"))
        row = self.table("games.csv")[0]
        self.assertEqual(self.replay(row)["status"], "won")
        self.assertLess((self.folder / "grades" / row["recording"]).stat().st_size, 9 << 20)

    @unix_only("it makes symbolic links and a named pipe")
    def test_entries_keep_apart(self):
        self.put("class/heapq.py", RIGHT)
        self.put("class/random.py", "import random\nrandom.random()\n" + RIGHT)
        self.put("class/queues.py", "import heapq\nheapq.heappush([], 1)\n" + RIGHT)
        self.put("class/logs.py", "open('log.txt', 'x').write('hello')\n" + RIGHT)
        self.put("class/folder/main.py", "open('log.txt', 'x').write('hello')\n" + RIGHT)
        self.put("class/borrows.py", "from queues import cat\nopen('folder/main.py')")
        (self.folder / "class" / "loop").symlink_to("loop")
        (self.folder / "class" / "folder" / "loop").symlink_to("loop")
        os.mkfifo(self.folder / "class" / "pipe.py")
        for _ in range(2):
            standings = self.grade("--as cat")
            self.assert_all_win(standings, "loop", "pipe.py")
            self.assertIn("cannot be started", standings["loop"]["usual reason"])
        self.assertIn("9 of 9 games are in grades already", self.errors)

    def test_an_entry_finds_its_neighbours_and_what_it_starts_ends_with_it(self):
        ids = self.put("ids", "")
        self.put("class/Ζωή 猫.py", f"""
            import subprocess, sys
            from helper import cat
            assert len(open("weights.bin").read()) == 2 << 20
            child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
            open({str(ids)!r}, "w").write(str(child.pid))
        """)
        self.put("class/helper.py", RIGHT)
        self.put("class/weights.bin", "w" * (2 << 20))
        self.assert_all_win(self.grade("--as cat"), "weights.bin")
        wait_until(lambda: not is_running(int(ids.read_text())))

    def test_it_is_a_main_module_whose_own_tests_do_not_run(self):
        self.put("class/a/helper.py", "def find():\n    import main\n    return main.Plan")
        self.put("class/a/json.py", "WAY = 'right'")
        self.put("class/a/main.py", """
            import argparse, multiprocessing, pickle, helper
            from json import WAY
            argparse.ArgumentParser().parse_args()
            class Plan: pass
            def way(_): return WAY
            def cat(game):
                assert helper.find() is Plan is pickle.loads(b"c__main__\\nPlan\\n.")
                with multiprocessing.get_context("spawn").Pool(1) as pool:
                    return pool.apply(way, [Plan()])
            if __name__ == "__main__":
                raise SystemExit("only under plain Python")
        """)
        self.assert_all_win(self.grade("--as cat"))

    def test_memory_counts_only_when_it_is_used(self):
        self.put("class/reserves.py",
                 "import mmap\nheap = mmap.mmap(-1, 1 << 30, access=mmap.ACCESS_COPY)\n" + RIGHT)
        self.put("class/uses.py", "import time\nheap = b'x' * (300 << 20)\ntime.sleep(60)")
        standings = self.grade("--as cat --memory 200")
        self.assert_all_win(standings, "uses.py")
        self.assertIn("more than 200 MiB", standings["uses.py"]["usual reason"])

    def test_the_reason_is_the_line_that_says_what_went_wrong(self):
        for log, reason in [
                ("a.js:1\nx.y()\n^\n\nTypeError: no\n    at a.js:1:1 {\n  code: 1\n}\n\n"
                 "Node.js v20.1.0\n", "TypeError: no"),
                ('Exception in thread "main" java.lang.Error: no\n\tat A.main(A.java:3)\n',
                 'Exception in thread "main" java.lang.Error: no'),
                ("Traceback (most recent call last):\n  File\nKeyError: 1\n", "KeyError: 1")]:
            self.assertEqual(last_words_in(log), reason)

    def start_grader(self):
        """With an entry that waits for a file called go. Gives its id and its referee's."""
        ids = self.put("ids", "")
        self.put("class/a.py", NOTES_ITS_ID.format(str(ids)) + f"while not os.path.exists("
                 f"{str(self.folder / 'go')!r}): time.sleep(0.01)\n" + RIGHT)
        line = command_line(f"{GRADE} --as cat --against path")
        grader = self.enter(subprocess.Popen(line, cwd=self.folder,
                                             stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))
        self.addCleanup(grader.kill)
        wait_until(ids.read_text)
        return grader, *map(int, ids.read_text().split())

    def test_no_entry_outlives_the_grader(self):
        for number in [KILL] if IS_WINDOWS else [signal.SIGHUP, signal.SIGTERM, KILL]:
            grader, entry, referee = self.start_grader()
            self.assertTrue(is_running(entry))
            grader.send_signal(number)
            wait_until(lambda: not is_running(entry) and not is_running(referee))
            grader.wait()

    def test_a_game_whose_referee_is_killed_is_played_again(self):
        grader, _, referee = self.start_grader()
        os.kill(referee, KILL)
        self.put("go", "")
        self.assertEqual(grader.wait(), 0)
        self.assert_all_win({row["entry"]: row for row in self.table("standings.csv")})

    def test_an_entry_that_keeps_killing_its_referee_fails_alone(self):
        self.put("class/kills.py", "import os\nos.kill(os.getppid(), 9)\n" + RIGHT)
        self.put("class/plain.py", RIGHT)
        standings = self.grade("--as cat --jobs 1")
        self.assert_all_win(standings, "kills.py")
        self.assertIn("referee was killed", standings["kills.py"]["usual reason"])


if __name__ == "__main__":
    unittest.main()
