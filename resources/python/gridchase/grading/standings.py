"""Ranks the players, and works out how much of that order is luck."""

import random
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from gridchase.grading.match import FAILURE_OF, WIN_OF, Match, Result
from gridchase.grading.players import Player, Side

Played = list[tuple[Match, Result]]
Board = tuple[str | None, int]  # a map and a seed
Merit = tuple[float, float, int]

LONGEST_REASON = 200
REDRAWS = 400
UNLIKELY = REDRAWS // 20  # at each end of a player's ranks
FEWEST_BOARDS = 5  # with fewer, drawing again says little


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    total: int = 0  # of the figure that breaks ties
    failures: int = 0

    @property
    def mean(self) -> float:
        return self.total / max(1, self.games)

    def merit(self, side: Side) -> Merit:
        return (self.wins / max(1, self.games), self.mean if side is Side.CAT else -self.mean,
                -self.failures)


def sum_of(tallies: list[Tally]) -> Tally:
    return Tally(*map(sum, zip(*tallies)))


@dataclass
class Standing:
    player: Player
    by_board: dict[Board, Tally] = field(default_factory=lambda: defaultdict(Tally))
    wins_against: Counter[Player] = field(default_factory=Counter)
    reasons: Counter[str] = field(default_factory=Counter)  # of its failures
    rank: int = 0
    likely_ranks: tuple[int, int] | None = None  # the best and the worst
    lead: float | None = None  # the chance that it is really ahead of the next rank

    @property
    def tally(self) -> Tally:
        return sum_of(list(self.by_board.values()))

    def count(self, side: Side, match: Match, result: Result) -> None:
        """Failing never pays: such a cat scores 0, and such chasers have taken every step."""
        if result.ending is FAILURE_OF[side.other]:
            return  # which says nothing about this player
        has_won, has_failed = result.ending is WIN_OF[side], result.ending is FAILURE_OF[side]
        self.wins_against[match.player(side.other)] += has_won
        if has_failed:
            self.reasons[result.reason[:LONGEST_REASON]] += 1
        if side is Side.CAT:
            figure = 0 if has_failed else result.score
        else:
            figure = result.steps if has_won else match.rules.steps
        board = match.map, match.seed
        self.by_board[board] = sum_of([self.by_board[board], Tally(1, has_won, figure, has_failed)])


def ranks_of(merits: list[Merit]) -> list[int]:
    """Equals share the better rank."""
    first: dict[Merit, int] = {}
    for rank, merit in enumerate(sorted(merits, reverse=True), 1):
        first.setdefault(merit, rank)
    return [first[merit] for merit in merits]


def add_certainty(standings: list[Standing], boards: list[Board], side: Side) -> None:
    """A bootstrap: it draws as many boards from those played, and ranks everyone on them."""
    dice = random.Random(0)
    redraws = []
    for _ in range(REDRAWS):
        drawn = dice.choices(boards, k=len(boards))
        redraws.append(ranks_of([sum_of([standing.by_board[board] for board in drawn]).merit(side)
                                 for standing in standings]))
    for index, standing in enumerate(standings):
        ranks = sorted(redraw[index] for redraw in redraws)
        standing.likely_ranks = (min(standing.rank, ranks[UNLIKELY]),
                                 max(standing.rank, ranks[-1 - UNLIKELY]))
        below = [other for other, each in enumerate(standings) if each.rank > standing.rank]
        if below:
            standing.lead = sum(redraw[index] < redraw[below[0]] for redraw in redraws) / REDRAWS


def standings_of(played: Played, side: Side) -> list[Standing]:
    table: dict[Player, Standing] = {}
    for match, result in played:
        player = match.player(side)
        table.setdefault(player, Standing(player)).count(side, match, result)
    merits = [standing.tally.merit(side) for standing in table.values()]
    for standing, rank in zip(table.values(), ranks_of(merits)):
        standing.rank = rank
    standings = sorted(table.values(), key=lambda standing: standing.rank)
    boards = list(dict.fromkeys((match.map, match.seed) for match, _ in played))
    if len(boards) >= FEWEST_BOARDS:
        add_certainty(standings, boards, side)
    return standings
