"""For each question of the labs: right answers that differ, and the usual mistakes.

Each is the lab's file in solutions/labs with some text replaced, or with more added at its end.
"""

from typing import NamedTuple


class Answer(NamedTuple):
    question: str
    name: str
    edits: tuple
    share: float = 1
    says: str = ""


def right(question, name, *edits, share=1):
    return Answer(question, name, edits, share)


def wrong(question, name, says, *edits):
    return Answer(question, name, edits, 0, says)


SHUFFLED = """
import random
def shuffled(items):
    return random.sample(list(items), len(items))
"""
EVERY_ORDER = ("problem.successors(", "shuffled_successors(problem, "), SHUFFLED + """
def shuffled_successors(problem, cell):
    return shuffled(problem.successors(cell))
"""
WHOLE_ROUTES = """
import itertools
def a_star(problem, heuristic):
    ticket = itertools.count()
    frontier, closed = [(0, 0, 0, [problem.start])], set()
    while frontier:
        _, _, g, route = heapq.heappop(frontier)
        if problem.is_goal(route[-1]):
            return route
        if route[-1] not in closed:
            closed.add(route[-1])
            for near, cost in problem.successors(route[-1]):
                f = g + cost + heuristic(near)
                heapq.heappush(frontier, (f, -next(ticket), g + cost, route + [near]))
"""
REOPENING = """
def a_star(problem, heuristic):
    frontier, costs, parents = {problem.start}, {problem.start: 0}, {problem.start: None}
    while frontier:
        here = min(frontier, key=lambda cell: (costs[cell] + heuristic(cell), -costs[cell]))
        frontier.remove(here)
        steps = problem.successors(here)
        if here == problem.goal:
            return tuple(route_to(here, parents))
        for near, cost in steps:
            if near not in costs or costs[here] + cost < costs[near]:
                costs[near], parents[near] = costs[here] + cost, here
                frontier.add(near)
"""
GOAL_WHEN_QUEUED = ("                heapq.heappush(frontier, (g +",
                    "                if problem.is_goal(near):\n"
                    "                    return route_to(near, parents)\n"
                    "                heapq.heappush(frontier, (g +")
NEVER_IMPROVED = ("if g < costs.get(near, math.inf):", "if near not in costs:")
NO_CLOSED_SET = ("if here in closed:", "if False:")
OCTILE = "max(across, down) + (math.sqrt(2) - 1) * min(across, down)"
TREE = "min(costs, default=0) + spanning_tree(fish, board)"

SEARCH = [
    right("depth-first", "a stack"),
    right("depth-first", "any order", *EVERY_ORDER),
    right("depth-first", "recursive", """
def depth_first(problem):
    seen = set()
    def visit(route):
        if problem.is_goal(route[-1]):
            return route
        seen.add(route[-1])
        for near, _ in problem.successors(route[-1]):
            if near not in seen and (found := visit(route + [near])):
                return found
    return visit([problem.start])
"""),
    right("depth-first", "marked when stacked", ("queue.popleft()", "queue.pop()"),
          "depth_first = breadth_first"),
    wrong("depth-first", "an experiment that fails", "being loaded", "depth_first(None)"),
    wrong("depth-first", "a queue", "goes on from the cell that was reached last",
          ("stack.pop()", "stack.pop(0)")),
    wrong("depth-first", "no closed set", "had not ended", ("if cell in parents:", "if False:"),
          ("parents[cell] = parent", "parents.setdefault(cell, parent)")),
    wrong("depth-first", "every cell as the route", "only the cells on the way",
          ("return route_to(cell, parents)", "return list(parents)")),
    wrong("depth-first", "a default argument", "left over from earlier calls",
          ("def depth_first(problem):", "def depth_first(problem, parents={}):"),
          ("stack, parents = [(problem.start, None)], {}", "stack = [(problem.start, None)]")),
    wrong("depth-first", "backwards", "begins with the start", ("route[::-1]", "route")),

    right("breadth-first", "a queue"),
    right("breadth-first", "any order", *EVERY_ORDER),
    right("breadth-first", "the goal tested when queued",
          ("                queue.append(near)", "                queue.append(near)\n"
           "                if problem.is_goal(near):\n"
           "                    return route_to(near, parents)")),
    wrong("breadth-first", "a stack", "least depth", ("queue.popleft()", "queue.pop()")),
    wrong("breadth-first", "by cost", "The best takes", "breadth_first = uniform_cost"),
    wrong("breadth-first", "an empty list", "the answer is None", ("return None", "return []")),
    wrong("breadth-first", "our distances", "Gridchase's own searches", """
def breadth_first(problem):
    return list(problem.board.distances(problem.start))
"""),
    wrong("breadth-first", "round the problem", "problem.successors alone",
          ("for near, _ in problem.successors(cell):", "for near in problem.board.steps(cell):")),

    right("uniform-cost", "a heap"),
    right("uniform-cost", "whole routes", WHOLE_ROUTES),
    right("uniform-cost", "a set, with reopening", REOPENING),
    wrong("uniform-cost", "the goal tested when queued", "not when it is queued", GOAL_WHEN_QUEUED),
    wrong("uniform-cost", "the first way kept", "The best costs", NEVER_IMPROVED),
    wrong("uniform-cost", "the first parent kept", "keep each cell's parent",
          (", parents[near] = g, here", " = g; parents.setdefault(near, here)")),
    wrong("uniform-cost", "stale entries", "again", NO_CLOSED_SET),
    wrong("uniform-cost", "breadth-first", "the least g", "uniform_cost = breadth_first"),
    wrong("uniform-cost", "our search command", "Gridchase's own searches", """
from gridchase.course import game_on
def uniform_cost(problem):
    return game_on(problem.board.rows).ask("search dijkstra 0 0 1 1")
"""),
    wrong("uniform-cost", "the check's own costs", "Gridchase's own searches", """
from gridchase.course.checks.costs import least_costs
def uniform_cost(problem):
    return least_costs([problem.start], problem.successors)
"""),

    right("a-star", "a heap"),
    right("a-star", "whole routes", WHOLE_ROUTES),
    right("a-star", "a set, with reopening", REOPENING),
    wrong("a-star", "the goal tested when queued", "not when it is queued", GOAL_WHEN_QUEUED),
    wrong("a-star", "no heuristic", "the least g + h", ("g + heuristic(near)", "g")),
    wrong("a-star", "greedy", "The best costs", ("g + heuristic(near)", "heuristic(near)")),
    wrong("a-star", "h added up", "The best costs",
          ("g = costs[here] + cost", "g = costs[here] + cost + heuristic(near)"),
          ("(g + heuristic(near), near)", "(g, near)")),
    wrong("a-star", "the parent's h", "the least g + h", ("heuristic(near)", "heuristic(here)")),

    right("hound-heuristic", "octile"),
    right("hound-heuristic", "octile, the other way round",
          (OCTILE, "across + down - (2 - 2 ** 0.5) * min(across, down)")),
    right("hound-heuristic", "octile, rounded", ("(math.sqrt(2) - 1)", "0.41")),
    right("hound-heuristic", "Euclid", (OCTILE, "math.dist(cell, goal)"), share=0.5),
    right("hound-heuristic", "Chebyshev", (OCTILE, "max(across, down)"), share=0),
    right("hound-heuristic", "zero", (OCTILE, "0"), share=0),
    wrong("hound-heuristic", "Manhattan", "not admissible", (OCTILE, "across + down")),
    wrong("hound-heuristic", "on every other cell", "not consistent",
          (OCTILE, "max(across, down) * (cell[0] % 2)")),

    right("all-fish", "the fish left"),
    right("all-fish", "a flag for each fish",
          ("frozenset(board.fish)", "(True,) * len(board.fish)"),
          ("not state[1]", "not any(state[1])"),
          ("fish - {near}", "tuple(f and c != near for f, c in zip(fish, self.board.fish))")),
    right("all-fish", "eaten on leaving", ("fish - {near}", "fish - {cell}"),
          ("not state[1]", "state[1] <= {state[0]}")),
    wrong("all-fish", "fish left in the problem", "with the cat at", """
class AllFish(AllFish):
    def __init__(self, board):
        self.board, self.start, self.left = board, (board.cat, 0), set(board.fish)
    def is_goal(self, state):
        return state[0] in self.left and len(self.left) == 1
    def successors(self, state):
        return [((near, 0), self.board.cost(state[0], near))
                for near in self.board.moves(state[0]).values()]
"""),
    wrong("all-fish", "a set", "cannot be put in a set", ("frozenset(board", "set(board")),
    wrong("all-fish", "steps that cost 1", "but it costs", ("self.board.cost(cell, near)", "1")),
    wrong("all-fish", "the order of eating", "only what matters", ("frozenset(board.fish)", "()"),
          ("not state[1]", "len(state[1]) == len(self.board.fish)"),
          ("fish - {near}", "fish + (near,) * (near in self.board.fish and near not in fish)")),

    right("fish-heuristic", "a spanning tree"),
    right("fish-heuristic", "the dearest fish", (TREE, "max(costs, default=0)"), share=2 / 3),
    right("fish-heuristic", "the furthest fish in moves",
          (TREE, "max(map(board.distances(cell).get, fish), default=0)"), share=1 / 3),
    right("fish-heuristic", "zero", (TREE, "0"), share=0),
    wrong("fish-heuristic", "the sum", "not admissible", (TREE, "sum(costs)")),
    wrong("fish-heuristic", "the nearest fish each time", "not admissible", """
def fish_heuristic(cell, fish, board):
    if not fish:
        return 0
    cost, nearest = min((costs_from(cell, board)[each], each) for each in fish)
    return cost + fish_heuristic(nearest, fish - {nearest}, board)
"""),
    wrong("fish-heuristic", "a fish that changes", "not consistent",
          (TREE, "costs_from(cell, board)[sorted(fish)[len(fish) // 2]] if fish else 0")),
]

ANY_MOVE_FIRST = ("in state.legal_moves()", "in shuffled(state.legal_moves())"), SHUFFLED
BY_PLY = ("depth - (state.turn == CAT)", "depth - 1")
NO_END_TEST = ("depth == 0 or state.turn is None", "depth == 0")
EVALUATION = "return -100 * len(state.fish) - nearest"

GAMES = [
    right("minimax", "one function"),
    right("minimax", "an experiment left in", "from gridchase.course import *",
          "print(minimax(state_on(['C.G']), 1, made_up_value))"),
    right("minimax", "any order", *ANY_MOVE_FIRST),
    right("minimax", "a table of states", "import functools\nminimax = functools.cache(minimax)"),
    wrong("minimax", "depth by moves", "stops too soon", BY_PLY),
    wrong("minimax", "a round too many", "looks too deep", ("depth == 0", "depth < 0")),
    wrong("minimax", "no test for the end", "ValueError", NO_END_TEST),
    wrong("minimax", "turn and turn about", "take turns",
          ("(max if state.turn == CAT else min)", "(max if state.turn in (CAT, 1) else min)")),
    wrong("minimax", "its own value for the end", "is a leaf too",
          ("return evaluate(state)", "return -99 if state.status == 'over' else evaluate(state)")),
    wrong("minimax", "pruning", "prunes nothing", "minimax = alpha_beta"),

    right("alpha-beta", "ties pruned"),
    right("alpha-beta", "ties not pruned", (">= beta", "> beta"), ("<= alpha", "< alpha")),
    right("alpha-beta", "any order", *ANY_MOVE_FIRST),
    right("alpha-beta", "values kept inside the window",
          ("-math.inf if state.turn == CAT else math.inf", "alpha if state.turn == CAT else beta")),
    wrong("alpha-beta", "round the watched evaluate", "a part of the check", """
from gridchase.course import made_up_value
def alpha_beta(state, depth, evaluate):
    return minimax(state, depth, made_up_value)
"""),
    wrong("alpha-beta", "minimax", "prunes too little", "alpha_beta = minimax"),
    wrong("alpha-beta", "the wrong bound for the cat", "prunes too much", (">= beta", ">= alpha")),
    wrong("alpha-beta", "the wrong bound for a chaser", "prunes too much", ("<= alpha", "<= beta")),
    wrong("alpha-beta", "beta never lowered", "prunes too little", ("min(beta, best)", "beta")),
    wrong("alpha-beta", "alpha not handed past the cat", "prunes too little",
          ("evaluate, alpha, beta)", "evaluate, -math.inf if after.turn == CAT else alpha, beta)")),
    wrong("alpha-beta", "the last of equals", "first of equals", ("value > best", "value >= best")),

    right("expectimax", "by the odds"),
    right("expectimax", "any order", *ANY_MOVE_FIRST),
    right("expectimax", "a mean of the steps", ("state.odds().items()", "steps(state)"), """
def steps(state):
    moves = state.legal_moves()[:-1] or state.legal_moves()
    return [(move, 1 / len(moves)) for move in reversed(moves)]
"""),
    wrong("expectimax", "minimax", "taking the worst", "expectimax = minimax"),
    wrong("expectimax", "staying counted", "never stays",
          ("state.odds().items()", "steps(state)"), """
def steps(state):
    return [(move, 1 / len(state.legal_moves())) for move in state.legal_moves()]
"""),
    wrong("expectimax", "no odds", "without their odds", ("chance * value_of", "value_of")),

    right("evaluation", "fish, the way to one, and being caught"),
    right("evaluation", "reciprocals", (EVALUATION, "return 1 / (1 + nearest) - len(state.fish)"),
          ("-10_000", "-math.inf")),
    right("evaluation", "no fear", ('state.status == "over"', "False"), share=1 / 3),
    right("evaluation", "the score", "def evaluation(state):\n    return state.score", share=0),
    wrong("evaluation", "no answer", "no number", (EVALUATION, "return None")),
]

IN_PLACE = ("before = dict(values)", "before = values")
FUTURE = "max((self.value(next_state, way) for way in self.actions(next_state)), default=0)"
UPDATE = "old + self.rate * (reward + self.discount * future - old)"
NEARER = "(moves[state] - moves.get(end, moves[state]))"
WET = 'floor.board.tile(end) == "~"'

LEARNING = [
    right("value-iteration", "a copy"),
    right("value-iteration", "a Counter without the ends", """
import collections
def value_iteration(floor, sweeps):
    before = value_iteration(floor, sweeps - 1) if sweeps else None
    return collections.Counter({
        state: max(worth(floor, before, state, way) for way in floor.actions(state))
        for state in reversed(floor.states) if sweeps and floor.actions(state)})
"""),
    wrong("value-iteration", "in place", "in place", IN_PLACE),
    wrong("value-iteration", "in place, backwards", "in place", IN_PLACE,
          ("in floor.states:", "in reversed(floor.states):")),
    wrong("value-iteration", "no discount", "leaving out the discount", ("floor.discount * ", "")),
    wrong("value-iteration", "the best from 0", "from 0", ("worths, default=0", "[0, *worths]")),
    wrong("value-iteration", "a sweep short", "too few", ("range(sweeps)", "range(1, sweeps)")),

    right("policy", "the first of equals"),
    right("policy", "the last of equals", ("(state), key=", "(state)[::-1], key=")),
    wrong("policy", "no reward", "is worth more", ("reward + floor", "floor")),
    wrong("policy", "no slipping", "is worth more",
          ("in floor.outcomes(state, action))", "in floor.outcomes(state, action)[:1])")),

    right("q-learning", "by the error"),
    right("q-learning", "as a blend",
          (UPDATE, "(1 - self.rate) * old + self.rate * (reward + self.discount * future)")),
    wrong("q-learning", "only tried actions", "that were tried",
          ("future = " + FUTURE, "future = max((q for (s, _), q in self.table.items() "
           "if s == next_state), default=0)")),
    wrong("q-learning", "the same action", "same action",
          ("future = " + FUTURE, "future = self.value(next_state, action)")),
    wrong("q-learning", "old value kept", "taking away", ("future - old)", "future)")),
    wrong("q-learning", "one table for all", "table of its own", ("self.table = {}", "pass"),
          "QLearner.table = {}"),

    right("exploring", "the first of equals"),
    right("exploring", "any of equals, with its own dice",
          ("return max(actions,", "return max(random.sample(actions, len(actions)),"),
          "random = random.Random(5)"),
    wrong("exploring", "the best from 0", "By its own values",
          ("key=lambda action: self.value(state, action)",
           "key=lambda action: max(0, self.value(state, action))")),
    wrong("exploring", "never", "should come about", ("< self.exploration", "< 0")),
    wrong("exploring", "the other way round", "By its own values", ("< self.expl", "> self.expl")),
    wrong("exploring", "never the best", "the best included",
          ("random.choice(actions)",
           "random.choice(sorted(actions, key=lambda way: -self.value(state, way))[1:])")),

    right("feature-learning", "a dict"),
    right("feature-learning", "a defaultdict", "import collections",
          ("self.weights = {}", "self.weights = collections.defaultdict(float)"),
          ("self.weights.get(name, 0)", "self.weights[name]")),
    wrong("feature-learning", "the error worked out in the loop", "Work it out once",
          ("            self.weights[name] =", "            error = reward + self.discount * "
           + FUTURE + " - self.value(state, action)\n            self.weights[name] =")),
    wrong("feature-learning", "no amount", "the feature's amount", ("error * amount", "error")),

    right("features", "water and the way"),
    right("features", "the distance left", (NEARER, "moves.get(end, moves[state]) / 20")),
    right("features", "its reciprocal", (NEARER, "1 / (1 + moves.get(end, 99))")),
    right("features", "blind to walls and water", (WET, "False"), (
        "floor.board.distances(floor.board.exit)", "crow_flies(floor, *floor.board.exit)"), """
def crow_flies(floor, x, y):
    return {cell: abs(cell[0] - x) + abs(cell[1] - y) for cell in floor.states}
""", share=0.5),
    right("features", "a bias", "def features(floor, state, action):\n    return {'bias': 1}",
          share=0),
    wrong("features", "no learning", "Mend that first", ("self.rate * error * amount", "0")),
    wrong("features", "too large", "between -1 and 1", ('"bias": 1', '"bias": 100')),
]

ANSWERS = {"search": SEARCH, "games": GAMES, "learning": LEARNING}
