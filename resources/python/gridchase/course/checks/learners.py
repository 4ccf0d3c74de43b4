"""Q-learning. The learner is told of steps that we took, so its own dice decide nothing."""

import math
import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

from gridchase.board import Cell
from gridchase.course.boards import without
from gridchase.course.checks.planning import floor_of, floors_for, frame, is_one_of
from gridchase.course.floor import Floor
from gridchase.course.trial import (Case, Mistake, Trial, Verdict, View, as_number, hint_for,
                                    is_close, quoted, shown)

RATES = [0.25, 0.6]
STEPS = 120
SHOWN_STEPS, SHOWN_FRAMES = 6000, 20
LISTED_STEPS = 12
EXPLORATION, DRAWS = 0.4, 3000
LEEWAY = 6  # standard deviations, which right code exceeds about once in 500 million times


class Step(NamedTuple):
    state: Cell
    action: str
    reward: float
    next_state: Cell

    def __str__(self) -> str:
        return f"learn({self.state}, {self.action!r}, {shown(self.reward)}, {self.next_state})"


def steps_of(case: Case) -> Iterator[Step]:
    """Random walks, each from a random state."""
    floor, dice = floor_of(case), random.Random(case.variant)
    starts, state = list(filter(floor.actions, floor.states)), floor.start
    for _ in range(case.length):
        action = dice.choice(floor.actions(state))
        _, end, reward = floor.step(state, action, dice)
        yield Step(state, action, reward, end)
        state = end if floor.actions(end) else dice.choice(starts)


def rate_of(case: Case) -> float:
    return RATES[case.variant % len(RATES)]


def values_in(learner: Any, floor: Floor, state: Cell) -> dict[str, float]:
    return {action: as_number(learner.value(state, action), f"value({state}, {action!r})")
            for action in floor.actions(state)}


def frame_of(values_at: Callable[[Cell], dict[str, float]], floor: Floor, text: str) -> list[str]:
    """The best value in each state, and the action that has it."""
    table = {state: values for state in floor.states if (values := values_at(state))}
    return frame(floor, {state: max(values.values()) for state, values in table.items()},
                 {state: max(values, key=values.__getitem__) for state, values in table.items()},
                 text)


def example_with(construction: Callable[[Case], str]) -> Callable[[Case], str]:
    def example(case: Case) -> str:
        steps = [f"learner.{step}" for step in steps_of(case)]
        if len(steps) > LISTED_STEPS:
            steps = [f"# and {len(steps)} calls of learn(), the last of which is", steps[-1]]
        return "\n".join([f"floor = {floor_of(case)}", f"learner = {construction(case)}", *steps])
    return example


def usual_targets(step: Step, discount: float, ahead: dict[str, float]) -> dict[str, float]:
    """What the usual mistakes take for the reward and all that follows it."""
    values = list(ahead.values()) or [0]
    futures = {
        "leaving out the next state": 0,
        "leaving out the discount": max(values) / discount,
        "taking the best of only the actions that were tried, though the others are worth 0":
            max(filter(None, values), default=0),
        "starting the search for the best action from 0, though all may be worth less":
            max(0, *values),
        "taking the same action in the next state, and not the best": ahead.get(step.action, 0),
        "taking the mean of the next state's actions, and not the best": fmean(values),
    }
    return {hint: step.reward + discount * future for hint, future in futures.items()}


def test_updates(make: Callable[..., Any], case: Case) -> None:
    floor, rate = floor_of(case), rate_of(case)
    learner = make(floor.actions, floor.discount, rate, 0)
    table = {state: dict.fromkeys(floor.actions(state), 0.0) for state in floor.states}

    def require_table(when: str) -> None:
        for state, values in table.items():
            for action, value in values_in(learner, floor, state).items():
                if not is_close(value, values[action]):
                    raise Mistake(f"{when}, value({state}, {action!r}) is {shown(value)}, but it "
                                  f"should be {shown(values[action])}. Each learner starts with a "
                                  "table of its own, and a step changes one value in it.")

    require_table("Before any step")
    for step in steps_of(case):
        old, ahead = table[step.state][step.action], table[step.next_state]
        best = max(ahead.values(), default=0)
        target = step.reward + floor.discount * best
        right = old + rate * (target - old)
        learner.learn(*step)
        yours = values_in(learner, floor, step.state)[step.action]
        if not is_close(yours, right):
            wrong = {hint: old + rate * (each - old)
                     for hint, each in usual_targets(step, floor.discount, ahead).items()}
            wrong.update({"leaving out the rate": target,
                          "not taking away the old value": old + rate * target,
                          "swapping the rate and 1 - rate": target + rate * (old - target)})
            text = (f"After {step}, that value is {shown(yours)}, but it should be {shown(old)} + "
                    f"{rate} * ({shown(step.reward)} + {floor.discount} * {shown(best)} - "
                    f"{shown(old)}) = {shown(right)}." + hint_for(yours, wrong))
            raise Mistake(text, View(case.rows, [
                f"mark red {step.state[0]} {step.state[1]}",
                *frame_of(partial(values_in, learner, floor), floor, text)]))
        table[step.state][step.action] = right
    require_table("After the last step")


def check_updates(trial: Trial) -> Verdict:
    make, cases = trial.load("QLearner"), floors_for(trial, STEPS, (6, 5))
    trial.try_all(cases, lambda case: test_updates(make, case), "CE", example_with(
        lambda case: f"QLearner(floor.actions, floor.discount, {rate_of(case)}, 0)"))
    floor, view = floor_of(cases[-1]), View(cases[-1].rows)
    learner = make(floor.actions, floor.discount, min(RATES), 0)
    for count, step in enumerate(steps_of(replace(cases[-1], length=SHOWN_STEPS)), 1):
        learner.learn(*step)
        if count % (SHOWN_STEPS // SHOWN_FRAMES) == 0:
            view.commands += frame_of(partial(values_in, learner, floor), floor,
                                      f"After {count} random steps")
    return Verdict(1, f"Every update is right on all {len(cases)} floors.", view)


def require_odds(learner: Any, state: Cell, values: dict[str, float]) -> None:
    counts = Counter(learner.choose(state) for _ in range(DRAWS))
    chance = EXPLORATION / len(values)
    usual = DRAWS * chance
    for action, value in values.items():
        if (value < max(values.values())
                and abs(counts[action] - usual) > LEEWAY * math.sqrt(usual * (1 - chance))):
            raise Mistake(f"With exploration={EXPLORATION}, it chose {action} {counts[action]} "
                          f"times out of {DRAWS} in {state}. That is not a best action, so it "
                          f"should come about {usual:.0f} times. With a chance of {EXPLORATION}, "
                          f"choose at random from all {len(values)} actions, the best included.")


def test_choices(make: Callable[..., Any], case: Case) -> bool:
    """False if all its values were the same, so that there was nothing to choose."""
    floor = floor_of(case)
    greedy, curious = (make(floor.actions, floor.discount, rate_of(case), exploration)
                       for exploration in (0, EXPLORATION))
    for step in steps_of(case):
        greedy.learn(*step)
        curious.learn(*step)
    had_choice = False
    for state in floor.states:
        values = values_in(greedy, floor, state)
        best = [action for action in values if is_close(values[action], max(values.values()))]
        for action in [greedy.choose(state) for _ in range(LISTED_STEPS)]:
            if not is_one_of(action, best):
                table = ", ".join(f"{each} {shown(value)}" for each, value in values.items())
                raise Mistake(f"With exploration=0, it chose {quoted(action)} in {state}. " + (
                    f"By its own values ({table}), it should choose {' or '.join(best)}." if best
                    else "It should give None, since the walk has ended there."))
        if len(best) < len(values) and not had_choice:
            require_odds(curious, state, values_in(curious, floor, state))
            had_choice = True
    return had_choice


def check_choices(trial: Trial) -> Verdict:
    make, cases = trial.load("QLearner"), floors_for(trial, STEPS, (4, 3))
    # Without an exit, all the values of a state come to be below 0.
    cases += [replace(case, rows=without(case.rows, "E")) for case in cases]
    had_choice: list[bool] = []
    trial.try_all(cases, lambda case: had_choice.append(test_choices(make, case)), "C",
                  example_with(lambda case: "QLearner(floor.actions, floor.discount, "
                               f"{rate_of(case)}, 0)  # or {EXPLORATION}"))
    if not any(had_choice):
        raise Mistake("Your learner values all actions alike, so learn() must work first.")
    return Verdict(1, "It takes a best action, and explores as often as it should.")
