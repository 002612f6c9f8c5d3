"""The words for a fight's options and reports."""

from game.components.story.attention import Fight, Report
from game.components.story.progress import Progress
from game.content.story.book import book
from game.systems.story.fight import items_for_a_fight
from game.systems.story.fight_moves import force_of
from game.ui.story.wording import Wording


def name_of(fight: Fight, choice: str, say: Wording) -> str:
    named = book().items[choice] if fight.choosing_item else book().enemies[fight.enemy].options.get(choice)
    return say(named.name) if named else say.texts(f"story.option_{choice}")


def advice(fight: Fight, choice: str, progress: Progress, say: Wording) -> str:
    if fight.choosing_item:
        return say.texts("story.option_item_hint")
    if choice == "item" and not items_for_a_fight(progress):
        return say.texts("story.option_item_none")
    enemy, force = book().enemies[fight.enemy], force_of(fight, choice)
    if own := enemy.options.get(choice):
        hint = say.texts(
            "story.option_own_hint", meter=_meter_of(fight, say), least=own.meter[0], most=own.meter[1]
        )
    else:
        hint = say.texts(f"story.option_{choice}_hint")
    wears = force < 1 and (own or choice in ("talk", "negotiate"))
    return f"{hint}  ·  {say.texts('story.option_worn', share=round(100 * force))}" if wears else hint


def telling(fight: Fight, report: Report, say: Wording) -> str:
    enemy = book().enemies[fight.enemy]
    option = enemy.options.get(report.about)
    match report.kind:
        case "argued" | "wavered":
            lines = enemy.wavers if report.kind == "wavered" else option.lessons if option else enemy.lessons
            return say(lines[report.number % len(lines)])
        case "counter" if option:
            return say(option.counter)
        case "used" | "amused":
            return say.texts(f"story.report_{report.kind}", name=say(book().items[report.about].name))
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
    changes = (
        (say.texts("story.hp"), -report.damage),
        (_meter_of(fight, say), report.meter),
        (say.texts("story.hostility"), report.anger),
    )
    return "   ·   ".join(f"{name} {amount:+}".replace("-", "−") for name, amount in changes if amount)


def _meter_of(fight: Fight, say: Wording) -> str:
    """Its name, with no colon."""
    return say(book().enemies[fight.enemy].meter).strip(" \u00a0\u202f:")
