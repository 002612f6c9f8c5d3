import math
from functools import lru_cache

from game.components import AttackState, ComboCounter, Fighter, Health, Hud, Match, Meter
from game.content.figures import TICK_RATE, DuelTuning
from game.content.texts import Language, Texts
from game.engine.world import System, World
from game.systems.moves import move_of

BAR_EASE = 0.16  # the fraction of the gap that a bar closes per tick
TRAIL_SPEED = 0.004  # the fraction of the bar per tick


class HUDSystem(System):
    """This system computes the HUD's clock, HP bars, status lines and result card. It runs last.

    It changes only cosmetic data. The HP and the times that it shows are rounded up.
    """

    runs_while_frozen = True

    def __init__(self, figures: DuelTuning, texts: Texts) -> None:
        self._figures = figures
        self.texts = texts
        self._statuses: dict[tuple[Language, bool, int, int], str] = {}

    def process(self, world: World) -> None:
        for entity, meter, health, combo, attack in world.query(Meter, Health, ComboCounter, AttackState):
            cooling = attack.cooldowns.get("skill", 0)
            meter.hp = _whole(health.hp)
            meter.status = self._status(combo.count, cooling) if cooling or combo.count > 1 else ""
            if cooling:
                lasts = move_of(world, entity, "skill", self._figures).cooldown * TICK_RATE
                meter.skill_charge = 1.0 - cooling / lasts if lasts > cooling else 0.0
            else:
                meter.skill_charge = 1.0
            meter.bar = bar = meter.bar + (health.hp / health.max_hp - meter.bar) * BAR_EASE
            trail = meter.trail - TRAIL_SPEED
            meter.trail = trail if trail > bar else bar

        match, hud = world.single(Match), world.single(Hud)
        hud.clock = _two_digits((match.ticks_left + TICK_RATE - 1) // TICK_RATE)
        hud.card = self._card(world, match) if match.result else ()

    def _status(self, combo: int, cooling: int) -> str:
        texts, tenths = self.texts, (cooling * 10 + TICK_RATE - 1) // TICK_RATE
        key = texts.language, texts.for_pad, combo, tenths
        if status := self._statuses.get(key):
            return status
        status = (
            texts("hud.combo", count=combo)
            if combo >= 2
            else texts("hud.cooldown", seconds=texts.number(tenths / 10, ".1f"))
        )
        self._statuses[key] = status
        return status

    def _card(self, world: World, match: Match) -> tuple[str, ...]:
        restart = self.texts("result.restart")
        if match.result == "draw":
            return self.texts("result.draw"), restart
        headline = self.texts.winner(str(match.result))
        return headline, *self._reason(world), restart

    def _reason(self, world: World) -> list[str]:
        """This returns a line that explains a win, if the numbers on the HUD do not."""
        first, second = (health for _, _, health in world.query(Fighter, Health))
        if first.max_hp != second.max_hp and first.hp and second.hp:
            shares = [self.texts.number(100 * health.hp / health.max_hp, ".1f") for health in (first, second)]
            return [self.texts("result.shares", first=shares[0], second=shares[1])]
        if first.hp != second.hp and math.ceil(first.hp) == math.ceil(second.hp):
            exact = [self.texts.number(health.hp, ".2f") for health in (first, second)]
            return [self.texts("result.exact_hp", first=exact[0], second=exact[1])]
        return []


# Formatting numbers is the most expensive part of a tick, and the same few repeat on every tick.


@lru_cache(maxsize=256)
def _whole(hp: float) -> str:
    return str(math.ceil(hp))


@lru_cache(maxsize=256)
def _two_digits(seconds: int) -> str:
    return f"{seconds:02d}"
