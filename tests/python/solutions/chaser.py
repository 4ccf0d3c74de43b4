"""Each chaser takes a shortest way that avoids the ways of those that are nearer the cat."""

import heapq
import math

neighbours = {}


def way_to_cat(game, start, taken):
    cat, queue, before = game.cat, [(0, 0, start, None)], {}
    while cat not in before:
        _, cost, cell, parent = heapq.heappop(queue)
        if cell not in before:
            before[cell] = parent
            if cell not in neighbours:
                neighbours[cell] = game.steps(cell)
            for near in neighbours[cell]:
                further = cost + math.dist(cell, near) + 4 * (near in taken)
                heapq.heappush(queue, (further + math.dist(near, cat), further, near, cell))
    way = [cat]
    while way[-1] != start:
        way.append(before[way[-1]])
    return way[::-1]


def chaser(game, me):
    chasers, taken = game.chasers, set()
    for index in sorted(range(len(chasers)), key=lambda i: math.dist(chasers[i], game.cat)):
        way = way_to_cat(game, chasers[index], taken)
        if index == me:
            return way[:2][-1]
        taken.update(near for cell in way for near in [cell, *neighbours.get(cell, [])])
