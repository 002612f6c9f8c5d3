"""These are the moves of each side in a fight's turn. Each move returns its report."""

import math

from game.components.story.attention import Fight, Report, ReportKind
from game.components.story.progress import Progress
from game.content.story.book import book
from game.content.story.figures import Range
from game.content.story_controls import story_ticks
from game.engine.portable import power
from game.engine.world import World
from game.systems.story import rewards
from game.systems.story.effects import use_item
from game.systems.story.facts import bonus, strength
from game.systems.story.fight_claims import claim_of, clue_for, make_a_claim

FULL = 100
A_REPEAT = 2  # of wear, which mends by 1 a turn
LETS_THROUGH = {"dodged": 0.0, "blocked": 0.5, "hit": 1.0}  # of a blow


def force_of(fight: Fight, option: str) -> float:
    """This returns the fraction of an option's force that is left. A repeat adds 2 wear, hence the root."""
    figures = book().figures.fighting
    return max(figures.least_force, math.sqrt(power(1 - figures.wear, fight.wear.get(option, 0))))


def wear_out(fight: Fight, chosen: str) -> None:
    """This adds wear to one option, while the others recover."""
    mended = {option: wear - 1 for option, wear in fight.wear.items() if wear > 1}
    fight.wear = mended | {chosen: fight.wear.get(chosen, 0) + A_REPEAT}


def is_furious(fight: Fight) -> bool:
    return fight.hostility >= book().enemies[fight.enemy].furious_from


def attack(world: World, fight: Fight) -> Report:
    figures, progress, luck = book().figures.fighting, world.single(Progress), world.chance.random()
    helps = max((book().companions[name].attack for name in progress.companions), default=0)
    blow = figures.attack_a_strength * strength(progress) + _roll(world, figures.attack_extra)
    blow += helps + bonus(progress, "attack")
    dodges = figures.dodges + book().enemies[fight.enemy].dodges
    kind: ReportKind = "dodged" if luck < dodges else "blocked" if luck < dodges + figures.blocks else "hit"
    damage = round(blow * force_of(fight, "attack") * LETS_THROUGH[kind])
    fight.hp = max(0, fight.hp - damage)
    return _moved(fight, Report(kind, damage=damage, anger=figures.attack_angers))


def argue(world: World, fight: Fight, option: str) -> Report:
    """This plays Hablar, or one of the enemy's own options."""
    figures, own = book().figures.fighting, book().enemies[fight.enemy].options.get(option)
    meter, calms = (own.meter, own.calms) if own else (figures.talk_meter, figures.talk_calms)
    return _persuade(world, fight, Report("argued", option), _roll(world, meter), _roll(world, calms))


def negotiate(world: World, fight: Fight) -> Report:
    """An offer that the enemy's claim calls for never fails."""
    figures, claim = book().figures.fighting, claim_of(fight)
    chance = figures.deal_chance + figures.deal_an_intelligence * book().figures.hero.intelligence
    if (claim and claim.answer == "negotiate") or world.chance.random() < chance:
        return _persuade(world, fight, Report("deal", "negotiate"), figures.deal_meter, figures.deal_calms)
    return _moved(fight, _judged(fight, Report("no_deal", "negotiate", anger=figures.deal_angers)))


def show_clue(world: World, fight: Fight) -> Report | None:
    if fight.misses or not clue_for(fight, fight.last_option, world.single(Progress)):
        return None
    return _moved(fight, Report("clue", fight.last_option, meter=book().figures.fighting.clue_meter))


def use(world: World, fight: Fight, item: str) -> Report | None:
    """This uses an item, and returns None if it has no effect now. Healing is negative damage."""
    if turns := book().items[item].amuses:
        fight.laughing = turns
        rewards.take(world, item)
        return Report("amused", item)
    progress = world.single(Progress)
    before = progress.hp
    return Report("used", item, damage=round(before - progress.hp)) if use_item(world, item) else None


def flee(world: World, fight: Fight) -> Report:
    figures = book().figures.fighting
    chance = figures.flee_chance - figures.flee_a_speed * book().enemies[fight.enemy].speed
    return Report("fled" if world.chance.random() < chance else "cornered")


def answer(world: World, fight: Fight, *, counters: bool) -> Report:
    """This starts the enemy's turn. An option that missed earns a full blow, and not a mere counter."""
    figures = book().figures.fighting
    if fight.laughing:
        fight.laughing -= 1
        return _lull(fight, Report("laughing"))
    if fight.hostility < figures.calm_below and world.chance.random() < figures.wavers:
        doubt = Report("wavered", number=_count(fight, "wavered"), meter=_roll(world, figures.waver_meter))
        return _lull(fight, _moved(fight, doubt))
    return _wind_up(world, fight, "counter" if counters and not fight.misses else "struck")


def bite(world: World, fight: Fight) -> Report | None:
    bites = world.chance.random() < book().enemies[fight.enemy].bites
    return _wind_up(world, fight, "bite") if bites else None


def land(world: World, fight: Fight, windup: Report) -> Report:
    """This plays the blow that was wound up. A timed guard leaves the enemy open, which mends Atacar."""
    figures, enemy = book().figures.fighting, book().enemies[fight.enemy]
    if fight.guard == "timed":
        fight.wear.pop("attack", None)
    if windup.about == "bite":
        damage = _wound(world, fight, enemy.strength)
        return _moved(fight, Report("bite", damage=damage, anger=figures.bite_angers))
    if windup.about == "counter":
        blow = Report("counter", fight.last_option, damage=_wound(world, fight, enemy.strength))
    else:
        blow = Report("struck", damage=_wound(world, fight, figures.enemy_a_strength * enemy.strength))
    if option := enemy.options.get(fight.last_option):
        blow.meter = -round(_roll(world, option.counter_meter) * (enemy.exploits if fight.misses else 1.0))
        blow.anger = _roll(world, option.counter_angers)
    make_a_claim(world, fight)
    return _moved(fight, blow)


def _lull(fight: Fight, report: Report) -> Report:
    fight.claim, fight.lull = None, report
    return report


def _wind_up(world: World, fight: Fight, blow: ReportKind) -> Report:
    shortest, longest = map(story_ticks, book().figures.fighting.windup)
    fight.guard = None
    return Report("windup", blow, due=_roll(world, (shortest, longest)))


def _persuade(world: World, fight: Fight, report: Report, meter: int, calms: int) -> Report:
    figures = book().figures.fighting
    fit = {"fitted": figures.fitting, "missed": figures.unfitting}.get(_judged(fight, report).kind, 1.0)
    force = fit * force_of(fight, report.about)
    report.meter = round(meter * force * (1 + bonus(world.single(Progress), "persuasion")))
    report.anger = -round(calms * force)
    return _moved(fight, report)


def _judged(fight: Fight, report: Report) -> Report:
    """This spends the standing claim, if there is one, and notes whether the report's option answered it."""
    if fight.claim is None:
        report.number = _count(fight, report.about)
    else:
        fits = book().enemies[fight.enemy].deck[fight.claim].answer == report.about
        report.kind, report.claim, fight.claim = "fitted" if fits else "missed", fight.claim, None
    fight.misses = fight.misses + 1 if report.kind == "missed" else 0
    return report


def _count(fight: Fight, what: str) -> int:
    """This counts one more use, and returns the number of earlier uses."""
    fight.uses[what] = fight.uses.get(what, 0) + 1
    return fight.uses[what] - 1


def _moved(fight: Fight, report: Report) -> Report:
    fight.conviction = max(0, min(FULL, fight.conviction + report.meter))
    fight.hostility = max(0, min(FULL, fight.hostility + report.anger))
    return report


def _wound(world: World, fight: Fight, base: float) -> int:
    figures, progress = book().figures.fighting, world.single(Progress)
    fury = book().enemies[fight.enemy].fury if is_furious(fight) else 1.0
    softened = figures.guarded if fight.guard == "timed" else 1.0
    damage = round((base + _roll(world, figures.enemy_extra)) * fury * softened)
    progress.hp = max(0.0, progress.hp - damage)
    return damage


def _roll(world: World, within: Range) -> int:
    return within[0] + int(world.chance.random() * (within[1] - within[0] + 1))
