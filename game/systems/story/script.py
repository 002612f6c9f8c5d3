"""This module runs conversations and cinematics."""

from game.components.story.attention import Challenge, Fight, Talk
from game.components.story.events import Changed, LineRead, Said, Sounded
from game.components.story.places import Whereabouts
from game.components.story.progress import Progress
from game.components.story_intent import step_of
from game.content.story.book import place_of
from game.content.story.script import Reply, Step
from game.content.story.terms import term_of
from game.content.story.words import Words
from game.content.story_controls import STORY_RATE
from game.engine.errors import DataError
from game.engine.world import System, World
from game.systems.story.effects import carry_out
from game.systems.story.facts import all_hold
from game.systems.story.fight import start_fight
from game.systems.story.input import hero_of, pointed_at, take_intent

LETTERS_A_SECOND = 60  # of the Spanish line, so that the language changes nothing
MOST_STEPS = 500  # in one tick; more is a script that goes round for ever
HURRIED_CREDITS = 8  # times as fast, while E is held


class ScriptSystem(System):
    def process(self, world: World) -> None:
        for _, talk in world.query(Talk):
            if talk.phase == "line":
                _listen(world, talk)
            elif talk.phase in ("waiting", "credits"):
                hurried = "act" in take_intent(world).held and talk.phase == "credits"
                talk.ticks_left -= HURRIED_CREDITS if hurried else 1
                if talk.ticks_left <= 0:
                    _go_past(talk, current_step(world, talk).goto)
            elif talk.phase == "held" and not world.query(Fight) and not world.query(Challenge):
                _go_past(talk, current_step(world, talk).goto)
            if talk.phase == "running":
                take_intent(world)
                _run(world, talk)


def current_step(world: World, talk: Talk) -> Step:
    return place_of(world.single(Whereabouts).place).scripts[talk.script][talk.step]


def replies_to(world: World, talk: Talk) -> list[Reply]:
    progress = world.single(Progress)
    return [reply for reply in current_step(world, talk).replies if all_hold(reply.when, progress, talk)]


def _listen(world: World, talk: Talk) -> None:
    intent, step = take_intent(world), current_step(world, talk)
    if talk.typed < 1:
        letters = LETTERS_A_SECOND * intent.text_speed / STORY_RATE
        talk.typed = 1.0 if "act" in intent.pressed else min(1.0, talk.typed + letters / len(step.es or " "))
        return
    if not intent.pressed and intent.points_at is None:
        return
    replies = replies_to(world, talk)
    talk.cursor = pointed_at(world, intent, talk.cursor, len(replies))
    if replies and (moved := step_of(intent, "up", "down")):
        talk.cursor = (talk.cursor + moved) % len(replies)
        world.emit(Sounded("menu_move"))
    elif "act" in intent.pressed and (words := step.words):
        world.emit(LineRead(words))
        if reply := replies[talk.cursor] if replies else None:
            world.emit(Said("hero", Words(reply.es, reply.fr, reply.en)))
        _go_past(talk, (reply and reply.goto) or step.goto)
        world.emit(Sounded("menu_accept" if reply else "menu_move"))


def _go_past(talk: Talk, goto: str | None) -> None:
    talk.phase, talk.typed, talk.cursor = "running", 0.0, 0
    talk.script, talk.step = (goto, 0) if goto else (talk.script, talk.step + 1)


def _run(world: World, talk: Talk) -> None:
    """This runs steps until one has to wait."""
    where = world.single(Whereabouts)
    for _ in range(MOST_STEPS):
        steps = () if talk.script == "end" else place_of(where.place).scripts[talk.script]
        if talk.step >= len(steps) or where.bound_for:
            world.detach(hero_of(world), Talk)
            world.emit(Changed())
            return
        step = steps[talk.step]
        if not all_hold(step.when, world.single(Progress), talk):
            talk.step += 1
            continue
        _do(world, talk, step)
        if talk.phase != "running":
            return
        _go_past(talk, step.goto)
    raise DataError(f"story/places/{where.place}.toml: scripts.{talk.script}: it goes round for ever")


def _do(world: World, talk: Talk, step: Step) -> None:
    carry_out(world, step.do)
    if words := step.words:
        world.emit(Said(step.who, words))
        replies = replies_to(world, talk)
        talk.phase = "line"
        talk.cursor = int(len(replies) > 1 and replies[0].manner == "force")  # never a slip
    elif step.do and (last := term_of(step.do[-1])).verb == "fight":
        talk.phase = "held"
        start_fight(world, last.arguments[0])
