"""What keys and the mouse do in the story: an intent, a card or the pause menu."""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from game.components.story.events import NotebookOpened, QuestLogOpened
from game.components.story_intent import StoryIntent
from game.content.settings import TEXT_SPEEDS
from game.content.story.book import INTRO, MAP
from game.content.story_controls import Button
from game.modes.adventure import Adventure
from game.players.story.click_walk import ClickWalk, Destination
from game.systems.story.input import is_busy
from game.ui.inputs import Debounce, Press
from game.ui.menus.pause import PauseMenu
from game.ui.screen import Screen
from game.ui.shell import Shell
from game.ui.story.album import Album
from game.ui.story.controls import is_choosing, is_under_attack
from game.ui.story.dialogue_log import DialogueLog
from game.ui.story.notebook import NotebookCard
from game.ui.story.quest_log import SIDE, QuestLog
from game.ui.story.risk_map import RiskMap
from game.ui.story.transcript import Transcript, can_skip
from game.ui.story_keys import StoryKeys
from game.ui.widgets import Row, button

SECOND_PRESS = 35  # the shell's ticks in which E is not heard, once it would do something new
SKIPS_EVERY = 3  # the story's ticks; one press finishes a line, and the next goes past it
Card = Callable[[Shell, Adventure], Screen]
CARDS: dict[Button, Card] = {
    "quest_log": QuestLog,
    "risk_map": RiskMap,
    "album": Album,
    "notebook": NotebookCard,
}


class StoryInput:
    def __init__(self, shell: Shell, story: Adventure, transcript: Transcript) -> None:
        self._shell, self.story, self._transcript = shell, story, transcript
        self.keys = StoryKeys(shell.seats, lambda: shell.settings.story_keys)
        self._acts = Debounce(-SECOND_PRESS, SECOND_PRESS)
        self._walk: ClickWalk | None = None

    def completed(self, intent: StoryIntent) -> StoryIntent:
        """Add the player's settings to an intent, and any walk by mouse, which a key cuts short."""
        if self._walk and not (any(intent.move) or intent.pressed) and (step := self._walk.next_intent()):
            intent = replace(intent, move=step.move, pressed=step.pressed)
        else:
            self._walk = None
        settings = self._shell.settings
        return replace(intent, text_speed=TEXT_SPEEDS[settings.text_speed], assist=settings.assist)

    def walk_to(self, destination: Destination | None) -> None:
        """One who is still clicking through a talk that has ended stays put."""
        if not self._acts.swallows(self._shell.ticks) and destination:
            self._walk = ClickWalk(self.story, destination)

    @contextlib.contextmanager
    def stepping(self) -> Iterator[None]:
        """This goes round each tick of the story."""
        story, shell = self.story, self._shell
        was_choosing, was_talking = is_choosing(story), story.talk is not None
        if story.tick % SKIPS_EVERY == 0 and self.keys.is_held("skip") and can_skip(shell, story):
            self.keys.press("act")
        yield
        if (is_choosing(story) and not was_choosing) or (was_talking and not story.talk):
            self.keys.forget_presses()  # a hasty E neither chooses blindly nor starts the talk again
            self._acts.since = shell.ticks
        if story.world.events_of(NotebookOpened):
            self._open(NotebookCard)
        if story.world.events_of(QuestLogOpened):
            shell.open(QuestLog(shell, story, self._track, SIDE))

    def press(self, press: Press) -> None:
        self._obey(self._shell.settings.story_keys.button_of(press.key))

    def _obey(self, pressed: Button | None) -> None:
        story = self.story
        match pressed:
            case "leave" if story.bag or (story.fight and story.fight.choosing_item):
                self.keys.press("guard")  # not `leave`, of which a second would leave the level
            case "leave":
                self.pause()
            case "act" if self._acts.is_on(self._shell.ticks):
                pass
            case str() if card := self._cards().get(pressed):
                self._shell.sound("menu_accept")
                self._open(card)
            case str():
                self.keys.press(pressed)

    def point(self, choice: int | None, act: str) -> None:
        """`choice` is the reply, option or slot under the mouse. A click beside them chooses nothing."""
        story = self.story
        has_a_menu = bool(story.bag) or is_choosing(story)
        if has_a_menu and choice is not None and act in ("move", "click"):
            self.keys.point_at(choice)
        if act == "back":
            self._obey("leave")
        elif act == "click" and is_under_attack(story):
            self._obey("guard")
        elif act == "click" and (choice is not None if has_a_menu else story.talk):
            self._obey("act")
        elif act in ("up", "down") and has_a_menu:
            self._obey(act)
        elif act == "up" and story.talk and not is_under_attack(story):
            self._obey("dialogue_log")

    def _cards(self) -> dict[Button, Card]:
        """Until there is a hero, there is only the dialogue log."""
        log: dict[Button, Card] = {"dialogue_log": lambda shell, _: DialogueLog(shell, self._transcript)}
        if self.story.place_name == INTRO:
            return log
        return {**CARDS, "quest_log": partial(QuestLog, track=self._track), **log}

    def pause(self) -> None:
        self._shell.open(PauseMenu(self._shell, self._menu_rows, restart=lambda: None))

    def _menu_rows(self) -> list[Row]:
        texts = self._shell.texts
        may_leave = not is_busy(self.story.world) and self.story.place_name != MAP
        cards = [
            button(texts(f"story.card_{name}"), partial(self._open, card))
            for name, card in self._cards().items()
        ]
        leave, hint = (partial(self._resume_with, each) if may_leave else None for each in ("leave", "hint"))
        return [button(texts("story.action_leave"), leave), button(texts("story.key_hint"), hint), *cards]

    def _open(self, card: Card) -> None:
        self._shell.open(card(self._shell, self.story))

    def _resume_with(self, pressed: Button) -> None:
        self._shell.resume()
        self.keys.forget_presses()  # one made before the pause could open the bag instead
        self.keys.press(pressed)

    def _track(self, quest: str) -> None:
        self._shell.resume()
        self.keys.track(quest)
        self._acts.since = self._shell.ticks
