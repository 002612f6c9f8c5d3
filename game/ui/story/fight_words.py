"""The words for a fight's options and reports."""

from game.components.story.attention import Fight, Report
from game.components.story.progress import Progress
from game.content.story.book import book
from game.systems.story.fight import items_for_a_fight
from game.systems.story.fight_claims import claim_of, clue_for
from game.systems.story.fight_guard import BLOWS
from game.systems.story.fight_moves import force_of
from game.systems.story.finding import ROBOT
from game.ui.story.wording import Wording


def name_of(fight: Fight, choice: str, say: Wording) -> str:
    if fight.choosing_item:
        return say(book().items[choice].name)
    return say.option(book().enemies[fight.enemy], choice)


def advice(fight: Fight, choice: str, progress: Progress, say: Wording) -> str:
    if fight.choosing_item:
        return say(book().items[choice].about)
    if choice == "item" and not items_for_a_fight(progress):
        return say.texts("story.option_item_none")
    enemy, share = book().enemies[fight.enemy], round(100 * force_of(fight, choice))
    if choice == "attack" and share < 100:
        return say.texts("fight.attack_worn", share=share)
    if clue := clue_for(fight, choice, progress):
        hint = say.texts("fight.clue_if", name=say(clue.name), meter=book().figures.fighting.clue_meter)
    elif own := enemy.options.get(choice):
        hint = say.texts(
            "story.option_own_hint", meter=_meter_of(fight, say), least=own.meter[0], most=own.meter[1]
        )
    else:
        hint = say.texts(f"story.option_{choice}_hint")
    wears = share < 100 and choice in enemy.arguments
    return f"{hint}  ·  {say.texts('story.option_worn', share=share)}" if wears else hint


def last_line(fight: Fight, say: Wording) -> str:
    """What the enemy last said or did, which the hero must answer."""
    return telling(fight, fight.lull, say) if fight.lull else say(claim_of(fight))


def telling(fight: Fight, report: Report, say: Wording, guard_key: str = "") -> str:
    enemy = book().enemies[fight.enemy]
    option = enemy.options.get(report.about)
    match report.kind:
        case "fitted":
            return say(enemy.deck[report.claim].reply)
        case "missed":
            called_for = enemy.answers[enemy.deck[report.claim].answer]
            return f"{say(enemy.answers[report.about].flat)} {say(called_for.need)}"
        case "clue":
            return say(enemy.answers[report.about].clue)
        case "argued" | "wavered":
            lines = enemy.wavers if report.kind == "wavered" else option.lessons if option else enemy.lessons
            return say(lines[report.number % len(lines)])
        case "counter" if option:
            return say(claim_of(fight) or option.counter)
        case "used" | "amused":
            return say.texts(f"story.report_{report.kind}", name=say(book().items[report.about].name))
        case "windup" | "coached":
            return say.texts(f"fight.{report.kind}_{report.about}", key=guard_key)
        case "defeat":
            told = say.texts("fight.defeat")
            return told if fight.assist else f"{told} {say.texts('assist.in_options')}"
    own = {
        "opening": enemy.opening,
        "struck": enemy.attacks,
        "peace": enemy.in_peace,
        "force": enemy.by_force,
    }
    return say(own.get(report.kind)) or say.texts(f"story.report_{report.kind}")


def tally(fight: Fight, report: Report, say: Wording) -> str:
    """What it changed, as a heading."""
    if report.kind in ("peace", "force", "defeat"):
        return say.texts(f"story.verdict_{report.kind}")
    if report.kind == "coached":
        return say.speaker(ROBOT)
    changes = (
        (say.texts("story.hp"), -report.damage),
        (_meter_of(fight, say), report.meter),
        (say.texts("story.hostility"), report.anger),
    )
    return "   ·   ".join(f"{name} {amount:+}".replace("-", "−") for name, amount in changes if amount)


def remark(fight: Fight, report: Report, say: Wording) -> tuple[str, bool] | None:
    """A word on how the hero did, and whether it is praise."""
    if report.kind in ("fitted", "missed"):
        return say.texts(f"fight.{report.kind}"), report.kind == "fitted"
    if report.kind == "clue" and (clue := book().enemies[fight.enemy].answers[report.about].clue):
        return say.texts("fight.clue", name=say(clue.name)), True
    if report.kind in (*BLOWS, "windup") and fight.guard:
        return say.texts(f"fight.guard_{fight.guard}"), fight.guard == "timed"
    return None


def _meter_of(fight: Fight, say: Wording) -> str:
    """Its name, with no colon."""
    return say(book().enemies[fight.enemy].meter).strip(" \u00a0\u202f:")
