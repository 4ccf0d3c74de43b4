"""Q-learning with features: the update of the weights, and features that carry over to floors
that the learner has never seen."""

import random
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from gridchase.board import Cell
from gridchase.course.boards import connected_rows, without
from gridchase.course.checks.learners import (Step, example_with, frame_of, rate_of, steps_of,
                                              usual_targets, values_in)
from gridchase.course.checks.planning import floor_of, floors_for
from gridchase.course.floor import Floor, made_up_features
from gridchase.course.trial import (Case, Mistake, Trial, Verdict, View, as_number, hint_for,
                                    is_close, quoted, shown)

Weights = dict[str, float]

STEPS = 40
GROUND = "." * 16 + "#~~~"
PRACTICE_SIZE, TEST_SIZE = (4, 3), (10, 7)
PRACTICE_FLOORS, PRACTICE_STEPS, TEST_WALKS = 100, 20_000, 40
SLIP, DISCOUNT, RATE = 0.2, 0.9, 0.005
LONGEST_WALK = 60
LARGEST_VALUE = 1e6


def value_by(weights: Weights, state: Cell, action: str) -> float:
    return sum(weights.get(name, 0) * amount
               for name, amount in made_up_features(state, action).items())


def usual_mistakes(floor: Floor, weights: Weights, step: Step, rate: float, name: str) -> Weights:
    """The weight with this name, as each would leave it."""
    def error_by(some: Weights) -> float:
        ahead = [value_by(some, step.next_state, each) for each in floor.actions(step.next_state)]
        return (step.reward + floor.discount * max(ahead, default=0)
                - value_by(some, step.state, step.action))

    features, changing = made_up_features(step.state, step.action), dict(weights)
    for each, amount in features.items():
        changing[each] = changing.get(each, 0) + rate * error_by(changing) * amount
    old, now = weights.get(name, 0), value_by(weights, step.state, step.action)
    ahead = {action: value_by(weights, step.next_state, action)
             for action in floor.actions(step.next_state)}
    return {"leaving out the feature's amount": old + rate * error_by(weights),
            "working out the error again after each weight has changed. Work it out once, before "
            "you change any": changing.get(name, 0),
            **{hint: old + rate * (target - now) * features.get(name, 0)
               for hint, target in usual_targets(step, floor.discount, ahead).items()}}


def test_updates(make: Callable[..., Any], case: Case) -> None:
    floor, rate = floor_of(case), rate_of(case)
    learner = make(floor.actions, made_up_features, floor.discount, rate)
    weights: Weights = {}
    for step in steps_of(case):
        best = max((value_by(weights, step.next_state, action)
                    for action in floor.actions(step.next_state)), default=0)
        old = value_by(weights, step.state, step.action)
        if not is_close(yours := values_in(learner, floor, step.state)[step.action], old):
            raise Mistake(f"value({step.state}, {step.action!r}) is {shown(yours)}, but it should "
                          f"be {shown(old)}: the sum of weight * amount, for the weights "
                          f"{weights} and the features {made_up_features(*step[:2])}.")
        error = step.reward + floor.discount * best - old
        learner.learn(*step)
        features = made_up_features(step.state, step.action)
        right = {name: weights.get(name, 0) + rate * error * features.get(name, 0)
                 for name in {**weights, **features}}
        for name, weight in right.items():
            yours = as_number(learner.weights.get(name, 0), f"The weight of {name!r}")
            if not is_close(yours, weight):
                raise Mistake(
                    f"After {step}, the weight of {name!r} is {shown(yours)}. The error is "
                    f"{shown(step.reward)} + {floor.discount} * {shown(best)} - {shown(old)} = "
                    f"{shown(error)}, so it should be {shown(weights.get(name, 0))} + {rate} * "
                    f"{shown(error)} * {features.get(name, 0)} = {shown(weight)}."
                    + hint_for(yours, usual_mistakes(floor, weights, step, rate, name)))
        weights = right


def check_updates(trial: Trial) -> Verdict:
    make, cases = trial.load("FeatureLearner"), floors_for(trial, STEPS, (6, 5))
    trial.try_all(cases, lambda case: test_updates(make, case), "CE", example_with(
        lambda case: f"FeatureLearner(floor.actions, made_up_features, floor.discount, "
        f"{rate_of(case)})"))
    return Verdict(1, f"Every update is right on all {len(cases)} floors.")


class Carried:
    """One learner for many floors. Its states are pairs of a floor and a cell."""

    def __init__(self, trial: Trial) -> None:
        features = trial.load("features")

        @cache
        def features_of(state: tuple[Floor, Cell], action: str) -> Weights:
            answer = features(*state, action)
            if not isinstance(answer, dict):
                raise Mistake(f"features() returned {quoted(answer)}. The answer is a dict from "
                              "name to amount.")
            return {name: as_number(amount, f"The feature {name!r}")
                    for name, amount in answer.items()}

        self.learner = trial.load("FeatureLearner")(
            lambda state: state[0].actions(state[1]), features_of, DISCOUNT, RATE)

    def values_in(self, floor: Floor, cell: Cell) -> dict[str, float]:
        values = {action: float(self.learner.value((floor, cell), action))
                  for action in floor.actions(cell)}
        if not all(abs(value) < LARGEST_VALUE for value in values.values()):
            raise Mistake("The weights grew without end. Keep each feature between -1 and 1.")
        return values

    def practise(self, floors: list[Floor], dice: random.Random) -> None:
        """On single steps from anywhere. Its own walks would make the result a matter of luck."""
        places = [(floor, cell) for floor in floors for cell in floor.states if floor.actions(cell)]
        for floor, cell in dice.choices(places, k=PRACTICE_STEPS):
            action = dice.choice(floor.actions(cell))
            _, end, reward = floor.step(cell, action, dice)
            self.learner.learn((floor, cell), action, reward, (floor, end))

    def comes_to_exit(self, floor: Floor, dice: random.Random) -> bool:
        cell = floor.start
        for _ in range(LONGEST_WALK):
            if values := self.values_in(floor, cell):
                best = [way for way in values if is_close(values[way], max(values.values()))]
                cell = floor.step(cell, dice.choice(best), dice).state
        return cell == floor.board.exit


def check_features(trial: Trial) -> Verdict:
    def floors(size: Cell, count: int) -> list[Floor]:
        return [Floor(connected_rows(dice, size, GROUND, "CE"), SLIP, DISCOUNT)
                for _ in range(count)]

    try:
        test_updates(trial.load("FeatureLearner"), Case(("C.3", "~.E"), STEPS))
    except Mistake:
        raise Mistake("This question needs a FeatureLearner that is right. Mend that first.")
    carried, dice = Carried(trial), trial.dice
    practice, unseen = floors(PRACTICE_SIZE, PRACTICE_FLOORS), floors(TEST_SIZE, trial.boards)
    unseen += [Floor(without(rows, "GF"), SLIP, DISCOUNT) for rows in trial.maps]
    carried.practise(practice, dice)
    exits = {floor: sum(carried.comes_to_exit(floor, dice) for _ in range(TEST_WALKS))
             for floor in unseen}
    percent = round(100 * sum(exits.values()) / len(exits) / TEST_WALKS)
    worst = min(exits, key=exits.__getitem__)
    view = View(worst.board.rows, frame_of(partial(carried.values_in, worst), worst,
                                           "The floor on which it did worst"))
    weights = {name: round(weight, 2) for name, weight in carried.learner.weights.items()}
    return trial.score(percent, f"It learned the weights {quoted(weights)}. On {len(exits)} floors "
                       f"that it had not seen, it came to the exit in {percent} per cent of its "
                       "walks.", view=view)
