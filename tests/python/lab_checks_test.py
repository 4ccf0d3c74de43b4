"""Proves the labs' checks. LAB_SEEDS=20 tries every answer on so many students' boards."""

import os
import unittest

from gridchase.course import assignment
from gridchase.course.checks import CHECKS
from lab_answers import ANSWERS
from lab_support import verdict_on

SEEDS = int(os.environ.get("LAB_SEEDS", 0))


class LabChecksTest(unittest.TestCase):
    def test_right_answers_pass_and_each_mistake_gets_its_message(self):
        for lab, answers in ANSWERS.items():
            whole = assignment.load(assignment.LABS / lab)
            for answer in answers:
                is_same_for_all = whole.question(answer.question).seed
                # A right answer is tried on every board, which takes longest.
                share_of_boards = 1 if SEEDS or answer.says else 0.2
                for seed in range(1 if is_same_for_all else max(1, SEEDS)):
                    with self.subTest(question=answer.question, answer=answer.name, seed=seed):
                        verdict = verdict_on(lab, answer, seed, share_of_boards)
                        self.assertAlmostEqual(verdict.share, answer.share, msg=verdict.text)
                        self.assertIn(answer.says, verdict.text)

    def test_every_check_has_several_right_answers_and_a_wrong_one(self):
        answers = [answer for each in ANSWERS.values() for answer in each]
        for name in CHECKS:
            shares = [answer.share for answer in answers if answer.question == name]
            self.assertGreaterEqual(sum(share > 0 for share in shares), 2, name)
            self.assertIn(0, shares, name)

    def test_a_mistake_is_shown_on_a_tiny_board_and_alike_at_every_run(self):
        answer = next(each for each in ANSWERS["search"] if each.name == "the first way kept")
        verdict = verdict_on("search", answer, 7)
        self.assertLessEqual(len("".join(verdict.view.rows)), 12)
        self.assertEqual(verdict, verdict_on("search", answer, 7))

    def test_students_get_different_boards(self):
        answer = ANSWERS["search"][0]
        boards = {verdict_on("search", answer, seed, 0.2).view.rows for seed in range(3)}
        self.assertEqual(len(boards), 3)


if __name__ == "__main__":
    unittest.main()
