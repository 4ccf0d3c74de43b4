"""A cat that goes for the nearest prey, and keeps out of the chasers' reach while it can."""

from gridchase import Cell, Game


def cat(game: Game) -> str:
    prey = game.fish + game.rats or ([game.exit] if game.exit else [])
    danger = {near for chaser in game.chasers for near in [chaser, *game.steps(chaser)]}
    game.mark("red", danger)

    # Breadth first, remembering the first move of the way to each cell.
    first_move: dict[Cell, str] = {game.cat: "stay"}
    queue = [game.cat]
    for cell in queue:
        if cell in prey and cell != game.cat:
            game.mark("green", [cell])
            game.say(f"I have looked at {len(queue)} cells")
            return first_move[cell]
        for move, near in game.moves(cell).items():
            if near not in first_move and near not in danger:
                first_move[near] = move if cell == game.cat else first_move[cell]
                queue.append(near)
    game.say("Nothing is safe to reach")
    return first_move[queue[-1]]
