"""A mini-game as a player meets it: instructions, play, any last words, and the result."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

import msgspec

from game.components.minigames.attempt import Outcome, Setup
from game.components.story_intent import STILL, tap
from game.content.figures import TICK_RATE
from game.content.story_controls import STORY_RATE, Button, button_of
from game.engine.world import World
from game.modes.minigames.base import MiniGame
from game.players.minigames.bots import StoryPlayer
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.ui import theme
from game.ui.controls_bar import Hint, draw_controls_bar
from game.ui.inputs import Press
from game.ui.minigames.cards import draw_get_ready, draw_instructions, draw_outcome
from game.ui.pace import Pace
from game.ui.screen import Stage
from game.ui.shell import Shell
from game.ui.speech import LETTERS_A_SECOND, draw_speech
from game.ui.story_keys import StoryKeys
from game.views.easing import ease_out, ramp
from game.views.minigames.base import MiniGameView

Game = TypeVar("Game", bound=MiniGame)
View = TypeVar("View", bound=MiniGameView)  # type: ignore[type-arg]
Phase = Literal["instructions", "ready", "playing", "settling", "last_words", "result"]

GET_READY, CARD_FADES_IN = 90, 35  # the shell's ticks
APART = "   ·   "


class CardKey(NamedTuple):
    hint: Hint
    act: Callable[[], None]


class MiniGameStage(Stage, Generic[Game, View]):
    """`then` takes the outcome when the player leaves. Its texts are the section named after the game."""

    game_type: type[Game]
    view_type: type[View]
    track: ClassVar[str | None] = None
    leaves_with: ClassVar[tuple[Button, ...]] = ("leave",)
    settles_for: ClassVar[float] = 1.2
    """Seconds from the outcome to the last words, in which nothing but leaving is heard."""
    picture_height: ClassVar[float] = 0.0
    """The room that the instruction card leaves for `draw_picture`."""

    def __init__(self, shell: Shell, then: Callable[[Outcome], None], setup: Setup | None = None) -> None:
        self.shell, self.texts, self._then = shell, shell.texts, then
        self.on_outcome: Callable[[Outcome], None] = lambda _: None
        """Called as soon as an attempt is won or lost."""
        self._in_story, self._has_left = setup is not None, False
        self._keys, self.pace = StoryKeys(shell.seats), Pace()
        self.pace.speed = STORY_RATE / TICK_RATE
        self._begin(setup or Setup())
        self._enter("instructions")

    # For each game to fill in

    def controls(self) -> list[Hint]:
        """Those that apply now. The one for leaving is added."""
        raise NotImplementedError

    def draw_hud(self, overlay: Overlay, blend: float) -> None:
        raise NotImplementedError

    def instructions(self) -> list[str]:
        """A few short points."""
        return self.texts(f"{self.game.id}.instructions").split("\n")

    def draw_picture(self, overlay: Overlay, box: Box) -> None:
        """On the instruction card, which is the pause card too."""

    def card_keys(self) -> list[CardKey]:
        """What the instruction card offers besides starting and leaving."""
        if len(self.game.branches) == 1 or self._in_story or self.game.tick:
            return []
        return [CardKey(Hint(("left", "right"), self.texts("minigame.branch")), self._change_branch)]

    def last_words(self, outcome: Outcome) -> Sequence[tuple[str, str]]:
        """Who speaks and what they say, before the result card. The narrator has no name."""
        return ()

    def verdict(self, outcome: Outcome) -> list[str]:
        """The result card's headline, and any lines under it."""
        return [self.texts(f"minigame.{outcome.result}")]

    # The attempt

    @property
    def is_playing(self) -> bool:
        return self.phase in ("ready", "playing")

    @property
    def simulation(self) -> Game:
        return self.game

    @property
    def world(self) -> World:
        return self.game.world

    @property
    def music(self) -> str | None:
        return self.track

    def _begin(self, setup: Setup) -> None:
        self.game = self.game_type(next(self.shell.seeds), setup)
        self.view = self.view_type(self.game)
        self.player: StoryPlayer = self._keys
        self._keys.forget_presses()
        self.line = 0
        """Which of the last words is being said."""
        self._is_record = False

    def rebuilt(self) -> Game:
        return self.game_type(self.game.seed, self.game.setup)

    def carry_on(self, simulation: Game) -> None:
        self.game, self.view = simulation, self.view_type(simulation)
        if self.phase not in ("instructions", "ready") and not simulation.outcome:
            self._enter("playing")

    def _enter(self, phase: Phase) -> None:
        """A press that no tick has taken yet outlasts a pause."""
        self.phase, self.phase_age = phase, 0

    def tick(self) -> None:
        self.shell.seats.forget_presses()
        self.phase_age += 1
        if self.phase == "ready" and self.phase_age >= GET_READY:
            self._enter("playing")
        elif self.phase == "settling" and self.phase_age >= self.settles_for * TICK_RATE:
            self._say_line(0)
        if self.phase not in ("instructions", "ready"):
            for _ in range(self.pace.ticks_due()):
                self._step()

    def _step(self) -> None:
        self.game.step(self.player.next_intent() if self.phase == "playing" else STILL)
        self.view.follow()
        for cue in self.view.cues():
            self.shell.speaker.play(cue)
        if self.phase == "playing" and (outcome := self.game.outcome):
            scores, game = self.shell.store.scores, self.game
            is_ranked = game.is_ranked and not self.world.edited
            self._is_record = is_ranked and scores.offer(game.id, game.setup.branch, outcome.score)
            self.on_outcome(outcome)
            self._enter("settling")

    def _lines(self) -> Sequence[tuple[str, str]]:
        return self.last_words(self.game.outcome) if self.game.outcome else ()

    def _say_line(self, number: int) -> None:
        self.line = number
        self._enter("last_words" if number < len(self._lines()) else "result")
        if self.phase == "result" and self.game.outcome:
            self.shell.sound("victory" if self.game.outcome.result == "won" else "menu_refuse")

    # Input

    def press(self, press: Press) -> None:
        button = button_of(press.key)
        if button in self.leaves_with:
            self._leave()
        elif button == self._pauses_with and self.is_playing:
            self.pause()
        elif button and self.phase == "playing":
            self._keys.press(button)
        elif self.phase == "instructions":
            self._press_on_instructions(button)
        elif self.phase == "last_words" and button == "act":
            self._go_on_speaking()
        elif self.phase == "result" and self.phase_age >= CARD_FADES_IN:
            if button in ("retry", "detect") and self._offers_retry():
                self._begin(self.game.setup)
                self._enter("ready")
            elif button == "act":
                self._leave()

    def point(self, x: float, y: float, act: str) -> None:
        if act == "click" and not self.is_playing:
            self.press(Press("enter"))

    def pause(self) -> None:
        self._enter("instructions")

    def _press_on_instructions(self, button: Button | None) -> None:
        if button == "act":
            self.shell.sound("menu_accept")
            self._enter("ready")
        for key in self.card_keys():
            if button in key.hint.buttons:
                key.act()

    def _change_branch(self) -> None:
        branches = self.game.branches
        branch = branches[(branches.index(self.game.setup.branch) + 1) % len(branches)]
        self.shell.sound("menu_move")
        self._begin(msgspec.structs.replace(self.game.setup, branch=branch))

    @property
    def _pauses_with(self) -> Button:
        """Back on a pad, and P on a keyboard: no mini-game has another use for them."""
        return "retry" if self.texts.for_pad else "album"

    def _offers_retry(self) -> bool:
        """In the story a win stands: another attempt could only lose it."""
        return not (self._in_story and self.game.outcome and self.game.outcome.result == "won")

    def _go_on_speaking(self) -> None:
        if self._typed() >= len(self._lines()[self.line][1]):
            self._say_line(self.line + 1)
        else:
            self.phase_age = 10**6

    def _typed(self) -> float:
        return self.phase_age * LETTERS_A_SECOND / TICK_RATE

    def _leave(self) -> None:
        self.game.step(tap("leave"))
        assert self.game.outcome
        self.shell.sound("menu_back")
        self._has_left = True
        self._then(self.game.outcome)

    def close(self) -> None:
        """The story is told of a win even if the window is closed on it."""
        if self._in_story and not self._has_left and self.game.outcome:
            self._leave()

    # The picture

    def _blend(self, blend: float) -> float:
        return 1.0 if self.phase in ("instructions", "ready") else self.pace.blend(blend)

    def scene(self, aspect: float, blend: float) -> Scene:
        seconds = (self.shell.ticks + blend) / TICK_RATE
        return self.view.scene(aspect, self._blend(blend), seconds, self.shell.appearance)

    def draw(self, overlay: Overlay, blend: float) -> None:
        leave = Hint(self.leaves_with, self.texts("minigame.leave"))
        if self.phase == "instructions":
            self._draw_instructions(overlay, leave)
        elif self.phase == "last_words":
            draw_speech(overlay, overlay.height - theme.FOOT, *self._lines()[self.line], self._typed())
        elif self.phase == "result":
            self._draw_result(overlay)
        else:
            with overlay.enlarged(self.shell.settings.hud_scale / 100):
                self.draw_hud(overlay, self._blend(blend))
                if self.is_playing:
                    draw_controls_bar(overlay, self.shell, [*self.controls(), leave])
            if self.phase == "ready":
                draw_get_ready(overlay, self.texts("minigame.ready"), self.phase_age / GET_READY)

    def _draw_instructions(self, overlay: Overlay, leave: Hint) -> None:
        texts, game = self.texts, self.game
        footer = [texts(f"{game.id}.branch_{game.setup.branch}")] if game.setup.branch else []
        footer += self._best()
        hints = [
            Hint(("act",), texts("menu.resume" if game.tick else "minigame.start")),
            *(key.hint for key in self.card_keys()),
            *[Hint((self._pauses_with,), texts("minigame.pause"))] * (not game.tick),
            leave,
        ]
        title = texts("menu.paused" if game.tick else f"minigame.{game.id}")
        room = draw_instructions(
            overlay, self.shell, title, self.instructions(), self.picture_height, APART.join(footer), hints
        )
        self.draw_picture(overlay, room)

    def _best(self) -> list[str]:
        best = self.shell.store.scores.best(self.game.id, self.game.setup.branch)
        return [self.texts("minigame.best", score=best)] if best else []

    def _draw_result(self, overlay: Overlay) -> None:
        texts, outcome = self.texts, self.game.outcome
        assert outcome
        scores = [texts("minigame.score", score=outcome.score)]
        if self._is_record:
            scores.append(texts("minigame.record"))
        elif not self._in_story:
            scores += self._best()
        card = [*self.verdict(outcome), APART.join(scores)]
        again: Button = "detect" if texts.for_pad else "retry"
        hints = [Hint(("act",), texts("minigame.go_on"))]
        hints += [Hint((again,), texts("minigame.retry"))] * self._offers_retry()
        colour = theme.GOOD if outcome.result == "won" else theme.ALARM
        draw_outcome(
            overlay, self.shell, card, colour, hints, ease_out(ramp(self.phase_age, 0, CARD_FADES_IN))
        )
