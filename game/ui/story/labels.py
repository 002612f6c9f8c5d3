"""What is written over the place: what a key would do, what the companions sense, and the way on."""

import math
from collections.abc import Iterable

import numpy as np

from game.components.story.places import Explorer, Follower, RadarReading
from game.content.story.book import MAP, book
from game.content.story_controls import STORY_RATE, Button
from game.modes.adventure import Adventure
from game.players.story.click_walk import Destination
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, Box, Font, Overlay
from game.render.vectors import Array
from game.systems.story.facts import state_of
from game.systems.story.finding import DOG, ROBOT, buried_near
from game.systems.story.guidance import Lead
from game.systems.story.herding import at_rest, way_away
from game.systems.story.quests import Sign, gate_of, signs
from game.ui import theme
from game.ui.controls_bar import legend_of
from game.ui.label_space import ANYWHERE, LabelSpace, Point
from game.ui.shell import Shell
from game.ui.story import marker
from game.ui.story.marker import POINTER_TURNS_BY as POINTER_TURNS_BY
from game.ui.story.pieces import STATES
from game.ui.story.wording import Wording
from game.views.story.cast import height_of
from game.views.story.picking import destination_at
from game.views.story.place import PlaceView

ACTION = Font("Bold", 18)
TAG_HEIGHT, NAME_HEIGHT, ICON_WIDTH, PADDING = 28, 19, 20, 11
CLEAR_OF_THE_HUD, POINTER_ORBIT = (135, 85), (0.43, 0.3)  # kept for programs written against 0.1
GAP = 4  # between neighbours
GIVES_WAY_BY = 60  # how far a name or a reading may be moved; any farther, and it is left out
HERO_HEIGHT, HERO_SHAPE = 2.3, 0.55  # units; its width in the picture, as a share of its height
UNDER_A_GATE, UNDER_THE_NEAR_GATE = (0, 0, 2.3), (0, 0, 4.4)
OVER_A_THING, OVER_THE_GROUND = 0.3, 0.9  # units
OVER_A_RUNNER = 1.6  # units more, clear of the hero and of the arrow
UNDER_THE_FEET = (0, 0, 1.7)
BARS_WITHIN = (math.inf, 16, 11, 7, 4)  # metres, for each bar of the radar's signal
TRENDS = {1: ("warmer", rgba("#fb923c")), 0: ("reading", theme.BRAND[0]), -1: ("colder", rgba("#93c5fd"))}


class Labels:
    """Made for one frame. Nothing is written over the hero, or under what is `covered`."""

    def __init__(
        self,
        overlay: Overlay,
        shell: Shell,
        story: Adventure,
        view: PlaceView,
        blend: float,
        covered: Iterable[Box] = (),
    ) -> None:
        self._overlay, self._shell, self._story = overlay, shell, story
        self._say, self._view, self._cast, self._blend = Wording(story, shell.texts), view, view.cast, blend
        self._camera = view.camera(overlay.width / overlay.height, blend)
        self._covered = list(covered)
        self._space = LabelSpace(Box(0, 0, overlay.width, overlay.height).inset(GAP), self._covered, GAP)
        self._tags: dict[str, Box] = {}

    def destination_at(self, x: float, y: float) -> Destination | None:
        """Return the thing whose label or body is at a point of the picture, or else the ground there."""
        if any(box.contains(x, y) for box in self._covered):
            return None
        tagged = next((name for name, box in self._tags.items() if box.contains(x, y)), None)
        return destination_at(
            self._story, self._camera, (x / self._overlay.width, y / self._overlay.height), tagged
        )

    def draw(self) -> None:
        """Whatever is drawn first has the first claim to its spot."""
        story, near = self._story, self._story.world.single(Explorer).near
        signed = self._signed()
        for name, sign in signed.items():
            if name != near and story.place_name != MAP:
                marker.draw_sign(self._overlay, self._space, sign, self._over(name))
        self._draw_the_marker(signed)
        self._space.taken.append(self._hero_box())
        readings = story.world.query(RadarReading)
        if near:
            self._offer(near)
            self._show_the_run(near)
        elif not readings:
            self._offer_the_radar()
        for _, reading in reversed(readings):
            self._draw_reading(reading, is_latest=reading is readings[-1][1])
        for level in book().levels() if story.place_name == MAP else ():
            if level != near:
                self._name_a_gate(level, signed.get(level))
        self._show_the_scent()

    def _signed(self) -> dict[str, Sign]:
        """The people here who have an errand, and the ways into other places that have one."""
        here, things, signed = self._story.place_name, self._story.place.things, {}
        for errand, sign in signs(self._story.progress):
            if errand.place == here and things[errand.thing].person:
                signed[errand.thing] = sign
            elif errand.place != here and here in (MAP, gate_of(errand.place)):
                signed[Lead(errand.place).thing_in(here) or ""] = sign
        return {name: sign for name, sign in signed.items() if self._cast.thing_at(name) is not None}

    def _over(self, name: str) -> Point:
        at = self._cast.thing_at(name, self._blend)
        assert at is not None
        return self._point_of(at + (0, height_of(self._story.place.things[name]), 0))

    def _draw_the_marker(self, signed: dict[str, Sign]) -> None:
        if not (mark := self._view.mark(self._blend)):
            return
        tip, hero = mark.at + (0, mark.height, 0), self._cast.hero_at(self._blend) + (0, 1, 0)
        is_ahead = (tip - self._camera.eye) @ (self._camera.target - self._camera.eye) > 1
        start, end = self._point_of(hero), self._point_of(tip) if is_ahead else None
        lift = marker.SIGN * (mark.thing in signed and self._story.place_name != MAP)
        seconds = (self._story.tick + self._blend) / STORY_RATE
        if not (end and marker.draw_marker(self._overlay, self._space, (end[0], end[1] - lift), seconds)):
            x, y = self._point_of(hero + (tip - hero) / max(1.0, math.dist(tip, hero)))
            angle, most = math.atan2(x - start[0], start[1] - y), math.dist(start, end) if end else math.inf
            marker.draw_pointer(self._overlay, self._space, start, angle, most - marker.POINTER / 2)

    def _hero_box(self) -> Box:
        at = self._cast.hero_at(self._blend)
        (x, feet), (_, head) = self._point_of(at), self._point_of(at + (0, HERO_HEIGHT, 0))
        return Box.around(x, (feet + head) / 2 + 3, HERO_SHAPE * (feet - head) + 10, feet - head + 6)

    def _name_a_gate(self, level: str, sign: Sign | None) -> None:
        overlay, gate = self._overlay, self._cast.thing_at(level)
        if gate is None:
            return
        name, (icon, ink) = self._say.place(level), STATES[state_of(level, self._story.progress)]
        width = overlay.text_width(name, theme.SMALL) + ICON_WIDTH + (ICON_WIDTH + 4) * bool(sign)
        if box := self._draw_tag(gate + UNDER_A_GATE, width, TAG_HEIGHT, ink):
            x, y, self._tags[level] = box.x + PADDING + ICON_WIDTH, box.centre[1], box
            overlay.add_icon(icon, box.x + 17, y, 15, ink)
            overlay.add_text(name, x, y, theme.SMALL, theme.WHITE, align=LEFT, floating=True)
            if sign:
                overlay.add_icon(f"sign_{sign}", box.right - 17, y + 1, 22, theme.WHITE)

    def _offer(self, name: str) -> None:
        thing, at = self._story.place.things[name], self._cast.thing_at(name, self._blend)
        if at is not None:
            is_a_gate = thing.action == "enter" and self._story.place_name == MAP
            at = at + (UNDER_THE_NEAR_GATE if is_a_gate else (0, height_of(thing) + OVER_A_THING, 0))
            at = at + (0, OVER_A_RUNNER * bool(thing.maze), 0)
            label = f"story.action_{thing.label}"
            if box := self._draw_action(at, "act", label, theme.GOLD, self._say(thing.name)):
                self._tags[name] = box

    def _offer_the_radar(self) -> None:
        """Magnoboot says that something is near, but not where."""
        robot = self._cast.companion_at(ROBOT, self._blend)
        if robot is not None and buried_near(self._story.world, book().figures.finding.close_by, "radar"):
            at = self._cast.hero_at(self._blend) + UNDER_THE_FEET
            self._draw_action(at, "detect", "story.key_detect", theme.BRAND[0])

    def _draw_reading(self, reading: RadarReading, *, is_latest: bool) -> None:
        overlay, texts, (trend, ink) = (
            self._overlay,
            self._say.texts,
            TRENDS[reading.trend if is_latest else 0],
        )
        line = texts(f"puzzles.{trend if reading.thing else 'nothing'}", metres=reading.metres)
        font, bars = ACTION if is_latest else theme.SMALL, 6 * len(BARS_WITHIN) + 6
        at, width = (
            np.array([reading.x, reading.y, reading.z]) + UNDER_THE_FEET,
            overlay.text_width(line, font) + bars,
        )
        if not (
            box := self._draw_tag(at, width, TAG_HEIGHT, ink, insists=is_latest and reading.age < STORY_RATE)
        ):
            return
        for number, within in enumerate(BARS_WITHIN):
            bar = Box(box.x + PADDING + 6 * number, box.bottom - 11 - 3 * number, 4, 5 + 3 * number)
            overlay.add_shape(bar, ink if reading.thing and reading.metres <= within else theme.EDGE)
        overlay.add_text(line, box.centre[0] + bars / 2, box.centre[1], font, theme.WHITE, floating=True)

    def _show_the_scent(self) -> None:
        """An arrow beyond the dog's nose shows which way it is pulling."""
        followers = self._story.world.query(Follower)
        scent = next((each.scent for _, each in followers if each.companion == DOG), None)
        dog, goal = self._cast.companion_at(DOG, self._blend), self._cast.thing_at(scent)
        if dog is not None and goal is not None:
            self._draw_arrow(dog, goal[0] - dog[0], goal[2] - dog[2], "paw")

    def _show_the_run(self, name: str) -> None:
        if (found := at_rest(self._story.world, name)) and (at := self._cast.thing_at(name)) is not None:
            self._draw_arrow(at, *way_away(self._story.world, found[2]))

    def _draw_arrow(self, start: Array, across: float, deep: float, icon: str | None = None) -> None:
        """It lies just beyond `start`, and points the same way over the ground."""
        overlay, way = self._overlay, np.array([across, 0, deep]) / max(0.01, math.hypot(across, deep))
        (x, y), (far_x, far_y) = (self._point_of(start + (0, 0.3, 0) + way * step) for step in (1.3, 2.3))
        angle = math.atan2(far_x - x, y - far_y)
        if icon:
            overlay.add_shape(Box.around(x, y, 30, 30), theme.faint(theme.GLASS, 0.8), radius=15)
            overlay.add_icon(icon, x, y, 20, theme.WHITE)
            x, y = x + 31 * math.sin(angle), y - 31 * math.cos(angle)
        overlay.add_shape(Box.around(x, y, 30, 30), theme.faint(theme.GLASS, 0.8), radius=15)
        overlay.add_icon("arrow", x, y, 20, theme.WHITE, turn=marker.turn_of(angle))

    def _draw_action(self, at: Array, button: Button, text_key: str, ink: Rgba, name: str = "") -> Box | None:
        """It stays in the picture, however tall or far off its thing is."""
        overlay, label = self._overlay, f"[{legend_of(self._shell, button)}] {self._say.texts(text_key)}"
        width = max(overlay.text_width(label, ACTION), overlay.text_width(name, theme.SMALL))
        if box := self._draw_tag(at, width, TAG_HEIGHT + NAME_HEIGHT * bool(name), ink, insists=True):
            x = box.centre[0]
            overlay.add_text(name, x, box.y + TAG_HEIGHT / 2, theme.SMALL, theme.WHITE, floating=True)
            overlay.add_text(label, x, box.bottom - TAG_HEIGHT / 2, ACTION, ink, floating=True)
        return box

    def _draw_tag(
        self, at: Array, text_width: float, height: float, ink: Rgba, *, insists: bool = False
    ) -> Box | None:
        """It stands on that point, or as near as there is room."""
        (x, y), width = self._point_of(at), text_width + 2 * PADDING
        wanted = Box(x - width / 2, y - height, width, height)
        if box := self._space.claim(wanted, ANYWHERE if insists else GIVES_WAY_BY):
            self._overlay.add_shape(
                box, theme.faint(theme.GLASS, 0.8), radius=9, border=theme.faint(ink, 0.8)
            )
        return box

    def _point_of(self, at: Array) -> Point:
        x, y = self._camera.project(at).tolist()
        return x * self._overlay.width, y * self._overlay.height
