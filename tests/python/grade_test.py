import signal
import subprocess
import time
import unittest

from support import GRADE, IS_WINDOWS, RIGHT, RIGHT_SCRIPT, RUN, Grading, command_line

UNIX_FAULTS = {
    "spins.py": ("while True: pass", "processor time (at line 1 of spins.py)"),
    "runtime": ("#!/bin/sh\necho No heap\nexit 1", "crash: it wrote 'No heap'"),
    "sleeps": ("#!/bin/sh\nsleep 100", "hang"),
    "floods": ("#!/bin/sh\nyes state", "flood: it sends commands"),
    "rambles": ("#!/bin/sh\nyes | tr -d '\\n'", "flood: it wrote a line"),
    "quits": ("#!/bin/sh\n", "quit"),
    "dies": ("#!/bin/sh\nkill -SEGV $$", "crash: Segmentation fault"),
    "windows": ("#!/bin/sh\r\necho\r\n", "ends as on Windows"),
}
WINDOWS_FAULTS = {
    # Wine tells no processor time, so there it is the clock that ends this one.
    "spins.py": ("while True: pass", "(at line 1 of spins.py)"),
    "runtime.bat": ("@echo No heap\r\n@exit 1", "crash: it wrote 'No heap'"),
    "floods.bat": ("@echo state\r\n" * 9999, "flood: it sends commands"),
    "quits.bat": ("@exit 0", "quit"),
    "dies.bat": ("@exit -1073741819", "crash: exit status 0xC0000005"),
}


class GradeTest(Grading):
    def test_a_fault_costs_only_that_entry_and_has_its_reason(self):
        faults = {
            "raises.py": ("def cat(game): raise KeyError('no')", "crash: KeyError: 'no'"),
            "syntax.py": ("def cat(game:", "crash: SyntaxError"),
            "empty.py": ("", "has no function called cat"),
            "north.py": ("def cat(game): return 'north'", "illegal: 'step north'"),
            "copies.py": ("def cat(game): return 'auto'", "illegal: 'step auto'"),
            "saves.py": ("def cat(game): game.ask('save x')", "illegal: 'save x' is not allowed"),
            "naps.py": ("import time\ntime.sleep(99)", "(at line 2 of naps.py)"),
            "none.py": ("def cat(game): pass", "illegal: cat() gave None"),
            "cell.py": ("def cat(game): return 1, 0", "illegal: a move is up, down"),
            "greek.py": ("raise KeyError('Ζωή')", "crash: KeyError: 'Ζωή'"),
            "shouts.py": ("while True: print('x' * 9999)", "flood: it wrote 16 MiB"),
            "Cat.java": ("hello", "cannot be started: there is no program, only Cat.java"),
            **(WINDOWS_FAULTS if IS_WINDOWS else UNIX_FAULTS),
        }
        for name, (text, _) in faults.items():
            self.put(f"class/{name}", text)
        self.put("class/nested/hw1/main.py", RIGHT)
        self.put("class/LOUD.PY", RIGHT)
        self.put("class/good/main.py", "from helper import cat\nprint('hello')")
        self.put("class/good/helper.py", RIGHT)
        self.put(f"class/shell/{RUN}", RIGHT_SCRIPT)
        standings = self.grade("--as cat --cpu 1 --wall 4 --jobs 3")
        for name, (_, reason) in faults.items():
            self.assertIn(reason, standings[name]["usual reason"], name)
            self.assertEqual(standings[name]["wins"], "0")
        for name in ["good/", "nested/", "shell/", "LOUD.PY"]:
            self.assertEqual([standings[name][column] for column in ("rank", "wins", "mean score")],
                             ["1", "1", "150.0"], standings[name])
        self.assertEqual(standings["auto (ours)"]["failures"], "0")
        for row in self.table("games.csv"):
            self.assertEqual(self.replay(row)["score"], int(row["score"]))

    def test_chasers_stand_beside_our_strategies(self):
        self.put("a.grid", "C.....G#F\n")
        self.put("class/west.py", "def chaser(game, me): return game.chasers[me][0] - 1, 0")
        self.put("class/idle.py", "def chaser(game, me): return game.chasers[me]")
        self.put("class/jumps.py", "def chaser(game, me): return game.cat")
        self.put("class/digs.py", "def chaser(game, me): return 7, 0")
        standings = self.grade("--as chasers")
        self.assertEqual(standings["axis (ours)"], {**standings["west.py"], "entry": "axis (ours)"})
        self.assertEqual(standings["west.py"]["wins"], "1")
        self.assertIn("illegal: (0, 0) is no neighbour", standings["jumps.py"]["usual reason"])
        self.assertIn("illegal: 'chaser 0 1 0'", standings["digs.py"]["usual reason"])
        self.assertEqual(standings["digs.py"]["mean steps"], standings["idle.py"]["mean steps"])
        self.assertLess(int(standings["idle.py"]["rank"]), int(standings["digs.py"]["rank"]))

    def test_nobody_meets_themselves_and_a_broken_opponent_does_not_count(self):
        self.put("a.grid", "C.....F.......G\n")
        self.put("class/both.py", RIGHT + "def chaser(game, me): return game.chasers[me]")
        self.put("class/catonly.py", RIGHT)
        self.put("class/other.py", RIGHT + "def chaser(game, me): return game.chasers[me]")
        standings = self.grade("--as cat --against class")
        self.assertEqual((standings["both.py"]["games"], standings["both.py"]["wins"]), ("1", "1"))
        self.assertEqual(len(self.table("games.csv")), 9)

    def test_what_is_imagined_does_not_count(self):
        self.put("class/dreams.py", """
            def cat(game):
                game.snapshot()
                while game.is_on:
                    game.step("right")
                return "stay"
        """)
        self.assertEqual(self.grade("--as cat")["dreams.py"]["mean score"], "0.0")
        self.assertEqual(self.replay(self.table("games.csv")[0])["moves"], 0)
        self.assertIn("illegal: it looks ahead",
                      self.grade("--as cat --no-look-ahead")["dreams.py"]["usual reason"])

    def test_names_stay_text(self):
        # Windows allows no quotation marks or control characters in a name.
        odd = {} if IS_WINDOWS else {'"A".py': '\'"A".py', "a\x1b[2J\n.py": "a\ufffd[2J\ufffd.py"}
        shown = {"=1+1.py": "'=1+1.py", "007": "'007", "mar1": "'mar1", "Ζωή, A.py": "Ζωή, A.py",
                 **odd}
        for name in shown:
            self.put(f"class/{name}", RIGHT)
        self.assertCountEqual(self.grade("--as cat"), [*shown.values(), "auto (ours)"])

    def test_it_resumes_and_plays_a_changed_entry_again(self):
        self.put("class/a.py", RIGHT)
        self.put("class/b.py", f"import os, time\nos.chdir({str(self.folder)!r})\n"
                               "open('began', 'w')\n"
                               f"while not os.path.exists('go'): time.sleep(0.01)\n{RIGHT}")
        with subprocess.Popen(command_line(f"{GRADE} --as cat --against path --jobs 1"),
                              cwd=self.folder, text=True, stderr=subprocess.PIPE) as grader:
            self.assertIn("1 of 3 games played", grader.stderr.readline())
            while not (self.folder / "began").exists():
                time.sleep(0.01)
            self.assertIn("another gridchase-grade", self.command(f"{GRADE} --as cat").stderr)
            if IS_WINDOWS:  # where Ctrl+C cannot be sent to one process
                grader.kill()
            else:
                grader.send_signal(signal.SIGINT)
                self.assertIn("Interrupted", grader.stderr.read())
        with (self.folder / "grades" / "journal.jsonl").open("a") as journal:
            journal.write('\n["cut sh')
        self.put("go", "")
        self.assertEqual(self.grade("--as cat")["b.py"]["wins"], "1")
        self.assertIn("1 of 3 games are in grades already", self.errors)
        self.put("class/a.py", "def cat(game): return 'stay'")
        self.assertEqual(self.grade("--as cat")["a.py"]["wins"], "0")
        self.assertIn("2 of 3 games are in grades already", self.errors)

    def test_a_bad_command_line_is_refused_before_any_game(self):
        self.put("class/a.py", RIGHT)
        for options, message in [("--as cat --level 100", "level must be"),
                                 ("--as cat --map none.grid", "none.grid"),
                                 ("--as cat --seeds 5-2", "must be like 1-20"),
                                 ("--as cat --against auto", "takes a folder or sight"),
                                 ("--as chasers --mode walls", "no chasers to play")]:
            outcome = self.command(f"{GRADE} {options}")
            self.assertEqual(outcome.returncode, 2)
            self.assertIn(message, outcome.stderr)
            self.assertFalse((self.folder / "grades").exists())


if __name__ == "__main__":
    unittest.main()
