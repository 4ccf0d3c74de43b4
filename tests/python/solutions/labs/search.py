"""Right answers to the search lab. lab_answers.py has others, and the usual mistakes."""

import heapq
import math
from collections import deque
from functools import cache


def route_to(cell, parents):
    route = [cell]
    while parents[route[-1]] is not None:
        route.append(parents[route[-1]])
    return route[::-1]


def depth_first(problem):
    stack, parents = [(problem.start, None)], {}
    while stack:
        cell, parent = stack.pop()
        if cell in parents:
            continue
        parents[cell] = parent
        if problem.is_goal(cell):
            return route_to(cell, parents)
        stack += [(near, cell) for near, _ in problem.successors(cell)]
    return None


def breadth_first(problem):
    queue, parents = deque([problem.start]), {problem.start: None}
    while queue:
        cell = queue.popleft()
        if problem.is_goal(cell):
            return route_to(cell, parents)
        for near, _ in problem.successors(cell):
            if near not in parents:
                parents[near] = cell
                queue.append(near)
    return None


def a_star(problem, heuristic):
    frontier, costs = [(0, problem.start)], {problem.start: 0}
    parents, closed = {problem.start: None}, set()
    while frontier:
        _, here = heapq.heappop(frontier)
        if here in closed:
            continue
        closed.add(here)
        if problem.is_goal(here):
            return route_to(here, parents)
        for near, cost in problem.successors(here):
            g = costs[here] + cost
            if g < costs.get(near, math.inf):
                costs[near], parents[near] = g, here
                heapq.heappush(frontier, (g + heuristic(near), near))
    return None


def uniform_cost(problem):
    return a_star(problem, lambda cell: 0)


def hound_heuristic(cell, goal):
    across, down = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(across, down) + (math.sqrt(2) - 1) * min(across, down)


class AllFish:
    def __init__(self, board):
        self.board = board
        self.start = board.cat, frozenset(board.fish)

    def cell_of(self, state):
        return state[0]

    def is_goal(self, state):
        return not state[1]

    def successors(self, state):
        cell, fish = state
        return [((near, fish - {near}), self.board.cost(cell, near))
                for near in self.board.moves(cell).values()]


@cache
def costs_from(start, board):
    costs, frontier = {}, [(0, start)]
    while frontier:
        spent, cell = heapq.heappop(frontier)
        if cell not in costs:
            costs[cell] = spent
            for near in board.moves(cell).values():
                heapq.heappush(frontier, (spent + board.cost(cell, near), near))
    return costs


@cache
def spanning_tree(fish, board):
    joined, total = set(list(fish)[:1]), 0
    while len(joined) < len(fish):
        cost, nearest = min((costs_from(a, board)[b], b) for a in joined for b in fish - joined)
        joined.add(nearest)
        total += cost
    return total


def fish_heuristic(cell, fish, board):
    costs = [costs_from(cell, board)[each] for each in fish]
    return min(costs, default=0) + spanning_tree(fish, board)
