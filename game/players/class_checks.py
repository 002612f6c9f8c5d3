"""What every fighter class must pass, the game's own and plug-ins alike."""

import json
from collections.abc import Callable

from game.content.texts import LANGUAGES
from game.engine.plug_ins import describe_error
from game.modes.coliseum import Coliseum
from game.modes.duel import Duel
from game.players.bots import play_out
from game.roster import roster

LONGEST_FIGHT = 60 * 240  # ticks; the drain ends any fight long before
SEEDS = 3


class CheckFailedError(Exception):
    pass


def check_fighter(name: str) -> dict[str, str | None]:
    """Each check, and what went wrong in it, if anything did. Raises UnknownClassError."""
    name = roster()[name].id
    return {title: _outcome(check, name) for title, check in CHECKS.items()}


def _outcome(check: Callable[[str], None], name: str) -> str | None:
    try:
        check(name)
    except CheckFailedError as error:
        return str(error)
    except (Exception, SystemExit) as error:  # a class is any code at all
        return describe_error(error)
    return None


def _require(condition: object, problem: str) -> None:
    if not condition:
        raise CheckFailedError(problem)


def _melee(name: str, seed: int) -> Coliseum:
    rivals = list(roster().classes)
    return Coliseum([[name, rivals[seed % len(rivals)]], [name, rivals[-1 - seed % len(rivals)]]], seed)


def _finished(fight: Coliseum) -> Coliseum:
    while fight.result is None:
        _require(fight.tick < LONGEST_FIGHT, f"{fight.teams} on seed {fight.seed} does not end")
        fight.step()
    return fight


def _determinism(name: str) -> None:
    for seed in range(SEEDS):
        first, second = (_finished(_melee(name, seed)).checksum() for _ in range(2))
        _require(first == second, "one seed gave two fights: draw chance only from `me.chance`")


def _snapshots(name: str) -> None:
    fight = _melee(name, 0)
    saved = [fight.snapshot()]
    while fight.result is None and fight.tick < LONGEST_FIGHT:
        fight.step()
        saved += [fight.snapshot()] * (fight.tick % 150 == 0)
    ending = fight.checksum()
    for snapshot in saved[:4]:
        fight.restore(snapshot)
        problem = "a restored fight ends differently: keep all state in the component, not on the system"
        _require(_finished(fight).checksum() == ending, problem)


def _fights_end(name: str) -> None:
    for seed, rival in enumerate([name, *list(roster().classes)[::6]]):
        json.dumps(_finished(Coliseum([[name], [rival]], seed)).state(), allow_nan=False)
    json.dumps(play_out("hard", "random", Duel(0, (name, name))).state(), allow_nan=False)


def _earns_xp(name: str) -> None:
    for seed, rival in enumerate(roster().classes):
        own = _finished(Coliseum([[name], [rival]], seed)).state()["gladiators"][0]
        if own["xp"] or own["level"] > 1:
            return
    raise CheckFailedError("it earned no XP against any class: call `me.gain_xp`")


def _texts(name: str) -> None:
    text = roster()[name].sheet.text
    for language in LANGUAGES:
        _require(language in text, f"[text.{language}] is missing")
        for field in text[language].__struct_fields__:
            _require(getattr(text[language], field).strip(), f"text.{language}.{field} is empty")


CHECKS = {
    "determinism": _determinism,
    "snapshots": _snapshots,
    "fights end": _fights_end,
    "earns XP": _earns_xp,
    "texts": _texts,
}
