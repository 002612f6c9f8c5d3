"""What is written over the place itself: what a key would do, the gates' names, and the way to the aim."""

import math

import numpy as np

from game.components.story.places import Explorer
from game.content.story.book import MAP, book
from game.content.story_controls import Button
from game.modes.adventure import Adventure
from game.render.colour import Rgba
from game.render.overlay import Box, Font, Overlay
from game.render.vectors import Array
from game.systems.story.facts import bonus, state_of
from game.systems.story.finding import ROBOT, buried_near
from game.systems.story.guidance import next_thing
from game.ui import theme
from game.ui.controls_bar import legend_of
from game.ui.shell import Shell
from game.ui.story.pieces import STATES
from game.ui.story.wording import Wording
from game.views.story.cast import height_of
from game.views.story.place import PlaceView

ACTION = Font("Bold", 18)
TAG_HEIGHT, NAME_HEIGHT, ICON_WIDTH, PADDING = 28, 19, 20, 11
CLEAR_OF_THE_HUD = (135, 85)  # at the top and the bottom, where a level's name is not shown
UNDER_A_GATE, UNDER_THE_NEAR_GATE = (0, 0, 2.3), (0, 0, 4.4)
OVER_A_THING, OVER_THE_GROUND = 0.3, 0.9  # units
POINTER_ORBIT = (0.43, 0.3)  # from the picture's middle, as shares of its width and height
POINTER_TURNS_BY = 15  # degrees, since each turn of an icon is drawn anew


class Labels:
    """Made for one frame."""

    def __init__(
        self, overlay: Overlay, shell: Shell, story: Adventure, view: PlaceView, blend: float
    ) -> None:
        self._overlay, self._shell, self._story, self._say = (
            overlay,
            shell,
            story,
            Wording(story, shell.texts),
        )
        self._cast, self._blend = view.cast, blend
        self._camera = view.camera(overlay.width / overlay.height, blend)

    def draw(self) -> None:
        story, near = self._story, self._story.world.single(Explorer).near
        for level in book().levels() if story.place_name == MAP else ():
            if level != near:
                self._name_a_gate(level)
        if near:
            self._offer(near)
        elif ROBOT in story.progress.companions:
            self._offer_the_radar()
        if (
            aim := self._cast.thing_at(next_thing(story.place_name, story.progress), self._blend)
        ) is not None:
            self._point_to(aim)

    def _name_a_gate(self, level: str) -> None:
        overlay, (top, bottom), gate = self._overlay, CLEAR_OF_THE_HUD, self._cast.thing_at(level)
        if gate is None:
            return
        x, y = self._point_of(gate + UNDER_A_GATE)
        if not (0 < x < overlay.width and top < y < overlay.height - bottom):
            return
        name, (icon, ink) = self._say(book().atlas[level].name), STATES[state_of(level, self._story.progress)]
        box = self._draw_tag(x, y, overlay.text_width(name, theme.SMALL) + ICON_WIDTH, TAG_HEIGHT, ink)
        overlay.add_icon(icon, box.x + 17, box.centre[1], 15, ink)
        overlay.add_text(
            name, box.centre[0] + ICON_WIDTH / 2, box.centre[1], theme.SMALL, theme.WHITE, floating=True
        )

    def _offer(self, name: str) -> None:
        thing, at = self._story.place.things[name], self._cast.thing_at(name, self._blend)
        if at is not None:
            is_a_gate = thing.action == "enter" and self._story.place_name == MAP
            at = at + (UNDER_THE_NEAR_GATE if is_a_gate else (0, height_of(thing) + OVER_A_THING, 0))
            self._draw_action(at, "act", f"story.action_{thing.label}", theme.GOLD, self._say(thing.name))

    def _offer_the_radar(self) -> None:
        reach = book().figures.finding.nose + bonus(self._story.progress, "detection")
        for _, body in buried_near(self._story.world, reach, "radar")[:1]:
            at = np.array([body.x, body.y + OVER_THE_GROUND, body.z])
            self._draw_action(at, "detect", "story.key_detect", theme.BRAND[0])

    def _draw_action(self, at: Array, button: Button, text_key: str, ink: Rgba, name: str = "") -> None:
        """It stays in the picture, under the HUD, however tall or far off its thing is."""
        overlay, label = self._overlay, f"[{legend_of(self._shell, button)}] {self._say.texts(text_key)}"
        width = max(overlay.text_width(label, ACTION), overlay.text_width(name, theme.SMALL))
        (x, y), (top, bottom), height = (
            self._point_of(at),
            CLEAR_OF_THE_HUD,
            TAG_HEIGHT + NAME_HEIGHT * bool(name),
        )
        box = self._draw_tag(x, max(top + height, min(y, overlay.height - bottom)), width, height, ink)
        overlay.add_text(name, box.centre[0], box.y + TAG_HEIGHT / 2, theme.SMALL, theme.WHITE, floating=True)
        overlay.add_text(label, box.centre[0], box.bottom - TAG_HEIGHT / 2, ACTION, ink, floating=True)

    def _draw_tag(self, x: float, bottom: float, text_width: float, height: float, ink: Rgba) -> Box:
        overlay, width = self._overlay, text_width + 2 * PADDING
        box = Box(max(0, min(x - width / 2, overlay.width - width)), bottom - height, width, height)
        overlay.add_shape(box, theme.faint(theme.GLASS, 0.8), radius=9, border=theme.faint(ink, 0.8))
        return box

    def _point_to(self, at: Array) -> None:
        """An arrow toward an aim that is out of the picture."""
        overlay, camera = self._overlay, self._camera
        if (at @ camera.sides[:3] + camera.sides[3]).min() > 0:
            return
        across, _, deep = at - camera.target
        angle = math.atan2(across, -deep)
        x = overlay.width * (0.5 + POINTER_ORBIT[0] * math.sin(angle))
        y = overlay.height * (0.5 - POINTER_ORBIT[1] * math.cos(angle))
        turn = round(math.degrees(angle) / POINTER_TURNS_BY) * POINTER_TURNS_BY
        overlay.add_shape(
            Box.around(x, y, 38, 38), theme.faint(theme.GLASS, 0.7), radius=19, border=theme.GOLD
        )
        overlay.add_icon("arrow", x, y, 22, theme.GOLD, turn=turn)

    def _point_of(self, at: Array) -> tuple[float, float]:
        x, y = self._camera.project(at)
        return x * self._overlay.width, y * self._overlay.height
