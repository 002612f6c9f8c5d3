"""Finds the keys that pass a trial, with a person's hands, whatever the frame data is today."""

from game.components import IDLE, AttackState, Intent, Stun, Transform
from game.components.pro import Chain
from game.content.figures import MOVE_NAMES, MoveName, ticks
from game.content.lesson import Deed
from game.content.trials import Trial
from game.mods.styles.hands import PRESS_GAP, keys
from game.systems.geometry import direction
from game.ui.school.attempt import Attempt

ANSWERS: tuple[Deed, ...] = ("avoid", "armour", "decoy")  # the Skill, as the dummy attacks
WAITS = range(0, 160, 8)  # ticks
LEAD_IN, LONGEST = 30, 700
EARLY = 5  # ticks before a fighter is free, in which a press waits in the buffer


def key_for(goal: tuple[Deed, ...]) -> MoveName | None:
    """The key that a step needs, unless an earlier step has already used the Skill."""
    if goal[0] == "cast" or goal[0] in ANSWERS:
        return "skill"
    return next((name for name in MOVE_NAMES if name in goal), None)


def keys_of(trial: Trial) -> list[MoveName | None]:
    """The key to press for each step. The Skill cools too slowly to be used twice."""
    wanted = [key_for(goal) for goal in trial.goals]
    return [None if key == "skill" and key in wanted[:number] else key for number, key in enumerate(wanted)]


def demonstration(fighter_class: str, trial: Trial) -> list[Intent] | None:
    """Player 1's intents from the start of an attempt, or None if no timing passes it."""
    for wait in WAITS:
        attempt = Attempt(fighter_class, trial)
        intents: list[Intent] = []
        tutor = Tutor(attempt, wait)
        while not (attempt.is_over or tutor.has_missed) and len(intents) < LONGEST:
            intents.append(tutor.next_intent())
            attempt.step(intents[-1])
        if attempt.is_passed:
            return intents
    return None


class Tutor:
    """Presses each step's key once the step before has happened. It holds its first blow back for `wait`."""

    def __init__(self, attempt: Attempt, wait: int) -> None:
        self._attempt, self._wait, self._keys = attempt, wait, keys_of(attempt.trial)
        self._pressed_for, self._ready_at = -1, LEAD_IN
        self.has_missed = False

    def next_intent(self) -> Intent:
        attempt, duel = self._attempt, self._attempt.duel
        world, (own, dummy), done = duel.world, duel.fighters, attempt.done
        attack, key, deed = world.get(own, AttackState), self._keys[done], attempt.goals[done][0]
        x, z, distance = direction(world.get(own, Transform), world.get(dummy, Transform))
        awaits_skill = deed == "skill" and not any(self._keys[done:])  # so it may stand, as a turret must
        is_far = distance > duel.moves(0)["attack1"].reach - 0.2
        ahead = keys(complex(x, z)) if is_far or attack.move else (0, 0)
        if key is None or self._pressed_for == done or duel.tick < self._ready_at:
            is_idle = not attack.move and duel.tick > self._ready_at
            self.has_missed = is_idle and key not in (None, "skill")
            return IDLE if (awaits_skill and not attack.move) or self._pressed_for < 0 else Intent(ahead)
        if not self._can_start(key):
            return Intent(ahead)
        if deed in ANSWERS:
            if not world.get(dummy, AttackState).move:
                return IDLE
        elif key != "skill" and not self._cancels(key) and distance > duel.moves(0)[key].reach - 0.1:
            return Intent(ahead)
        start_up = ticks(duel.moves(0)[key].active_from)
        if "counter" in attempt.goals[done] and attempt.dummy.attacks_in + EARLY > start_up:
            return IDLE
        if self._wait and deed != "cast":
            self._wait -= 1
            return IDLE if key == "skill" else Intent(ahead)
        self._pressed_for, self._ready_at = done, duel.tick + PRESS_GAP[0]
        return Intent(ahead, key)

    def _can_start(self, key: MoveName) -> bool:
        duel = self._attempt.duel
        world, own = duel.world, duel.fighters[0]
        attack = world.get(own, AttackState)
        if attack.cooldowns.get(key, 0) > EARLY or world.get(own, Stun).ticks_left > EARLY:
            return False
        return self._cancels(key) or attack.length - attack.age <= EARLY

    def _cancels(self, key: MoveName) -> bool:
        world, own = self._attempt.duel.world, self._attempt.duel.fighters[0]
        is_lighter = world.get(own, AttackState).move in MOVE_NAMES[: MOVE_NAMES.index(key)]
        return is_lighter and world.get(own, Chain).landed
