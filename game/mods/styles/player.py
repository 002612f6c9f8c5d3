"""A scripted player with a person's limits. The league's styles differ only in their habits."""

from game import mods
from game.mods import IDLE, AuraMeter, Intent, Recoil, length, ticks, unit
from game.mods.styles.eyes import LOOKS_EVERY, Eyes
from game.mods.styles.habits import Habits, Plan
from game.mods.styles.hands import Hands, Keys, flee, keys

GUARDS_WITHIN, DASHES_FROM = 2.9, 3.6  # arena units
GIVES_UP_AFTER, WEAVES_FOR = ticks(2), ticks(1.5)
LATEST_CANCEL = 5  # ticks after an attack's active ones; any later, and the combo would not be true
CHAIN = mods.MOVE_NAMES
GUARD = Intent(guard=True)


class Player:
    def __init__(self, duel: mods.Duel, side: int, habits: Habits, eyes: Eyes, chance: mods.Random) -> None:
        self._duel, self._side, self._world, self._entity = duel, side, duel.world, duel.fighters[side]
        self._has_guard = self._world.find(self._entity, mods.Guard) is not None
        self._has_chains = self._world.find(self._entity, mods.Chain) is not None
        self._habits = habits if self._has_chains else habits.adapted(has_guard=self._has_guard)
        self._eyes, self._chance = eyes, chance
        self._hands = Hands(duel, chance)
        self._advice = mods.skill_advice(duel, side)
        self._held = IDLE
        self._plan: Plan = "wait"
        self._plan_ends = self._weaves_until = 0
        self._error, self._circling = 0.0, 1j
        self._rolls: dict[str, tuple[object, bool]] = {}

    def next_intent(self) -> Intent:
        self._eyes.clock += not self._world.frozen
        if self._world.tick % LOOKS_EVERY:
            return self._held
        self._eyes.look()
        if self._world.single(mods.Match).stopped:
            self._held = IDLE
            return IDLE
        link = self._chain if self._has_chains else self._follow_up
        intent = self._escape() or link() or self._punish() or self._defend() or self._follow_plan()
        self._held = Intent(intent.move, guard=intent.guard) if intent.attack or intent.dash else intent
        return intent

    def _does(self, habit: str, occasion: object) -> bool:
        """Whether it follows a habit. It makes up its mind once for each occasion."""
        if habit not in self._rolls or self._rolls[habit][0] != occasion:
            self._rolls[habit] = occasion, self._chance.random() < getattr(self._habits, habit)
        return self._rolls[habit][1]

    def _escape(self) -> Intent | None:
        """Out of a throw, or a combo."""
        eyes = self._eyes
        if not eyes.stunned_for:
            return None
        if eyes.rival.move == "throw" and self._does("breaks", eyes.rival.began):
            return self._hands.press("throw")
        if self._habits.bursts and self._world.get(self._entity, Recoil).hits >= 2:
            is_full = self._world.get(self._entity, AuraMeter).share >= 1
            return self._hands.press("dash") if is_full and eyes.distance < GUARDS_WITHIN else None
        return None

    def _chain(self) -> Intent | None:
        eyes, attack = self._eyes, self._eyes.attack
        if (
            attack.move not in CHAIN[:-1]
            or attack.age > ticks(self._move(attack.move).active_until) + LATEST_CANCEL
        ):
            return None
        following, ahead = CHAIN[CHAIN.index(attack.move) + 1], keys(eyes.to_rival)
        is_sure = following == "attack2" or eyes.rival.reeling or not self._habits.confirms
        is_open = following != "skill" or (self._advice.ends_combos and self._has_skill())
        is_due = attack.age >= ticks(self._move(attack.move).active_from) - 4
        if is_due and is_sure and is_open and self._does("chains", eyes.clock - attack.age):
            return self._hands.press(following, ahead)
        return Intent(ahead)

    def _follow_up(self) -> Intent | None:
        """With no cancels, the next attack is pressed as this one ends."""
        eyes, attack = self._eyes, self._eyes.attack
        if attack.move not in CHAIN[:-2] or eyes.busy_for > 8:
            return None
        following = CHAIN[CHAIN.index(attack.move) + 1]
        is_sure = eyes.rival.reeling or (not self._habits.confirms and eyes.distance < self._reach(following))
        if is_sure and self._does("chains", eyes.clock - attack.age):
            return self._hands.press(following, keys(eyes.to_rival))
        return None

    def _punish(self) -> Intent | None:
        eyes, opening = self._eyes, self._eyes.opening
        if opening <= 0 or not self._does("punishes", eyes.last_move.began):
            return None
        step = self._world.get(self._entity, mods.Walk).speed / mods.TICK_RATE or 1e-9
        has_skill = self._advice.use == "strike" and self._has_skill()
        for name in ("attack2", "attack1", "attack3", "skill")[: 3 + has_skill]:
            short_by = eyes.distance - self._reach(name)
            takes = ticks(self._move(name).active_from) + max(0.0, short_by) / step
            if takes < opening and not self._is_cooling(name):
                return self._attack(name, eyes.to_rival, short_by)
        return None

    def _defend(self) -> Intent | None:
        eyes, threat_in = self._eyes, self._eyes.threat_in
        for centre, radius in eyes.rival.dangers:
            if length(eyes.at - centre) < radius and self._does("reacts", eyes.clock // mods.TICK_RATE):
                return Intent(keys(unit(eyes.at - centre) + 0.4 * unit(eyes.to_rival)))
        if eyes.rival.is_shooting and self._does("reacts", eyes.clock // mods.TICK_RATE):
            self._weaves_until = eyes.clock + WEAVES_FOR
        if threat_in is not None and threat_in > 0 and self._does("reacts", eyes.rival.began):
            if self._advice.use == "counter" and self._has_skill() and eyes.busy_for + 5 < threat_in:
                return self._hands.press("skill")
            if not self._has_guard:
                return Intent(keys(-eyes.to_rival))
            if eyes.rival.empowered and threat_in < 15:
                return self._hands.press("dash", keys(eyes.to_rival * self._circling))
            return GUARD if eyes.distance < 2 * GUARDS_WITHIN else None
        if eyes.stunned_for and self._does("covers", eyes.clock + eyes.stunned_for):
            self._plan, self._plan_ends = "guard", eyes.clock + eyes.stunned_for + 20
        elif self._plan == "guard" and threat_in is not None:
            self._plan_ends = max(self._plan_ends, eyes.clock + 2)
        return None

    def _follow_plan(self) -> Intent:
        eyes, habits = self._eyes, self._habits
        if (habits.flees == "leading" and not eyes.rival.leads) or (
            habits.flees == "cooling" and not self._has_skill()
        ):
            away = self._flee()
            return self._hands.press("dash", away) if eyes.distance < GUARDS_WITHIN else Intent(away)
        if eyes.clock < self._weaves_until and eyes.distance > self._reach("attack2"):
            return Intent(keys(eyes.to_rival + eyes.to_rival * self._circling))  # shots fly to where it was
        if eyes.clock >= self._plan_ends:
            self._choose_plan()
        if eyes.rival.guarding and self._does("adapts", self._plan_ends):
            self._plan = "throw" if self._has_chains else "skill" if self._has_skill() else self._plan
        plan, ahead = self._plan, keys(eyes.to_rival)
        if self._advice.roots and self._gauge().active and eyes.distance > GUARDS_WITHIN:
            return IDLE
        if plan == "wait":
            gap = max(-1.0, min(1.0, 3 * (eyes.distance - habits.distance)))
            way = unit(eyes.to_rival) * gap + unit(eyes.to_rival) * self._circling * habits.circles
            return Intent(keys(way)) if length(way) > 0.5 else IDLE
        if plan == "guard":
            return GUARD if eyes.distance < GUARDS_WITHIN else Intent(ahead)
        if plan == "dash":
            return self._attack("dash", eyes.to_rival, eyes.distance - DASHES_FROM)
        if plan == "skill" and eyes.distance < self._advice.between[0]:
            return Intent(self._flee())
        if plan == "skill" and self._advice.use == "counter" and (eyes.retreat >= 0 or eyes.rival.guarding):
            if eyes.distance < GUARDS_WITHIN:
                self._plan_ends = 0  # a stance is for a rival who is coming
            return Intent(ahead)
        ways = [minion - eyes.at for minion in eyes.rival.minions if plan in CHAIN[:-1]]
        if ways and length(way := min(ways, key=length)) < eyes.distance - 1:
            return self._attack(plan, way, length(way) - self._reach(plan))
        drift = eyes.retreat * ticks(self._move(plan).active_from) if self._walks_in(plan) else 0.0
        return self._attack(plan, eyes.to_rival, eyes.distance + drift - self._reach(plan) - self._error)

    def _choose_plan(self) -> None:
        habits, chance, clock = self._habits, self._chance, self._eyes.clock
        plans = {
            plan: weight for plan, weight in habits.plans.items() if plan != "skill" or self._has_skill()
        }
        plans = {plan: weight for plan, weight in plans.items() if not self._is_cooling(plan)} or plans
        self._plan = chance.weighted_choice([*plans], [*plans.values()]) if plans else "wait"
        lasts = (
            ticks(habits.patience * chance.uniform(0.4, 1.6))
            if self._plan in ("guard", "wait")
            else GIVES_UP_AFTER
        )
        self._plan_ends = clock + self._eyes.busy_for + lasts
        self._error = chance.gauss(habits.overreaches_by, habits.misjudges_by)
        self._circling = chance.choice((1j, -1j))

    def _attack(self, name: str, way: complex, short_by: float) -> Intent:
        """It walks until it is in range, and presses once the press would not be wasted."""
        if short_by > 0 or self._eyes.busy_for > 8 or self._is_cooling(name):
            return Intent(keys(way))
        if self._hands.are_ready:
            self._plan_ends = self._eyes.clock + self._eyes.busy_for + 10
        return self._hands.press(name, keys(way))

    def _is_cooling(self, name: str) -> bool:
        return self._eyes.attack.cooldowns.get(name, 0) > self._eyes.busy_for + 4

    def _move(self, name: str) -> mods.Move:
        return self._duel.moves(self._side)[name]

    def _reach(self, name: str) -> float:
        """With the step that it takes during the start-up."""
        if not self._walks_in(name):
            return self._advice.between[1]
        move, control = self._move(name), self._duel.figures.control
        step = 0.7 * control.speed * control.speed_in_attack * move.active_from
        return move.reach + (-0.25 if name == "throw" else step)

    def _walks_in(self, name: str) -> bool:
        return name != "skill" or not self._has_chains

    def _flee(self) -> Keys:
        ropes = self._world.query(mods.Boundary)
        radius = ropes[0][1].radius if ropes else self._duel.figures.arena.radius
        return flee(self._eyes.at, self._eyes.to_rival, radius)

    def _gauge(self) -> mods.Gauge:
        return self._world.find(self._entity, mods.Gauge) or mods.Gauge()

    def _has_skill(self) -> bool:
        """A class's gauge is low while its Skill would be weak, and active while the last one still works."""
        gauge = self._gauge()
        is_wanted = bool(self._habits.plans.get("skill")) and gauge.share > 0.6 and not gauge.active
        return is_wanted and "skill" not in self._eyes.attack.cooldowns
