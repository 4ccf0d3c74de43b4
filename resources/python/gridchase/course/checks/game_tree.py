"""The whole tree of a small game, on which a student's search is followed and judged."""

import math
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from gridchase.course.trial import not_for_students, shown
from gridchase.state import CAT, Move, State

LARGEST_MADE_UP = 9


@dataclass(eq=False)
class Node:
    state: State
    parent: "Node | None" = None
    move: Move = ""  # that led here
    rounds: int = 0  # that are complete
    children: dict[Move, "Node"] = field(default_factory=dict)
    value: float = 0
    first_seen: float = math.inf  # when the search first evaluated a state at or below it

    def line(self) -> list["Node"]:
        """From the root to here."""
        return [*self.parent.line(), self] if self.parent else [self]

    def moved(self) -> str:
        turn = self.parent and self.parent.state.turn
        return f"cat {self.move}" if turn == CAT else f"chaser {turn} to {self.move}"

    def __str__(self) -> str:
        moves = ", ".join(node.moved() for node in self.line()[1:])
        return f"the state after [{moves}]" if moves else "the first state"

    def window(self, before: "Node | None" = None) -> tuple[float, float]:
        """Alpha and beta, as a search knows them before it turns to that child, or after all."""
        alpha, beta = self.parent.window(self) if self.parent else (-math.inf, math.inf)
        limit = before.first_seen if before else math.inf
        known = [child.value for child in self.children.values() if child.first_seen < limit]
        if self.state.turn == CAT:
            return max([alpha, *known]), beta
        return alpha, min([beta, *known])


# What a node is worth, given what its children are worth.
Rule = Callable[[Node, dict[Move, float]], float]


def by_chasers(rule: Rule) -> Rule:
    """The cat takes its best move, and this rule is for the chasers."""
    return lambda node, values: (max(values.values()) if node.state.turn == CAT
                                 else rule(node, values))


WORST = by_chasers(lambda node, values: min(values.values()))
EXPECTED = by_chasers(lambda node, values: sum(chance * values[move] for move, chance
                                               in node.state.odds().items()))


@not_for_students
def made_up_value(state: State) -> int:
    """From -9 to 9. It means nothing, so only a search that is right gets the right answer."""
    digest = zlib.crc32(repr((state.cat, state.chasers, state.fish)).encode())
    return digest % (2 * LARGEST_MADE_UP + 1) - LARGEST_MADE_UP


class Tree:
    def __init__(self, state: State, depth: int, most_nodes: float = math.inf,
                 moves_of: Callable[[State], list[Move]] = State.legal_moves) -> None:
        self.root = Node(state)
        self.nodes = [self.root]  # each before its children
        for node in self.nodes:
            if node.state.turn is not None and node.rounds < depth:
                for move in moves_of(node.state):
                    after = node.state.after(move)
                    node.children[move] = Node(after, node, move, node.rounds + (after.turn == CAT))
                self.nodes += node.children.values()
            if len(self.nodes) > most_nodes:
                break
        self.is_whole = len(self.nodes) <= most_nodes
        self.leaves = [node for node in self.nodes if not node.children]

    @not_for_students
    def values_by(self, rule: Rule) -> dict[Node, float]:
        """From the values that the leaves have been given."""
        values: dict[Node, float] = {}
        for node in reversed(self.nodes):
            below = {move: values[child] for move, child in node.children.items()}
            values[node] = rule(node, below) if below else node.value
        return values

    def work_out(self, evaluate: Callable[[State], float], rule: Rule) -> None:
        for leaf in self.leaves:
            leaf.value = evaluate(leaf.state)
        for node, value in self.values_by(rule).items():
            node.value = value

    def outline(self, most_lines: int) -> str:
        """As many levels as fit, and at least the cat's first moves, with their true values."""
        def lines(node: Node, levels: int, margin: str) -> Iterator[str]:
            for child in node.children.values():
                unseen = "  (not looked at)" * (child.first_seen == math.inf)
                yield f"{margin}{child.moved()}: {shown(child.value)}{unseen}"
                if levels > 1:
                    yield from lines(child, levels - 1, margin + "  ")

        outlines = [list(lines(self.root, levels, "  "))
                    for levels in range(1, len(self.nodes[-1].line()) + 1)]
        return "\n".join([outlines[0], *(each for each in outlines if len(each) <= most_lines)][-1])
