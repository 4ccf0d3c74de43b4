"""Minimax, alpha-beta and expectimax. Each is judged by its value and its move, and by the states
that it evaluates. Moves may be tried in any order, and a tie may be pruned or not."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from statistics import fmean
from typing import Any

from gridchase.board import as_cell
from gridchase.course.boards import growing_sizes, random_rows, state_on, without
from gridchase.course.checks.game_tree import (EXPECTED, LARGEST_MADE_UP, WORST, Node, Rule, Tree,
                                               by_chasers, made_up_value)
from gridchase.course.trial import (Case, Mistake, Trial, Verdict, View, as_number, hint_for,
                                    is_close, quoted, shown)
from gridchase.game import caption_command
from gridchase.grading.players import UsageError
from gridchase.state import CAT, Move, State

GROUND = "...##"
MOST_NODES = 1200  # a case with more is searched less deep
MOST_NODES_OF_A_ROUND = 50_000
MOST_CHASERS, DEEPEST = 3, 3
OUTLINE_LINES = 24
ROUND = "One round is the cat's move and then a move of every chaser."

USUAL_MISTAKES: dict[str, Rule] = {
    "taking the worst of a chaser's moves": WORST,
    "taking the mean by the odds of a chaser's moves": EXPECTED,
    "taking the mean of all of a chaser's legal moves, though a random chaser never stays if it "
    "can step": by_chasers(lambda node, values: fmean(values.values())),
    "letting max and min take turns, though several chasers move one after another":
        lambda node, values: (max if len(node.line()) % 2 else min)(values.values()),
    "letting a chaser take the move that is best for the cat":
        lambda node, values: max(values.values()),
    "adding up a chaser's moves without their odds":
        by_chasers(lambda node, values: sum(values[move] for move in node.state.odds())),
}


class Pruning(Enum):
    FORBIDDEN, REQUIRED, FREE = range(3)


def view_of(case: Case, node: Node, text: str) -> View:
    """Plays the moves that lead to the node."""
    commands = []
    for step in node.line()[1:]:
        assert step.parent
        state = step.parent.state
        if isinstance(step.move, str) or not isinstance(state.turn, int):
            commands.append(f"step {step.move}")
        else:
            (x, y), (to_x, to_y) = state.chasers[state.turn], step.move
            commands.append(f"chaser {state.turn} {to_x - x} {to_y - y}")
    return View(case.rows, [*commands, caption_command(text)], "remote")


class Wrong(Mistake):
    def __init__(self, text: str, node: Node) -> None:
        super().__init__(text)
        self.node = node


class WatchedState(State):
    def __init__(self, node: Node) -> None:
        self._handle, self._summary, self._node = node.state._handle, node.state._summary, node

    def after(self, move: Move) -> State:
        node = self._node
        key: Move = move if isinstance(move, str) else as_cell(move)
        if self.turn is None:
            raise Wrong(f"It goes on from {node}, where the game has ended.", node)
        if not node.children:
            raise Wrong(f"It looks too deep: it goes on from {node}, where the last round is "
                        f"complete. {ROUND}", node)
        if key not in node.children:
            raise Wrong(f"In {node} it tries {quoted(move)}, which is not one of "
                        f"{self.legal_moves()}.", node)
        return WatchedState(node.children[key])


def evaluated_by(search: Callable[..., Any], tree: Tree, depth: int) -> tuple[Any, list[Node]]:
    """Its answer, and the leaves that it evaluated, in order."""
    seen: list[Node] = []

    def evaluate(state: State) -> float:
        if not isinstance(state, WatchedState):
            raise Mistake(f"It calls evaluate({quoted(state)}). That takes a state which comes "
                          "from the one that you were given.")
        leaf = state._node
        if leaf.children:
            why = (f"{leaf.rounds} of {depth} rounds are complete" if state.turn == CAT
                   else f"chaser {state.turn} has still to move")
            zero = " Note that `not state.turn` is true in chaser 0's turn." * (state.turn == 0)
            raise Wrong(f"It stops too soon: it evaluates {leaf}, where {why}. {ROUND}{zero}", leaf)
        for node in leaf.line():
            node.first_seen = min(node.first_seen, len(seen))
        seen.append(leaf)
        return leaf.value

    return search(WatchedState(tree.root), depth, evaluate), seen


def wrong_cut_in(tree: Tree) -> Wrong | None:
    """The first place where it left out moves that could have mattered."""
    for node in sorted(tree.nodes, key=lambda node: node.first_seen):
        left_out = [child for child in node.children.values() if child.first_seen == math.inf]
        if left_out and node.first_seen < math.inf:
            alpha, beta = node.window()
            if alpha < beta:
                return Wrong(f"It prunes too much. In {node} it left out [{left_out[0].moved()}], "
                             f"though alpha was {shown(alpha)} and beta was {shown(beta)}. The "
                             "cat's node may stop only when its value has reached beta, and a "
                             "chaser's only when its value has fallen to alpha.", node)
    return None


def require_pruned(seen: list[Node]) -> None:
    for leaf in dict.fromkeys(seen):
        for node in leaf.line()[1:]:
            assert node.parent
            if node.first_seen == leaf.first_seen:
                alpha, beta = node.parent.window(node)
                if alpha > beta:
                    raise Wrong(f"It prunes too little. It went on to {node}, though by then "
                                f"alpha was {shown(alpha)} and beta was {shown(beta)}. Raise alpha "
                                "at each of the cat's nodes, the first one too, lower beta at each "
                                "chaser's, and hand both down.", node)


@dataclass(frozen=True)
class Search:
    function: str
    rule: Rule
    pruning: Pruning

    def _require_value(self, tree: Tree, value: float) -> None:
        root = tree.root
        if is_close(value, root.value):
            return
        text = f"It gives the value {shown(value)}, but the right one is {shown(root.value)}."
        ends = [leaf for leaf in tree.leaves if leaf.state.turn is None]
        if ends and all(leaf.first_seen == math.inf for leaf in ends) and (
                self.pruning is not Pruning.REQUIRED or abs(value) > LARGEST_MADE_UP):
            raise Wrong(f"{text}\nIt never evaluates {ends[0]}, where the game has ended. Such a "
                        "state is a leaf too, and is worth what evaluate gives.", ends[0])
        if self.pruning is Pruning.REQUIRED and (cut := wrong_cut_in(tree)):
            raise Wrong(f"{text}\n{cut.text}", cut.node)
        wrong = {hint: tree.values_by(rule)[root] for hint, rule in USUAL_MISTAKES.items()}
        wrong["starting from 0 in the search for the best or the worst, and not from infinity"] = 0
        raise Wrong(text + hint_for(value, wrong), root)

    def _judge(self, tree: Tree, answer: Any, seen: list[Node]) -> None:
        root = tree.root
        if not isinstance(answer, (tuple, list)) or len(answer) != 2:
            raise Mistake(f"It returned {quoted(answer)}. The answer is a pair (value, move).")
        self._require_value(tree, as_number(answer[0], "The value that it returned"))
        move = answer[1]
        if not isinstance(move, str) or move not in root.children:
            raise Mistake(f"Its move is {quoted(move)}, which is not one of {list(root.children)}.")
        if not is_close(root.children[move].value, root.value):
            raise Wrong(f"Its value, {shown(root.value)}, is right. But its move, {move}, is worth "
                        f"only {shown(root.children[move].value)}." + (
                            " A move that was pruned can seem to tie with the best, so keep the "
                            "first of equals." * (self.pruning is Pruning.REQUIRED)),
                        root.children[move])
        if self.pruning is Pruning.REQUIRED:
            require_pruned(seen)
        states = {leaf.state for leaf in seen}
        missed = [leaf for leaf in tree.leaves if leaf.state not in states]
        if missed and (self.pruning is Pruning.FORBIDDEN or not seen):
            raise Wrong(f"It never evaluates {missed[0]}. This search prunes nothing.", missed[0])

    def _test(self, search: Callable[..., Any], case: Case) -> None:
        tree = Tree(state_on(case.rows), case.length,
                    MOST_NODES if case.length > 1 else MOST_NODES_OF_A_ROUND)
        if not tree.is_whole:
            if case.length > 1:
                self._test(search, replace(case, length=case.length - 1))
            return
        tree.work_out(made_up_value, self.rule)
        try:
            answer, seen = evaluated_by(search, tree, case.length)
        except Wrong as wrong:
            raise Mistake(f"At depth {case.length}: {wrong.text}",
                          view_of(case, wrong.node, wrong.text)) from None
        try:
            self._judge(tree, answer, seen)
        except Wrong as wrong:
            raise Mistake(f"At depth {case.length}: {wrong.text}\nThe true values are:\n"
                          + tree.outline(OUTLINE_LINES), view_of(case, wrong.node, wrong.text))

    def check(self, trial: Trial) -> Verdict:
        search, dice = trial.load(self.function), trial.dice
        made = [random_rows(dice, size, GROUND, "CF" + "G" * dice.randint(1, MOST_CHASERS))
                for size in growing_sizes(dice, trial.boards, (3, 2), (7, 4))]
        cases = [Case(without(rows, "E"), deepest_for(rows)) for rows in made + trial.maps]
        trial.try_all(cases, lambda case: self._test(search, case), "CG", lambda case: (
            f"print({self.function}(state_on({list(case.rows)}), {case.length}, made_up_value))"))
        return Verdict(1, f"Its values and moves are right on all {len(cases)} boards"
                       + ", and it prunes all that it can" * (self.pruning is Pruning.REQUIRED)
                       + ".")


def deepest_for(rows: tuple[str, ...]) -> int:
    """Judged by the first round, so that few trees turn out to be too large."""
    tree = Tree(state_on(rows), 1, MOST_NODES_OF_A_ROUND)
    if not tree.is_whole:
        raise UsageError("a map has too many chasers: one round may have at most "
                         f"{MOST_NODES_OF_A_ROUND:,} states")
    leaves = len(tree.leaves)
    return max(depth for depth in range(1, DEEPEST + 1) if depth == 1 or leaves**depth < MOST_NODES)


MINIMAX = Search("minimax", WORST, Pruning.FORBIDDEN)
ALPHA_BETA = Search("alpha_beta", WORST, Pruning.REQUIRED)
EXPECTIMAX = Search("expectimax", EXPECTED, Pruning.FREE)
