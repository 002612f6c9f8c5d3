"""The story as a player meets it. It keeps time, and hands each tick to its parts."""

from collections.abc import Callable

from game.components.minigames.attempt import Outcome
from game.components.story.events import Arrived, Reported
from game.content.figures import TICK_RATE
from game.content.story.book import MAP
from game.content.story_controls import STORY_RATE
from game.engine.world import World
from game.modes.adventure import Adventure
from game.players.minigames.bots import StoryPlayer
from game.render.overlay import Overlay
from game.render.scene import Scene
from game.systems.story.fight import WINS
from game.systems.story.input import is_busy
from game.ui.assist import Losses, offer_assist
from game.ui.inputs import Press
from game.ui.minigames.menu import stage_of
from game.ui.minigames.stage import MiniGameStage
from game.ui.pace import Pace
from game.ui.screen import Stage
from game.ui.shell import Shell
from game.ui.story.input import CARDS as CARDS
from game.ui.story.input import SECOND_PRESS as SECOND_PRESS
from game.ui.story.input import Card as Card
from game.ui.story.input import StoryInput
from game.ui.story.picture import CAMERA_FLASH as CAMERA_FLASH
from game.ui.story.picture import CREDITS_DRIFT as CREDITS_DRIFT
from game.ui.story.picture import FADES_IN as FADES_IN
from game.ui.story.picture import StoryPicture
from game.ui.story.saver import Saver
from game.ui.story.transcript import Transcript
from game.views.story.place import PlaceView
from game.views.story.sounds import cues_of


class StoryStage(Stage):
    """`save` is called on each return to the island, on leaving and on coming back.

    `autosave` is called whenever something may have been gained, and must not keep the frame waiting.
    """

    def __init__(
        self,
        shell: Shell,
        story: Adventure,
        save: Callable[[Adventure], object],
        autosave: Callable[[Adventure], object] | None = None,
    ) -> None:
        self.shell, self.story = shell, story
        self._saver, self._transcript = Saver(shell, save, autosave), Transcript(shell)
        self._picture, self._input = StoryPicture(shell, story), StoryInput(shell, story, self._transcript)
        self._pace = Pace()
        self._pace.speed = STORY_RATE / TICK_RATE
        self.player: StoryPlayer = self._input.keys

    @property
    def is_playing(self) -> bool:
        return True

    @property
    def simulation(self) -> Adventure:
        return self.story

    @property
    def world(self) -> World:
        return self.story.world

    @property
    def view(self) -> PlaceView:
        return self._picture.view

    @view.setter
    def view(self, view: PlaceView) -> None:
        self._picture.view = view

    @property
    def music(self) -> str | None:
        if self.story.fight:
            return "story_fight"
        talk = self.story.talk
        return "credits" if talk and talk.phase == "credits" else self.story.place.music

    def look_afresh(self) -> None:
        """Cut to where the hero is."""
        self._picture.cut()

    def rebuilt(self) -> Adventure:
        return Adventure(bookmark=self.story.bookmark())

    def carry_on(self, simulation: Adventure) -> None:
        self.story = self._input.story = simulation
        self._picture.show(simulation)

    def tick(self) -> None:
        self.shell.seats.forget_presses()
        for _ in range(self._pace.ticks_due()):
            self._step()
        self._picture.tick()
        if challenge := self.story.challenge:
            stage = stage_of(challenge[0], self.shell, self._come_back, challenge[1])
            if isinstance(stage, MiniGameStage):
                stage.on_outcome = lambda outcome: self._saver.autosave_win(self.story, outcome)
            self.shell.show(stage)

    def _step(self) -> None:
        story, fight = self.story, self.story.fight
        with self._input.stepping():
            story.step(self._input.completed(self.player.next_intent()))
        if Arrived(MAP) in self.world.events:
            self._saver.checkpoint(story)
        self._saver.autosave_gains(story)
        self._transcript.follow(story)
        self._picture.follow()
        for cue in cues_of(story):
            self.shell.speaker.play(cue)
        if fight:
            self._count_losses(fight.enemy)

    def _count_losses(self, enemy: str) -> None:
        """The assist is offered as a fight closes, once its last report has been read."""
        for reported in self.world.events_of(Reported):
            if reported.report.kind in (*WINS, "defeat"):
                Losses.of(self.shell).count(enemy, won=reported.report.kind in WINS)
        if not self.story.fight:
            offer_assist(self.shell, enemy, "fight.assist")

    def _come_back(self, outcome: Outcome) -> None:
        self.story.hand_back(outcome)
        self._input.keys.forget_presses()
        self.world.edited = self._saver.is_edited(self.story)
        self._saver.checkpoint(self.story)
        self.shell.show(self)
        self._picture.fade_in()

    def close(self) -> None:
        self._saver.checkpoint(self.story)

    def press(self, press: Press) -> None:
        self._input.press(press)

    def point(self, x: float, y: float, act: str) -> None:
        if act == "click" and not is_busy(self.world):
            self._input.walk_to(self._picture.destination_at(x, y))
        else:
            self._input.point(self._picture.choice_at(x, y), act)

    def pause(self) -> None:
        self._input.pause()

    def scene(self, aspect: float, blend: float) -> Scene:
        return self._picture.scene(aspect, self._pace.blend(blend))

    def draw(self, overlay: Overlay, blend: float) -> None:
        self._picture.draw(overlay, self._pace.blend(blend))
