"""A knockout tournament."""

from collections.abc import Sequence

from game.modes.coliseum import Coliseum, TeamsError


class Tournament:
    """`rounds` holds who is in each, with None for a place not yet won. The last has only the champion."""

    def __init__(self, entrants: Sequence[str], seed: int = 0) -> None:
        count = len(entrants)
        if count < 2 or count & (count - 1):
            raise TeamsError(f"A tournament takes 2, 4, 8, 16... gladiators, not {count}.")
        self.rounds: list[list[str | None]] = [list(entrants)]
        while count := count // 2:
            self.rounds.append([None] * count)
        self._seed, self._is_rematch = seed, False

    @property
    def next_place(self) -> tuple[int, int] | None:
        """The round and the place in it that the next fight is for."""
        return next(((n, names.index(None)) for n, names in enumerate(self.rounds) if None in names), None)

    @property
    def champion(self) -> str | None:
        return self.rounds[-1][0]

    def next_fight(self) -> Coliseum:
        """Raises ValueError once there is a champion."""
        if self.next_place is None:
            raise ValueError("the tournament is over")
        number, place = self.next_place
        return Coliseum(
            [[str(name)] for name in self.rounds[number - 1][2 * place : 2 * place + 2]], self._seed
        )

    def record(self, fight: Coliseum) -> None:
        """The winner goes through. A draw is fought again once; a second goes by level, then by lot."""
        self._seed += 1
        self._is_rematch = fight.result == "draw" and not self._is_rematch
        if self._is_rematch or self.next_place is None:
            return
        ranks = [
            (own["hp"] > 0, own["level"], fight.world.chance.random()) for own in fight.state()["gladiators"]
        ]
        number, place = self.next_place
        self.rounds[number][place] = fight.teams[ranks.index(max(ranks))][0]
