"""This module runs the turns of a fight, and its ending."""

from game.components.story.attention import Beat, Fight, Report, Talk
from game.components.story.events import Reported, Sounded
from game.components.story.progress import Progress
from game.components.story_intent import StoryIntent, step_of
from game.content.story.book import book
from game.engine.world import System, World
from game.systems.story import fight_moves as moves
from game.systems.story.facts import max_hp
from game.systems.story.input import hero_of, take_intent
from game.systems.story.rewards import settle

SHORTEST_REPORT = 24  # ticks, so that a blow is seen before a hasty key dismisses it
WINS = ("peace", "force")
LAST_REPORTS = (*WINS, "defeat", "fled")
ITEMS_A_ROW, OPTIONS_A_ROW, LONGEST_SINGLE_ROW = 3, 4, 5


def start_fight(world: World, name: str) -> None:
    enemy, progress = book().enemies[name], world.single(Progress)
    head_start = min(progress.reputation // 2, book().figures.fighting.most_head_start)
    fight = Fight(name, enemy.hp, head_start, enemy.hostility, list(progress.items))
    fight.cursor = 1  # on the first peaceful option: an attack should never be a slip
    world.attach(hero_of(world), fight)
    _tell(world, fight, Report("opening"))


def choices_in(fight: Fight, progress: Progress) -> list[str]:
    """This returns the fight's options, or the items while one is being chosen."""
    if fight.choosing_item:
        return items_for_a_fight(progress)
    return ["attack", *(book().enemies[fight.enemy].options or ("talk", "negotiate")), "item", "flee"]


def items_for_a_fight(progress: Progress) -> list[str]:
    items = book().items
    return [name for name in progress.items if items[name].is_a_cure or items[name].amuses]


def columns_of(fight: Fight, choices: list[str]) -> int:
    if fight.choosing_item:
        return ITEMS_A_ROW
    return len(choices) if len(choices) <= LONGEST_SINGLE_ROW else OPTIONS_A_ROW


class FightSystem(System):
    def process(self, world: World) -> None:
        for _, fight in world.query(Fight):
            intent = take_intent(world)
            fight.report_age += 1
            if fight.report is None:
                _choose(world, fight, intent)
            elif "act" in intent.pressed and fight.report_age >= SHORTEST_REPORT:
                _go_on(world, fight, fight.report)


def _choose(world: World, fight: Fight, intent: StoryIntent) -> None:
    choices = choices_in(fight, world.single(Progress))
    across, down = step_of(intent, "left", "right"), step_of(intent, "up", "down")
    columns = columns_of(fight, choices)
    if across or down:
        if down and columns < len(choices):
            fight.cursor = max(0, min(fight.cursor + down * columns, len(choices) - 1))
        else:
            fight.cursor = (fight.cursor + (across or down)) % len(choices)
        world.emit(Sounded("menu_move"))
    elif "guard" in intent.pressed and fight.choosing_item:
        _show_items(world, fight, False)
    elif "act" in intent.pressed and choices[fight.cursor] == "item":
        _show_items(world, fight, True)
    elif "act" in intent.pressed:
        _take_turn(world, fight, choices[fight.cursor])


def _show_items(world: World, fight: Fight, shown: bool) -> None:
    fight.choosing_item = shown
    choices = choices_in(fight, world.single(Progress))
    if choices:
        fight.cursor = 0 if shown else choices.index("item")
    fight.choosing_item = shown and bool(choices)
    world.emit(Sounded("menu_move" if choices else "fight_refused"))


def _take_turn(world: World, fight: Fight, choice: str) -> None:
    report = _move(world, fight, choice)
    if report is None:
        world.emit(Sounded("fight_refused"))
        return
    if fight.choosing_item:
        fight.choosing_item, fight.cursor = False, 0
    enemy = book().enemies[fight.enemy]
    moves.wear_out(fight, choice)
    answer: Beat = "counter" if choice in enemy.options else "enemy"
    fight.last_option, fight.beats = choice, [answer, "hound"] if enemy.hound else [answer]
    _tell(world, fight, report)


def _move(world: World, fight: Fight, choice: str) -> Report | None:
    if fight.choosing_item:
        return moves.use(world, fight, choice)
    plain = {"attack": moves.attack, "negotiate": moves.negotiate, "flee": moves.flee}.get(choice)
    return plain(world, fight) if plain else moves.argue(world, fight, choice)


def _go_on(world: World, fight: Fight, read: Report) -> None:
    if read.kind in LAST_REPORTS:
        _end(world, fight, read)
    elif report := _verdict(world, fight) or _next_beat(world, fight, read):
        _tell(world, fight, report)
    else:
        fight.report = None
        world.emit(Sounded("fight_turn"))


def _verdict(world: World, fight: Fight) -> Report | None:
    if fight.conviction >= moves.FULL:
        return Report("peace")
    if fight.hp <= 0:
        return Report("force")
    return Report("defeat") if world.single(Progress).hp <= 0 else None


def _next_beat(world: World, fight: Fight, read: Report) -> Report | None:
    beat = fight.beats.pop(0) if fight.beats else None
    if beat == "hound":
        return None if read.kind == "laughing" else moves.bite(world, fight)
    return moves.answer(world, fight, counters=beat == "counter") if beat else None


def _tell(world: World, fight: Fight, report: Report) -> None:
    fight.report, fight.report_age = report, 0
    world.single(Talk).is_earned |= report.kind in WINS
    world.emit(Reported(report))


def _end(world: World, fight: Fight, last: Report) -> None:
    progress, talk = world.single(Progress), world.single(Talk)
    if last.kind == "peace" or last.kind == "force":
        settle(world, fight.enemy, last.kind)
        talk.result = "won"
    elif last.kind == "defeat":  # it costs nothing
        progress.items, talk.result = fight.items_before, "lost"
        progress.hp = max_hp(progress)
    else:
        talk.result = "left"
    world.detach(hero_of(world), Fight)
