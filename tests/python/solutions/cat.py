plan = []


def shortest_win(game):
    queue, seen = [(game.snapshot(), [])], set()
    for snapshot, moves in queue:
        for move in ["up", "down", "left", "right", "stay"]:
            game.restore(snapshot)
            game.step(move)
            if game.status == "won":
                return moves + [move]
            if game.is_on and (game.cat, *game.chasers) not in seen:
                seen.add((game.cat, *game.chasers))
                queue.append((game.snapshot(), moves + [move]))
        game.forget(snapshot)


def cat(game):
    if not plan:
        with game.imagine():
            plan.extend(shortest_win(game))
    return plan.pop(0)
