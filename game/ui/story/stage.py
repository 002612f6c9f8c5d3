"""The story as a player meets it."""

from collections.abc import Callable
from functools import partial

from game.components.minigames.attempt import Outcome
from game.components.story.attention import Fight, OpenBag, Talk
from game.components.story.events import Arrived, Flashed, News
from game.content.figures import TICK_RATE
from game.content.story.book import INTRO, MAP
from game.content.story_controls import STORY_RATE, Button, button_of
from game.engine.world import World
from game.modes.adventure import Adventure
from game.players.minigames.bots import StoryPlayer
from game.render.colour import Rgba
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.systems.story.input import is_busy
from game.systems.story.script import current_step, replies_to
from game.ui import theme
from game.ui.controls_bar import draw_controls_bar
from game.ui.inputs import Press
from game.ui.menus.pause import PauseMenu
from game.ui.minigames.menu import stage_of
from game.ui.pace import Pace
from game.ui.screen import Screen, Stage
from game.ui.shell import Shell
from game.ui.speech import draw_speech
from game.ui.story import hud
from game.ui.story.album import Album
from game.ui.story.bag import draw_bag
from game.ui.story.controls import hints_for
from game.ui.story.credits import draw_credits, place_behind_the_credits
from game.ui.story.fight_hud import FightHud
from game.ui.story.news import NewsFeed
from game.ui.story.quest_log import QuestLog
from game.ui.story.risk_map import RiskMap
from game.ui.story.wording import Wording
from game.ui.story_keys import StoryKeys
from game.ui.widgets import Row, button
from game.views.story.place import PlaceView, postcard
from game.views.story.sounds import cues_of

FADES_IN, CAMERA_FLASH = 45, 20  # the shell's ticks
CARDS: dict[Button, Callable[[Shell, Adventure], Screen]] = {
    "quest_log": QuestLog,
    "risk_map": RiskMap,
    "album": Album,
}


class StoryStage(Stage):
    """`save` keeps the story: it is called on each return to the island, and on leaving the stage."""

    def __init__(self, shell: Shell, story: Adventure, save: Callable[[Adventure], object]) -> None:
        self.shell, self.story, self._save = shell, story, save
        self._keys, self._pace, self._news = StoryKeys(shell.seats), Pace(), NewsFeed()
        self._pace.speed = STORY_RATE / TICK_RATE
        self.player: StoryPlayer = self._keys
        self._say = Wording(story, shell.texts)
        self._fight_hud: FightHud | None = None
        self._shows: str | None = None
        self.look_afresh()

    @property
    def is_playing(self) -> bool:
        return True

    @property
    def world(self) -> World:
        return self.story.world

    @property
    def music(self) -> str | None:
        talk = self._talk
        return (
            "story_fight"
            if self._fight
            else "credits"
            if talk and talk.phase == "credits"
            else self.story.place.music
        )

    @property
    def _talk(self) -> Talk | None:
        return self.world.find(self.story.hero, Talk)

    @property
    def _fight(self) -> Fight | None:
        return self.world.find(self.story.hero, Fight)

    def look_afresh(self) -> None:
        """Cut to where the hero is."""
        self.view = PlaceView(self.story)
        self._fade_from(theme.GLASS)

    def _fade_from(self, colour: Rgba, lasts: int = FADES_IN) -> None:
        self._veil, self._veil_left, self._veil_lasts = colour, lasts, lasts

    def tick(self) -> None:
        self.shell.seats.forget_presses()
        self._veil_left = max(0, self._veil_left - 1)
        for _ in range(self._pace.ticks_due()):
            self._step()
        if fight := self._fight:
            self._fight_hud = self._fight_hud or FightHud(fight, self.story.progress)
            self._fight_hud.tick(fight, self.story.progress)
        else:
            self._fight_hud = None
            self._news.tick()
        if challenge := self.story.challenge:
            self.shell.show(stage_of(challenge[0], self.shell, self._come_back, challenge[1]))

    def _step(self) -> None:
        was_fighting = self._fight is not None
        self.story.step(self.player.next_intent())
        for arrived in self.world.events_of(Arrived):
            self.look_afresh()
            if arrived.place == MAP:
                self._save(self.story)
        self.view.follow()
        shows = self._talk.shows if self._talk else None
        if shows != self._shows or was_fighting != (self._fight is not None):
            self._shows = shows
            self._fade_from(theme.GLASS)
        if self.world.events_of(Flashed):
            self._fade_from(theme.faint(theme.WHITE, self.shell.appearance.flashing))
        for news in self.world.events_of(News):
            self._news.add(news)
            if news.kind in ("photo", "selfie"):
                self._fade_from(theme.faint(theme.WHITE, 0.8 * self.shell.appearance.flashing), CAMERA_FLASH)
        for cue in cues_of(self.story):
            self.shell.speaker.play(cue)

    def _come_back(self, outcome: Outcome) -> None:
        self.story.hand_back(outcome)
        self._keys.forget_presses()
        self.shell.show(self)
        self._fade_from(theme.GLASS)

    def close(self) -> None:
        self._save(self.story)

    # Input

    def press(self, press: Press) -> None:
        pressed = button_of(press.key)
        if pressed == "leave" and not self.world.find(self.story.hero, OpenBag):
            self.pause()
        elif pressed in CARDS and pressed:
            self.shell.sound("menu_accept")
            self.shell.open(CARDS[pressed](self.shell, self.story))
        elif pressed:
            self._keys.press(pressed)

    def point(self, x: float, y: float, act: str) -> None:
        if act == "back":
            self.pause()
        elif is_busy(self.world) and act in ("click", "up", "down"):
            self.press(Press("enter" if act == "click" else act))

    def pause(self) -> None:
        self._keys.forget_presses()
        self.shell.open(PauseMenu(self.shell, self._menu_rows, restart=lambda: None))

    def _menu_rows(self) -> list[Row]:
        texts = self.shell.texts
        may_leave = not is_busy(self.world) and self.story.place_name != MAP
        cards = [
            button(texts(f"story.card_{name}"), partial(self._open, card)) for name, card in CARDS.items()
        ]
        return [button(texts("story.action_leave"), self._leave if may_leave else None), *cards]

    def _open(self, card: Callable[[Shell, Adventure], Screen]) -> None:
        self.shell.open(card(self.shell, self.story))

    def _leave(self) -> None:
        self.shell.resume()
        self._keys.press("leave")

    # The picture

    def scene(self, aspect: float, blend: float) -> Scene:
        blend, talk = self._pace.blend(blend), self._talk
        if talk and talk.phase == "credits":
            seconds, (place, share) = self.story.tick / STORY_RATE, place_behind_the_credits(self.story, talk)
            return postcard(place, aspect, seconds, 6 + 5 * share)
        return self.view.scene(aspect, blend, self.shell.appearance)

    def draw(self, overlay: Overlay, blend: float) -> None:
        story, talk, blend = self.story, self._talk, self._pace.blend(blend)
        if self._veil_left:
            whole = Box(-2, -2, overlay.width + 4, overlay.height + 4)
            overlay.add_shape(whole, theme.faint(self._veil, self._veil_left / self._veil_lasts))
        if bag := self.world.find(story.hero, OpenBag):
            draw_bag(overlay, bag, story.progress, self._say)
            self._draw_controls(overlay)
        elif (fight := self._fight) and self._fight_hud:
            self._fight_hud.draw(
                overlay, fight, story.progress, self._say, self._draw_controls(overlay).y - 8
            )
            return
        elif talk:
            self._draw_talk(overlay, talk, blend)
        elif story.place_name != INTRO:
            hud.draw_labels(overlay, self.shell, story, self.view, self._say, blend)
            with overlay.enlarged(self.shell.settings.hud_scale / 100):
                hud.draw_status(overlay, story, self._say)
                self._draw_controls(overlay)
                self._news.draw(overlay, self._say, hud.draw_aim(overlay, story, self._say) + theme.GAP)
            return
        self._news.draw(overlay, self._say, theme.MARGIN)

    def _draw_controls(self, overlay: Overlay) -> Box:
        return draw_controls_bar(overlay, self.shell, hints_for(self.story, self.shell.texts))

    def _draw_talk(self, overlay: Overlay, talk: Talk, blend: float) -> None:
        if talk.phase == "credits":
            draw_credits(overlay, self.story, talk, self._say, blend)
        elif talk.phase == "line":
            step, replies = (
                current_step(self.world, talk),
                [self._say(each) for each in replies_to(self.world, talk)],
            )
            line, speaker = self._say(step.words), self._say.speaker(step.who)
            with overlay.enlarged(self.shell.settings.hud_scale / 100):
                draw_speech(
                    overlay,
                    overlay.height - theme.FOOT,
                    speaker,
                    line,
                    talk.typed * len(line),
                    replies,
                    talk.cursor,
                )
