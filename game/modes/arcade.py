"""A run through the arcade: its progress, its continues and its score."""

from typing import Literal, NamedTuple

from game.components import Health, Hit, Match, MatchEnded
from game.components.versus import RoundEnded
from game.content.arcade import USUAL_DIFFICULTY, Rival, arcade
from game.content.figures import Rules, ticks
from game.content.rivals import Level
from game.engine.portable import total
from game.modding.parts import ArenaPart
from game.modding.registry import registry
from game.modes.duel import Duel
from game.roster import roster

Phase = Literal["fighting", "won", "lost"]


class Terms(NamedTuple):
    """What the player chooses before a run. With no `own_class`, classes are off."""

    rules: Rules = "classic"
    difficulty: str = USUAL_DIFFICULTY
    own_class: str | None = None


class Performance:
    """How well Player 1 fights a match. `health` and `time` are the shares left, averaged over its rounds.

    Healing does not count, and a round that is not won leaves nothing, so drawing a fight out never pays.
    """

    def __init__(self) -> None:
        self.best_combo = 0
        self._rounds: list[tuple[float, float]] = []
        self._hp = self._damage = 0.0
        self._ticks = 0

    @property
    def health(self) -> float:
        return total(health for health, _ in self._rounds) / max(1, len(self._rounds))

    @property
    def time(self) -> float:
        return total(time for _, time in self._rounds) / max(1, len(self._rounds))

    def watch(self, duel: Duel) -> None:
        """Call after each tick."""
        world, player = duel.world, duel.fighters[0]
        health = world.get(player, Health)
        ends = [end.verdict for end in world.events_of(RoundEnded)]
        ends += [end.result for end in world.events_of(MatchEnded)]
        if ends or not world.single(Match).stopped:
            self._damage += max(0.0, self._hp - health.hp) / health.max_hp
            self._ticks += not world.frozen
        self._hp = health.hp
        for hit in world.events_of(Hit):
            if hit.attacker == player:
                self.best_combo = max(self.best_combo, hit.combo)
        if ends:
            # The last round's own verdict is withdrawn in favour of the match's, so the HP tell it.
            rival = world.get(duel.fighters[1], Health)
            is_won = health.hp / health.max_hp > rival.hp / rival.max_hp
            spent = self._ticks / ticks(duel.initial_figures.match.lasts)
            self._rounds.append((max(0.0, 1 - self._damage) * is_won, max(0.0, 1 - spent) * is_won))
            self._damage, self._ticks = 0.0, 0


class Run:
    """A fight is scored once, and fought again only for a continue.

    Practice is one fight, with no score, that can be fought again at will.
    """

    def __init__(self, terms: Terms, rung: int = 0, *, is_practice: bool = False) -> None:
        self.terms, self.rung, self.is_practice = terms, rung, is_practice
        self.difficulty = arcade().difficulties[terms.difficulty]
        self.continues, self.score = self.difficulty.continues, 0
        self.phase: Phase = "fighting"
        self.is_retry = False
        """Whether this rival has been fought before in this run."""
        self.tally: dict[str, int] = {}
        """The points of the latest win, by what earned them, before the multiplier."""
        self.is_ranked = not is_practice
        """Whether its score may be kept."""
        self.is_record = False
        """Whether its score has beaten the best that was kept."""

    @property
    def rival(self) -> Rival:
        return arcade().ladder[self.rung]

    @property
    def level(self) -> Level:
        return self.difficulty.levels[self.rung]

    @property
    def classes(self) -> tuple[str, str] | None:
        """A rival whose class has been removed mirrors the player."""
        own, theirs = self.terms.own_class, self.rival.fighter_class
        return (own, theirs if theirs in roster().classes else own) if own else None

    @property
    def arena(self) -> str | None:
        return self.rival.arena if self.rival.arena in registry().all(ArenaPart) else None

    @property
    def is_final(self) -> bool:
        return self.rung == len(arcade().ladder) - 1

    @property
    def beaten(self) -> int:
        return self.rung + (self.phase == "won")

    @property
    def earned(self) -> int:
        """What the latest win added to the score."""
        return sum(self.tally.values()) * self.difficulty.multiplier

    @property
    def can_retry(self) -> bool:
        return self.is_practice or (self.phase != "won" and self.continues > 0)

    def finish(self, result: str | None, performance: Performance) -> None:
        """Take a fight's result. Anything but a win is a defeat, a draw included."""
        if self.phase != "fighting":
            return
        self.phase = "won" if result == "p1" else "lost"
        if self.phase == "won" and not self.is_practice:
            self.tally = self._points_for(performance)
            self.score += self.earned

    def retry(self) -> bool:
        """Spend a continue on this rival, after a defeat or during the fight. Returns whether it could."""
        if not self.can_retry:
            return False
        self.continues -= not self.is_practice
        self.phase, self.is_retry = "fighting", True
        return True

    def advance(self) -> bool:
        """Go up from a win. Returns whether there was a rung to go to."""
        if self.phase != "won" or self.is_final or self.is_practice:
            return False
        self.rung, self.phase, self.is_retry = self.rung + 1, "fighting", False
        return True

    def _points_for(self, performance: Performance) -> dict[str, int]:
        scoring, hits = arcade().scoring, performance.best_combo
        points = {"victory": scoring.victory + scoring.victory_per_rung * self.rung}
        if not self.is_retry:  # or else starting again would buy a better score
            points["health"] = round(scoring.health * performance.health)
            points["time"] = round(scoring.time * performance.time)
            points["combo"] = scoring.combo_per_hit * min(hits, scoring.longest_combo) * (hits > 1)
            points["perfect"] = scoring.perfect * (performance.health == 1)
        if self.is_final:
            points["continues"] = scoring.spare_continue * self.continues
        return points
