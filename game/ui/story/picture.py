"""What the story shows: its scene, its fades, and the overlay for whatever the hero is doing."""

from game.components.story.attention import Talk
from game.components.story.events import Arrived, Flashed, News
from game.content.story.book import INTRO
from game.content.story_controls import STORY_RATE
from game.modes.adventure import Adventure
from game.players.story.click_walk import Destination
from game.render.colour import Rgba
from game.render.overlay import Box, Overlay
from game.render.scene import Scene
from game.systems.story.script import current_step, replies_to
from game.ui import theme
from game.ui.controls_bar import Hint, draw_controls_bar, draw_hints, legend_of, width_of
from game.ui.shell import Shell
from game.ui.speech import draw_speech, reply_rows
from game.ui.story import hud, puzzle_hud
from game.ui.story.bag import draw_bag
from game.ui.story.controls import hints_for
from game.ui.story.credits import draw_credits, place_behind_the_credits
from game.ui.story.fight_hud import UNDER_THE_METERS, FightHud
from game.ui.story.labels import Labels
from game.ui.story.news import NewsFeed
from game.ui.story.transcript import can_skip
from game.ui.story.wording import Wording
from game.views.story.mood import in_the_mood
from game.views.story.place import PlaceView, postcard

FADES_IN, CAMERA_FLASH = 45, 20  # the shell's ticks
CREDITS_DRIFT = (6, 5)  # seconds of a postcard's drift: where each starts, and how far it goes


class StoryPicture:
    def __init__(self, shell: Shell, story: Adventure) -> None:
        self._shell, self._news = shell, NewsFeed()
        self._choices: dict[int, Box] = {}
        """The replies, or the bag's slots, where they were last drawn."""
        self._labels: Labels | None = None
        self.show(story)
        self.fade_in()

    def show(self, story: Adventure) -> None:
        self._story, self._say, self.view = story, Wording(story, self._shell.texts), PlaceView(story)
        self._fight_hud = FightHud(story.fight, story.progress) if story.fight else None
        self._staged, self._labels = self._staging(), None

    def cut(self) -> None:
        self.show(self._story)
        self.fade_in()

    def fade_in(self, colour: Rgba = theme.GLASS, lasts: int = FADES_IN) -> None:
        self._veil, self._veil_left, self._veil_lasts = colour, lasts, lasts

    def follow(self) -> None:
        """Call after each tick of the story."""
        world, flash = self._story.world, theme.faint(theme.WHITE, self._shell.appearance.flashing)
        if world.events_of(Arrived):
            self.cut()
        self.view.follow()
        if self._staged != (staging := self._staging()):
            self._staged = staging
            self.fade_in()
        if world.events_of(Flashed):
            self.fade_in(flash)
        for news in world.events_of(News):
            self._news.add(news)
            if news.kind in ("photo", "selfie"):
                self.fade_in(theme.faint(flash, 0.8), CAMERA_FLASH)

    def tick(self) -> None:
        """Call after each tick of the shell."""
        self._veil_left = max(0, self._veil_left - 1)
        self._news.tick()
        if fight := self._story.fight:
            self._fight_hud = self._fight_hud or FightHud(fight, self._story.progress)
            self._fight_hud.tick(fight, self._story.progress)
        else:
            self._fight_hud = None

    def _staging(self) -> tuple[str | None, bool, str]:
        """When this changes, the picture cuts."""
        story = self._story
        return self.view.shows, story.fight is not None, story.talk.mood if story.talk else "day"

    def choice_at(self, x: float, y: float) -> int | None:
        if self._fight_hud:
            return self._fight_hud.choice_at(x, y)
        return next((number for number, box in self._choices.items() if box.contains(x, y)), None)

    def destination_at(self, x: float, y: float) -> Destination | None:
        return self._labels.destination_at(x, y) if self._labels else None

    def scene(self, aspect: float, blend: float) -> Scene:
        story, talk = self._story, self._story.talk
        if talk and talk.phase == "credits":
            seconds, (place, share) = story.tick / STORY_RATE, place_behind_the_credits(story, talk)
            return postcard(place, aspect, seconds, CREDITS_DRIFT[0] + CREDITS_DRIFT[1] * share)
        scene = self.view.scene(aspect, blend, self._shell.appearance)
        return in_the_mood(scene, talk.mood) if talk else scene

    def draw(self, overlay: Overlay, blend: float) -> None:
        story, self._choices, self._labels = self._story, {}, None
        if self._veil_left:
            theme.draw_veil(overlay, theme.faint(self._veil, self._veil_left / self._veil_lasts))
        if story.fight and self._fight_hud:
            bottom, key = self._draw_controls(overlay), legend_of(self._shell, "guard")
            self._fight_hud.draw(overlay, story.fight, story.progress, self._say, bottom, key, blend)
            self._news.draw(overlay, self._say, UNDER_THE_METERS)
        elif story.bag:
            self._choices = draw_bag(overlay, story.bag, story.progress, self._say)
            self._draw_controls(overlay)
            self._news.draw(overlay, self._say, theme.MARGIN)
        elif story.talk:
            if story.talk.phase == "credits":
                draw_credits(overlay, story, story.talk, self._say, blend)
            elif story.talk.phase == "line":
                self._draw_line(overlay, story.talk)
            self._news.draw(overlay, self._say, theme.MARGIN)
        elif story.place_name != INTRO:
            self._draw_hud(overlay, blend)

    def _draw_controls(self, overlay: Overlay) -> float:
        """Returns how far down a box over them may come."""
        hints = hints_for(self._story, self._shell.texts, self._shell.settings.story_keys)
        return draw_controls_bar(overlay, self._shell, hints).y - 8

    def _draw_hud(self, overlay: Overlay, blend: float) -> None:
        story, usual, first = self._story, overlay.scale, len(overlay.panels)
        with overlay.enlarged(self._shell.settings.hud_scale / 100):
            hud.draw_status(overlay, story, self._say)
            bottom, top = self._draw_controls(overlay), hud.draw_aim(overlay, story, self._say)
            top = puzzle_hud.draw(overlay, self._shell, story, top + theme.GAP, bottom)
            toasts = [box.scaled(overlay.scale / usual) for box in self._news.draw(overlay, self._say, top)]
        panels = [Box(*panel[:4]).scaled(1 / usual) for panel in overlay.panels[first:]]
        self._labels = Labels(overlay, self._shell, story, self.view, blend, panels + toasts)
        self._labels.draw()

    def _draw_line(self, overlay: Overlay, talk: Talk) -> None:
        story, say, usual = self._story, self._say, overlay.scale
        step, replies = current_step(story.world, talk), [say(r) for r in replies_to(story.world, talk)]
        line, is_a_newcomer = say(step.words), not story.progress.levels_done
        with overlay.enlarged(self._shell.settings.hud_scale / 100):
            bottom = self._draw_controls(overlay) if is_a_newcomer else overlay.height - theme.FOOT
            typed = talk.typed * len(line)
            box = draw_speech(overlay, bottom, say.speaker(step.who), line, typed, replies, talk.cursor)
            rows = reply_rows(box, len(replies))
            self._choices = {number: row.scaled(overlay.scale / usual) for number, row in enumerate(rows)}
            if not replies and can_skip(self._shell, story):
                self._offer_to_skip(overlay, box)

    def _offer_to_skip(self, overlay: Overlay, speech: Box) -> None:
        hints = [Hint(("skip",), self._shell.texts("reading.skip"))]
        width = width_of(overlay, self._shell, hints) + 24
        box = Box(speech.right - width, speech.y - 42, width, 36)
        theme.draw_panel(overlay, box)
        draw_hints(overlay, self._shell, hints, *box.centre)
