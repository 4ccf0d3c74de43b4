"""Right answers to the games lab. lab_answers.py has others, and the usual mistakes."""

import math

from gridchase import CAT


def depth_after(state, depth):
    return depth - (state.turn == CAT)


def minimax(state, depth, evaluate):
    if depth == 0 or state.turn is None:
        return evaluate(state), None
    values = {}
    for move in state.legal_moves():
        after = state.after(move)
        values[move] = minimax(after, depth_after(after, depth), evaluate)[0]
    best = (max if state.turn == CAT else min)(values, key=values.get)
    return values[best], best


def alpha_beta(state, depth, evaluate, alpha=-math.inf, beta=math.inf):
    if depth == 0 or state.turn is None:
        return evaluate(state), None
    best, best_move = -math.inf if state.turn == CAT else math.inf, None
    for move in state.legal_moves():
        after = state.after(move)
        value, _ = alpha_beta(after, depth_after(after, depth), evaluate, alpha, beta)
        if state.turn == CAT:
            if value > best:
                best, best_move = value, move
            if best >= beta:
                break
            alpha = max(alpha, best)
        else:
            best = min(best, value)
            if best <= alpha:
                break
            beta = min(beta, best)
    return best, best_move


def expectimax(state, depth, evaluate):
    def value_of(move):
        after = state.after(move)
        return expectimax(after, depth_after(after, depth), evaluate)[0]

    if depth == 0 or state.turn is None:
        return evaluate(state), None
    if state.turn == CAT:
        return max((value_of(move), move) for move in state.legal_moves())
    return sum(chance * value_of(move) for move, chance in state.odds().items()), None


def evaluation(state):
    if state.status == "over":
        return -10_000
    moves = state.distances(state.cat)
    nearest = min((moves[fish] for fish in state.fish), default=0)
    return -100 * len(state.fish) - nearest
