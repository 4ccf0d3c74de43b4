import copy
import json
import multiprocessing
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
import unittest

from support import InFolder, command_line, unix_only

from gridchase import MOVES, Game, GameEnded, Refused
from gridchase.link import InProcess

MODES = ["roundup", "night", "hunt", "rats", "ghost", "pursuit", "walls", "lines"]


def any_commands(dice, count):
    def any_command():
        x, y, far = (dice.randrange(1, 9) for _ in range(3))
        way, dx, dy = dice.choice(list(MOVES)), dice.randint(-1, 1), dice.randint(-1, 1)
        usual = [f"step {way}", f"step {way}", "step stay", f"chaser 0 {dx} {dy}", "continue",
                 f"hold {way}", f"wait {dice.randrange(900)}", f"line {x} {y} {far} {y}", "drop"]
        rare = ["snapshot", f"restore {x % 3}", "undo", f"new {x}", "step auto", "state", "copy",
                f"mark red {x} {y}", "say Ζωή", "brief on", "brief off", "nonsense", "step\0up"]
        return dice.choice(rare if dice.random() < 0.1 else usual)
    return [any_command() for _ in range(count)]


class LibraryTest(InFolder):
    def test_it_answers_and_records_exactly_as_headless_play_does(self):
        dice = random.Random(1)
        for mode in MODES:
            for chasers in ["path", "pack" if mode == "lines" else "remote,pack"]:
                words = [f"--mode={mode}", f"--seed={dice.randrange(2**32)}", f"--chaser={chasers}",
                         f"--level={dice.randint(2, 9)}"]
                commands = any_commands(dice, 300)
                ours, theirs = self.folder / "ours.chase", self.folder / "theirs.chase"
                program = subprocess.run(
                    [*command_line("gridchase --headless"), *words, f"--record={theirs}"],
                    input="\n".join(commands).encode(), stdout=subprocess.PIPE, check=True)
                game = InProcess.start([*words, f"--record={ours}"])
                answers = [game.greeting(), *(game.exchange(line.encode()) for line in commands)]
                with self.subTest(words):
                    self.assertEqual(answers, program.stdout.splitlines(keepends=True))
                    self.assertEqual(ours.read_text(), theirs.read_text())

    def test_a_copy_goes_on_as_the_game_does_even_from_within_a_step(self):
        for make_copy in [Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]:
            game = Game.start(mode="roundup", level=4, seed=2, chaser="remote,path")
            while game.awaited is None:
                game.step("stay")
            twin = make_copy(game)
            for each in (game, twin):
                while each.is_on:
                    if each.awaited is None:
                        each.step("left")
                    else:
                        each.steer(each.steps(each.chasers[0])[0])
            self.assertEqual(twin.state, game.state)

    def test_bad_input_is_an_exception(self):
        for options, message in [({"level": 100}, "level must be"), ({"map": "none"}, "none"),
                                 ({"colour": 1}, "colour"), ({"help": True}, "help"),
                                 ({"record": self.folder / "none" / "a"}, "none")]:
            self.assertRaisesRegex(GameEnded, message, Game.start, **options)
        game = Game.start(mode="ghost", seed=1)
        text = game.ask("copy")["copy"]
        outside = json.loads(text)
        outside["state"]["cat"] = 7
        for damaged in ["", "[]", text[:-20], json.dumps(outside)]:
            self.assertRaises(Refused, Game.from_copy, damaged)
        self.assertEqual((game.moves((2**31 - 1, -5)), game.steps((-9, 2**31 - 1))), ({}, []))
        self.assertRaisesRegex(TypeError, "two whole numbers", game.moves, (1.5, 2))
        self.assertRaises(Refused, Game.start(mode="lines").freeze)
        game.close()
        self.assertRaises(GameEnded, game.step, "up")

    def test_the_recording_stays_where_it_was_begun(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        with Game.start(mode="walls", seed=1, record="a.chase") as game:
            os.chdir("..")
            game.step("up")
            self.assertTrue((self.folder / "a.chase").read_text().endswith("\nup\n"))
            (self.folder / "a.chase").unlink()
            self.assertRaisesRegex(GameEnded, "a.chase", game.step, "down")

    @unix_only("it needs setitimer")
    def test_ctrl_c_breaks_a_long_wait_and_the_game_goes_on(self):
        def interrupt(*_):
            self.assertRaisesRegex(Refused, "middle of another call", game.step, "up")
            raise KeyboardInterrupt

        game = Game.start(mode="ghost", map=self.put("a.grid", "C.F#G.\n"))
        game.step("left")
        signal.signal(signal.SIGVTALRM, interrupt)
        with self.assertRaises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 0.02)
            game.ask("wait 86400000")
        self.assertTrue(1000 < game["time"] < 86_400_000, game["time"])
        game.step("right")
        self.assertEqual(game.cat, (1, 0))

    def test_threads_can_share_a_game(self):
        game = Game.start(mode="ghost", map=self.put("a.grid", "C.F#G.\n"))
        game.step("left")
        began = game["time"]
        threads = [threading.Thread(target=lambda: [game.ask("wait 1000") for _ in range(200)])
                   for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        game.ask("state")
        self.assertEqual(game["time"] - began, 800_000)

    @unix_only("it forks")
    def test_a_forked_process_has_a_game_of_its_own(self):
        game = Game.start(mode="ghost", map=self.put("a.grid", "C..F#G.\n"))
        child = multiprocessing.get_context("fork").Process(
            target=lambda: (game.step("right"), sys.exit(10 + game.cat[0])))
        child.start()
        child.join()
        self.assertEqual((child.exitcode, game.cat), (11, (0, 0)))

    @unix_only("it forks")
    def test_a_forked_process_leaves_the_parents_recording_alone(self):
        game = Game.start(mode="ghost", map=self.put("a.grid", "C..F#G.\n"),
                          record=self.folder / "a.chase")

        def step_in_child():
            with self.assertRaisesRegex(Refused, "recording"):
                game.step("right")

        child = multiprocessing.get_context("fork").Process(target=step_in_child)
        child.start()
        child.join()
        game.step("right")
        self.assertEqual((child.exitcode, game.cat), (0, (1, 0)))

    def test_a_recording_can_be_copied_and_pickled(self):
        game = Game.start(mode="ghost", seed=1)
        game.step("stay")
        recording = game.recording()
        for other in [copy.deepcopy(recording), pickle.loads(pickle.dumps(recording))]:
            self.assertEqual(other.end, recording.end)
        with self.assertRaises(TypeError):
            copy.copy(InProcess.start(["--mode=ghost"])._handle)

    def test_share_is_an_answer_and_no_part_of_the_state(self):
        game = Game.start(mode="ghost", seed=1)
        self.assertEqual(game.ask("share")["share"], "ghost-1")
        self.assertNotIn("share", game.state)

    @unix_only("it forks")
    def test_a_game_in_another_process_closes_after_a_fork(self):
        with Game.start(mode="ghost", picture=self.folder / "a.png"):
            self.enter(multiprocessing.get_context("fork").Pool(1))
        self.assertTrue((self.folder / "a.png").exists())


if __name__ == "__main__":
    unittest.main()
