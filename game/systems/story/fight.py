"""This module runs the turns of a fight, and its ending."""

from game.components.story.attention import Beat, Fight, Report, Talk
from game.components.story.events import Reported, Sounded
from game.components.story.progress import Progress
from game.components.story_intent import StoryIntent, step_of
from game.content.story.book import book
from game.engine.world import System, World
from game.systems.story import fight_moves as moves
from game.systems.story.facts import max_hp
from game.systems.story.fight_claims import make_a_claim
from game.systems.story.fight_guard import has_wound_up, try_to_guard
from game.systems.story.input import hero_of, pointed_at, take_intent
from game.systems.story.rewards import settle

SHORTEST_REPORT = 24  # ticks, so that a blow is seen before a hasty key dismisses it
WINS = ("peace", "force")
LAST_REPORTS = (*WINS, "defeat", "fled")
ITEMS_A_ROW, OPTIONS_A_ROW = 3, 4
LONGEST_SINGLE_ROW = 5  # kept for programs written against 0.1
DEEDS = ("attack", "item", "flee")


def start_fight(world: World, name: str) -> None:
    enemy, progress = book().enemies[name], world.single(Progress)
    head_start = min(progress.reputation // 2, book().figures.fighting.most_head_start)
    fight = Fight(name, enemy.hp, head_start, enemy.hostility, list(progress.items))
    fight.cursor = 1  # on the first peaceful option: an attack should never be a slip
    fight.beats = ["listening"]
    make_a_claim(world, fight)
    world.attach(hero_of(world), fight)
    _tell(world, fight, Report("opening"))


def choices_in(fight: Fight, progress: Progress) -> list[str]:
    """This returns the fight's options, or the items while one is being chosen."""
    if fight.choosing_item:
        return items_for_a_fight(progress)
    return ["attack", *book().enemies[fight.enemy].arguments, "item", "flee"]


def items_for_a_fight(progress: Progress) -> list[str]:
    items = book().items
    return [name for name in progress.items if items[name].is_a_cure or items[name].amuses]


def columns_of(fight: Fight, choices: list[str]) -> int:
    return ITEMS_A_ROW if fight.choosing_item else min(len(choices) - len(DEEDS), OPTIONS_A_ROW)


def rows_of(fight: Fight, choices: list[str]) -> list[list[str]]:
    """This returns the choices as the menu has them: the peaceful options above the rest."""
    listed, columns = [choice for choice in choices if choice not in DEEDS], columns_of(fight, choices)
    rows = [listed[start : start + columns] for start in range(0, len(listed), columns)]
    return rows if fight.choosing_item else [*rows, list(DEEDS)]


class FightSystem(System):
    def process(self, world: World) -> None:
        for _, fight in world.query(Fight):
            intent, report = take_intent(world), fight.report
            fight.report_age, fight.assist = fight.report_age + 1, intent.assist
            if report is None:
                _choose(world, fight, intent)
                continue
            if "guard" in intent.pressed:
                try_to_guard(fight, report)
            if report.kind == "windup":
                if has_wound_up(fight, report):
                    _tell(world, fight, moves.land(world, fight, report))
            elif "act" in intent.pressed and fight.report_age >= SHORTEST_REPORT:
                _go_on(world, fight, report)


def _choose(world: World, fight: Fight, intent: StoryIntent) -> None:
    choices = choices_in(fight, world.single(Progress))
    across, down = step_of(intent, "left", "right"), step_of(intent, "up", "down")
    fight.cursor = pointed_at(world, intent, fight.cursor, len(choices))
    if across or down:
        fight.cursor = choices.index(_beside(choices[fight.cursor], rows_of(fight, choices), across, down))
        world.emit(Sounded("menu_move"))
    elif "guard" in intent.pressed and fight.choosing_item:
        _show_items(world, fight, False)
    elif "act" in intent.pressed and choices[fight.cursor] == "item":
        _show_items(world, fight, True)
    elif "act" in intent.pressed:
        _take_turn(world, fight, choices[fight.cursor])


def _beside(choice: str, rows: list[list[str]], across: int, down: int) -> str:
    """Left and right go through every choice in reading order. Up and down change rows."""
    if down and len(rows) > 1:
        number = next(number for number, row in enumerate(rows) if choice in row)
        row = rows[(number + down) % len(rows)]
        return row[min(rows[number].index(choice), len(row) - 1)]
    in_order = [each for row in rows for each in row]
    return in_order[(in_order.index(choice) + (across or down)) % len(in_order)]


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
        fight.choosing_item = False
        fight.cursor = choices_in(fight, world.single(Progress)).index("item")
    moves.wear_out(fight, choice)
    answer: Beat = "counter" if choice in book().enemies[fight.enemy].options else "enemy"
    fight.last_option, fight.beats = choice, ["clue", "guarding", answer, "hound", "attacking"]
    _tell(world, fight, report)


def _move(world: World, fight: Fight, choice: str) -> Report | None:
    if fight.choosing_item:
        return moves.use(world, fight, choice)
    plain = {"attack": moves.attack, "negotiate": moves.negotiate, "flee": moves.flee}.get(choice)
    return plain(world, fight) if plain else moves.argue(world, fight, choice)


def _go_on(world: World, fight: Fight, read: Report) -> None:
    if read.kind in LAST_REPORTS:
        _end(world, fight, read)
    elif report := _verdict(world, fight) or _next_beat(world, fight):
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


def _next_beat(world: World, fight: Fight) -> Report | None:
    """This plays the round's next beat in which anything happens."""
    while fight.beats:
        if report := _play(world, fight, fight.beats.pop(0)):
            return report
    return None


def _play(world: World, fight: Fight, beat: Beat) -> Report | None:
    match beat:
        case "clue":
            return moves.show_clue(world, fight)
        case "enemy" | "counter":
            return moves.answer(world, fight, counters=beat == "counter")
        case "hound":
            return None if fight.lull and fight.lull.kind == "laughing" else moves.bite(world, fight)
        case "guarding" if fight.laughing:
            return None
        case "attacking" if fight.last_option != "attack":
            return None
    return _coach(fight, beat)


def _coach(fight: Fight, rule: str) -> Report | None:
    if rule in fight.uses or not book().enemies[fight.enemy].teaches:
        return None
    fight.uses[rule] = 1
    return Report("coached", rule)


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
