"""The true costs that the search lab is checked against."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from gridchase.course.trial import not_for_students

Node = TypeVar("Node", bound=Hashable)


@not_for_students
def least_costs(starts: Iterable[Node], steps: Callable[[Node], Iterable[tuple[Node, float]]]
                ) -> dict[Node, tuple[float, Node | None]]:
    """The cost of each node that can be reached, and the node before it.

    This is Bellman and Ford's method, which corrects costs until none changes. It visits nodes
    again and again, so it would pass no question.
    """
    best: dict[Node, tuple[float, Node | None]] = dict.fromkeys(starts, (0, None))
    changed, waiting = deque(best), set(best)
    while changed:
        waiting.remove(node := changed.popleft())
        for near, cost in steps(node):
            if near not in best or best[node][0] + cost < best[near][0]:
                best[near] = best[node][0] + cost, node
                if near not in waiting:
                    waiting.add(near)
                    changed.append(near)
    return best


def route_to(end: Node, best: dict[Node, tuple[float, Node | None]]) -> list[Node]:
    route = [end]
    while (before := best[route[-1]][1]) is not None:
        route.append(before)
    return route[::-1]
