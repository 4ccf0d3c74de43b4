"""The checks that an assignment can name. They judge what a student's code did, and none is an
answer to its question."""

from collections.abc import Callable
from dataclasses import dataclass

from gridchase.course.checks import (adversaries, all_fish, evaluation, features, heuristics,
                                     learners, planning, routes)
from gridchase.course.trial import Trial, Verdict


@dataclass(frozen=True)
class Check:
    run: Callable[[Trial], Verdict | None]
    defines: tuple[str, ...]  # the functions and classes that it needs from the student
    boards: int  # unless the question says how many
    is_scored: bool = False  # by the question's thresholds
    forbids_our_searches: bool = False


CHECKS = {
    "depth-first": Check(routes.DEPTH_FIRST.check, ("depth_first",), 100,
                         forbids_our_searches=True),
    "breadth-first": Check(routes.BREADTH_FIRST.check, ("breadth_first",), 100,
                           forbids_our_searches=True),
    "uniform-cost": Check(routes.UNIFORM_COST.check, ("uniform_cost",), 200,
                          forbids_our_searches=True),
    "a-star": Check(routes.A_STAR.check, ("a_star",), 200, forbids_our_searches=True),
    "hound-heuristic": Check(heuristics.check_hound, ("hound_heuristic",), 40, is_scored=True),
    "all-fish": Check(all_fish.check, ("AllFish",), 30),
    "fish-heuristic": Check(heuristics.check_fish, ("fish_heuristic",), 8, is_scored=True),
    "minimax": Check(adversaries.MINIMAX.check, ("minimax",), 100),
    "alpha-beta": Check(adversaries.ALPHA_BETA.check, ("alpha_beta",), 200),
    "expectimax": Check(adversaries.EXPECTIMAX.check, ("expectimax",), 100),
    "evaluation": Check(evaluation.check, ("evaluation",), 20, is_scored=True),
    "value-iteration": Check(planning.check_values, ("value_iteration",), 40),
    "policy": Check(planning.check_policy, ("best_action",), 40),
    "q-learning": Check(learners.check_updates, ("QLearner",), 30),
    "exploring": Check(learners.check_choices, ("QLearner",), 6),
    "feature-learning": Check(features.check_updates, ("FeatureLearner",), 30),
    "features": Check(features.check_features, ("features", "FeatureLearner"), 20, is_scored=True),
}
