"""Value iteration, and the policy that follows from values. Each sweep is judged against the
student's own sweep before it."""

from collections.abc import Callable, Mapping
from itertools import product
from statistics import fmean
from typing import Any

from gridchase.board import Cell
from gridchase.course.boards import connected_rows, growing_sizes, without
from gridchase.course.floor import Floor, made_up_values
from gridchase.course.trial import (Case, Mistake, Trial, Verdict, View, as_number, hint_for,
                                    is_close, not_for_students, quoted, shown)
from gridchase.game import caption_command, value_commands

Values = Mapping[Cell, float]

GROUND = "........##~~24"
SETTINGS = [(0.2, 0.9), (0.4, 0.5), (0.1, 0.8)]  # of the slip and the discount
SWEEPS = 6
SHOWN_SWEEPS = 20


def floors_for(trial: Trial, length: int, largest: Cell = (8, 6)) -> list[Case]:
    made = [connected_rows(trial.dice, size, GROUND, "CE")
            for size in growing_sizes(trial.dice, trial.boards, (2, 2), largest)]
    return [Case(without(rows, "GF"), length, trial.dice.randrange(1_000_000))
            for rows in made + trial.maps]


def floor_of(case: Case) -> Floor:
    return Floor(case.rows, *SETTINGS[case.variant % len(SETTINGS)])


@not_for_students
def worth_of_actions(floor: Floor, values: Values, state: Cell, discount: float | None = None,
                     reward_share: float = 1) -> dict[str, float]:
    """The last two arguments are for working out what a usual mistake would give."""
    discount = floor.discount if discount is None else discount
    return {action: sum(chance * (reward_share * reward + discount * values[end])
                        for chance, end, reward in floor.outcomes(state, action))
            for action in floor.actions(state)}


def frame(floor: Floor, values: Values, policy: Mapping[Cell, str | None], text: str) -> list[str]:
    """Commands that show these for one turn."""
    numbers = {state: value for state, value in values.items()
               if floor.actions(state) and abs(value) != float("inf")}
    return [*value_commands(numbers, policy), caption_command(text), "step stay"]


def greedy_policy(floor: Floor, values: Values) -> dict[Cell, str | None]:
    worths = {state: worth_of_actions(floor, values, state) for state in floor.states}
    return {state: max(worth, key=worth.__getitem__) for state, worth in worths.items() if worth}


def values_from(answer: Any, floor: Floor) -> Values:
    """A state where the walk has ended may be left out."""
    if not isinstance(answer, Mapping):
        raise Mistake(f"It returned {quoted(answer)}. The answer is a dict from state to value.")
    values = {}
    for state in floor.states:
        try:
            values[state] = as_number(answer[state], f"Your value for {state}")
        except KeyError:
            if floor.actions(state):
                raise Mistake(f"It has no value for the state {state}.") from None
            values[state] = 0
    return values


def usual_mistakes(floor: Floor, before: Values, after: Values, state: Cell) -> dict[str, float]:
    def best(values: Values, *settings: float) -> float:
        return max(worth_of_actions(floor, values, state, *settings).values())

    ends = list({end for action in floor.actions(state)
                 for _, end, _ in floor.outcomes(state, action)} - {state})
    mixtures = [best({**before, **dict(zip(ends, choice))})
                for choice in product(*((before[end], after[end]) for end in ends))]
    worths = worth_of_actions(floor, before, state).values()
    return {
        "one sweep too few": before[state],
        "leaving out the discount": best(before, 1),
        "discounting the reward too": best(before, floor.discount, floor.discount),
        "starting the search for the best action from 0, though all may be worth less":
            max(0, *worths),
        "taking the mean of the actions, and not the best": fmean(worths),
        "updating the values in place. Every value of a sweep must come from the sweep before, so "
        "write them to a new dict": min(mixtures, key=lambda value: abs(value - after[state])),
    }


def working(floor: Floor, values: Values, state: Cell, action: str) -> str:
    return " + ".join(f"{shown(chance)} * ({shown(reward)} + {floor.discount} * "
                      f"{shown(values[end])})"
                      for chance, end, reward in floor.outcomes(state, action))


def require_sweep(floor: Floor, before: Values, after: Values, sweeps: int) -> None:
    for state in floor.states:
        worth = worth_of_actions(floor, before, state) if sweeps else {}
        right = max(worth.values(), default=0)
        if is_close(after[state], right):
            continue
        text = (f"With sweeps={sweeps}, your value for {state} is {shown(after[state])}, but it "
                f"should be {shown(right)}.")
        if worth:
            action = max(worth, key=worth.__getitem__)
            text += f" The best action is {action}: {working(floor, before, state, action)}."
            text += hint_for(after[state], usual_mistakes(floor, before, after, state))
        else:
            text += " The walk has ended there." if sweeps else " All values start at 0."
        raise Mistake(text, View(floor.board.rows, [
            *frame(floor, before, {}, "Your values, one sweep earlier"),
            f"mark red {state[0]} {state[1]}", *frame(floor, after, {}, text)]))


def sweep_by_sweep(iterate: Callable[..., Any], case: Case, sweeps: int) -> list[Values]:
    floor = floor_of(case)
    return [values_from(iterate(floor_of(case), count), floor) for count in range(sweeps + 1)]


def check_values(trial: Trial) -> Verdict:
    iterate, cases = trial.load("value_iteration"), floors_for(trial, SWEEPS)

    def test(case: Case) -> None:
        floor, sweeps = floor_of(case), sweep_by_sweep(iterate, case, case.length)
        for count, values in enumerate(sweeps):
            require_sweep(floor, sweeps[max(0, count - 1)], values, count)

    trial.try_all(cases, test, "CE",
                  lambda case: f"floor = {floor_of(case)}\nfor sweeps in range({case.length + 1}):"
                  "\n    print(sweeps, value_iteration(floor, sweeps))")
    floor = floor_of(cases[-1])
    return Verdict(1, f"Every sweep is right on all {len(cases)} floors.", View(cases[-1].rows, [
        command for count, values in enumerate(sweep_by_sweep(iterate, cases[-1], SHOWN_SWEEPS))
        for command in frame(floor, values, greedy_policy(floor, values), f"Sweep {count}")]))


def is_one_of(action: object, actions: list[str]) -> bool:
    """If there are none, the answer is None."""
    return action in actions if actions else action is None


def test_policy(best_action: Callable[..., Any], case: Case) -> View:
    floor = floor_of(case)
    values = made_up_values(floor)
    policy = {state: best_action(floor, dict(values), state) for state in floor.states}
    for state, action in policy.items():
        if not is_one_of(action, floor.actions(state)):
            raise Mistake(f"In {state} it gives {quoted(action)}. It should give " + (
                f"one of {floor.actions(state)}." if floor.actions(state) else
                "None, since the walk has ended there."))
    for state, action in policy.items():
        worth = worth_of_actions(floor, values, state)
        if worth and not is_close(worth[action], worth[best := max(worth, key=worth.__getitem__)]):
            text = "\n".join([f"In {state} it chooses {action}, but {best} is worth more:", *(
                f"  {each}: {working(floor, values, state, each)} = {shown(worth[each])}"
                for each in (action, best))])
            raise Mistake(text, View(case.rows, [f"mark red {state[0]} {state[1]}",
                                                 *frame(floor, values, policy, text)]))
    return View(case.rows, frame(floor, values, policy, "Your policy, for made-up values"))


def check_policy(trial: Trial) -> Verdict:
    best_action, cases = trial.load("best_action"), floors_for(trial, 0)
    trial.try_all(cases, lambda case: test_policy(best_action, case), "CE",
                  lambda case: f"floor = {floor_of(case)}\nvalues = made_up_values(floor)")
    return Verdict(1, f"Its action is a best one in every state of all {len(cases)} floors.",
                   test_policy(best_action, cases[-1]))
