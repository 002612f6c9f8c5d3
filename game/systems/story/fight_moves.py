"""These are the moves of each side in a fight's turn. Each move returns its report."""

import math

from game.components.story.attention import Fight, Report, ReportKind
from game.components.story.progress import Progress
from game.content.story.book import book
from game.content.story.figures import Range
from game.engine.portable import power
from game.engine.world import World
from game.systems.story import rewards
from game.systems.story.effects import use_item
from game.systems.story.facts import bonus, strength

FULL = 100
A_REPEAT = 2  # of wear, which mends by 1 a turn
LETS_THROUGH = {"dodged": 0.0, "blocked": 0.5, "hit": 1.0}  # of a blow


def force_of(fight: Fight, option: str) -> float:
    """This returns the fraction of an option's force that is left. A repeat adds 2 wear, hence the root."""
    return math.sqrt(power(1 - book().figures.fighting.wear, fight.wear.get(option, 0)))


def wear_out(fight: Fight, chosen: str) -> None:
    """This adds wear to one option, while the others recover."""
    mended = {option: wear - 1 for option, wear in fight.wear.items() if wear > 1}
    fight.wear = mended | {chosen: fight.wear.get(chosen, 0) + A_REPEAT}


def attack(world: World, fight: Fight) -> Report:
    figures, progress, luck = book().figures.fighting, world.single(Progress), world.chance.random()
    helps = max((book().companions[name].attack for name in progress.companions), default=0)
    blow = figures.attack_a_strength * strength(progress) + _roll(world, figures.attack_extra)
    blow += helps + bonus(progress, "attack")
    kind: ReportKind = (
        "dodged" if luck < figures.dodges else "blocked" if luck < figures.dodges + figures.blocks else "hit"
    )
    damage = round(blow * LETS_THROUGH[kind])
    fight.hp = max(0, fight.hp - damage)
    return _moved(fight, Report(kind, damage=damage, anger=figures.attack_angers))


def argue(world: World, fight: Fight, option: str) -> Report:
    """This plays Hablar, or one of the enemy's own options."""
    figures, own = book().figures.fighting, book().enemies[fight.enemy].options.get(option)
    meter, calms = (own.meter, own.calms) if own else (figures.talk_meter, figures.talk_calms)
    return _persuade(world, fight, Report("argued", option), _roll(world, meter), _roll(world, calms))


def negotiate(world: World, fight: Fight) -> Report:
    figures = book().figures.fighting
    chance = figures.deal_chance + figures.deal_an_intelligence * book().figures.hero.intelligence
    if world.chance.random() < chance:
        return _persuade(world, fight, Report("deal", "negotiate"), figures.deal_meter, figures.deal_calms)
    return _moved(fight, Report("no_deal", anger=figures.deal_angers))


def use(world: World, fight: Fight, item: str) -> Report | None:
    """This uses an item, and returns None if it has no effect now."""
    if turns := book().items[item].amuses:
        fight.laughing = turns
        rewards.take(world, item)
        return Report("amused", item)
    return Report("used", item) if use_item(world, item) else None


def flee(world: World, fight: Fight) -> Report:
    figures = book().figures.fighting
    chance = figures.flee_chance - figures.flee_a_speed * book().enemies[fight.enemy].speed
    return Report("fled" if world.chance.random() < chance else "cornered")


def answer(world: World, fight: Fight, *, counters: bool) -> Report:
    """This plays the enemy's turn."""
    figures, enemy = book().figures.fighting, book().enemies[fight.enemy]
    if fight.laughing:
        fight.laughing -= 1
        return Report("laughing")
    if fight.hostility < figures.calm_below and world.chance.random() < figures.wavers:
        return _moved(
            fight, Report("wavered", number=_count(fight, "wavered"), meter=_roll(world, figures.waver_meter))
        )
    if not counters:
        return Report("struck", damage=_wound(world, figures.enemy_a_strength * enemy.strength))
    option = enemy.options[fight.last_option]
    meter, anger = -_roll(world, option.counter_meter), _roll(world, option.counter_angers)
    return _moved(fight, Report("counter", fight.last_option, 0, _wound(world, enemy.strength), meter, anger))


def bite(world: World, fight: Fight) -> Report | None:
    enemy = book().enemies[fight.enemy]
    if world.chance.random() >= enemy.bites:
        return None
    return _moved(
        fight, Report("bite", damage=_wound(world, enemy.strength), anger=book().figures.fighting.bite_angers)
    )


def _persuade(world: World, fight: Fight, report: Report, meter: int, calms: int) -> Report:
    force = force_of(fight, report.about)
    report.number = _count(fight, report.about)
    report.meter = round(meter * force * (1 + bonus(world.single(Progress), "persuasion")))
    report.anger = -round(calms * force)
    return _moved(fight, report)


def _count(fight: Fight, what: str) -> int:
    """This counts one more use, and returns the number of earlier uses."""
    fight.uses[what] = fight.uses.get(what, 0) + 1
    return fight.uses[what] - 1


def _moved(fight: Fight, report: Report) -> Report:
    fight.conviction = max(0, min(FULL, fight.conviction + report.meter))
    fight.hostility = max(0, min(FULL, fight.hostility + report.anger))
    return report


def _wound(world: World, base: float) -> int:
    progress, damage = world.single(Progress), round(base + _roll(world, book().figures.fighting.enemy_extra))
    progress.hp = max(0.0, progress.hp - damage)
    return damage


def _roll(world: World, within: Range) -> int:
    return within[0] + int(world.chance.random() * (within[1] - within[0] + 1))
