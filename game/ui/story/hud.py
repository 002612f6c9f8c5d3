"""What is shown while exploring: health, reputation, the aim, and labels on what is near."""

import math

import numpy as np

from game.components.story.places import Explorer
from game.content.story.book import MAP, book
from game.modes.adventure import Adventure
from game.render.camera import Camera
from game.render.colour import Rgba, rgba
from game.render.overlay import LEFT, RIGHT, Box, Font, Overlay
from game.render.vectors import Array
from game.systems.story.facts import bonus, is_open, max_hp, rank_of
from game.systems.story.finding import ROBOT, buried_near
from game.systems.story.guidance import next_level, next_thing, task_in
from game.ui import theme
from game.ui.controls_bar import legend_of
from game.ui.shell import Shell
from game.ui.story.wording import Wording
from game.views.story.place import PlaceView

STATUS = Box(theme.MARGIN, theme.MARGIN, 236, 68)
AIM_WIDTH = 400
HEALTH = rgba("#f43f5e"), rgba("#fb923c")
TAG = Font("Bold", 18)
CLEAR_OF_THE_HUD = (135, 85)  # at the top and the bottom, where a level's name is not shown
EDGE = 0.07  # of the picture; an aim beyond this gets an arrow


def draw_status(overlay: Overlay, story: Adventure, say: Wording) -> None:
    progress, box = story.progress, STATUS
    theme.draw_panel(overlay, box)
    overlay.add_icon("heart", box.x + 24, box.y + 22, 20, HEALTH[0])
    theme.draw_gauge(overlay, Box(box.x + 42, box.y + 15, 138, 14), progress.hp / max_hp(progress), *HEALTH)
    overlay.add_text(
        f"{math.ceil(progress.hp)}", box.right - 14, box.y + 22, theme.ROW, theme.WHITE, align=RIGHT
    )
    overlay.add_icon("star", box.x + 24, box.y + 47, 20, theme.GOLD)
    overlay.add_text(
        say.rank(rank_of(progress.reputation)), box.x + 44, box.y + 48, theme.SMALL, theme.TEXT, align=LEFT
    )
    overlay.add_text(str(progress.reputation), box.right - 14, box.y + 48, theme.ROW, theme.GOLD, align=RIGHT)


def draw_aim(overlay: Overlay, story: Adventure, say: Wording) -> float:
    """Returns the bottom of its panel."""
    place, progress, texts = story.place_name, story.progress, say.texts
    if place == MAP:
        level, title = next_level(progress), texts("story.island")
        aim = texts("story.aim_go", name=say(book().atlas[level].name)) if level else texts("story.aim_roam")
    else:
        title, aim = say(book().atlas[place].name), say(task_in(place, progress)) or texts("story.aim_leave")
    lines = overlay.wrap(aim, theme.BODY, AIM_WIDTH - 32)
    width = (
        max(overlay.text_width(title, theme.SMALL), *(overlay.text_width(line, theme.BODY) for line in lines))
        + 32
    )
    box = Box(overlay.width - theme.MARGIN - width, theme.MARGIN, width, 44 + 24 * len(lines))
    theme.draw_panel(overlay, box)
    overlay.add_text(title, box.x + 16, box.y + 20, theme.SMALL, theme.GOLD, align=LEFT)
    for number, line in enumerate(lines):
        overlay.add_text(line, box.x + 16, box.y + 45 + 24 * number, theme.BODY, theme.WHITE, align=LEFT)
    return box.bottom


def draw_labels(
    overlay: Overlay, shell: Shell, story: Adventure, view: PlaceView, say: Wording, blend: float
) -> None:
    camera, near = view.camera(overlay.width / overlay.height, blend), story.world.single(Explorer).near
    progress, things = story.progress, story.place.things
    for name in book().levels() if story.place_name == MAP else ():
        if name != near and (at := view.place_of_thing(name)) is not None:
            icon = "tick" if name in progress.levels_done else "star" if is_open(name, progress) else "lock"
            ink = {"tick": theme.GOOD, "star": theme.GOLD, "lock": theme.MUTED}[icon]
            _draw_tag(overlay, camera, at + (0, 0, 2.3), say(things[name].name), ink, icon=icon)
    if near and (at := view.place_of_thing(near, blend)) is not None:
        label = f"[{legend_of(shell, 'act')}] {say.texts(f'story.action_{things[near].label}')}"
        offset = (
            (0, 0, 4.4)
            if things[near].action == "enter" and story.place_name == MAP
            else (0, view.height_of(near) + 0.3, 0)
        )
        _draw_tag(overlay, camera, at + offset, label, theme.GOLD, say(things[near].name))
    elif ROBOT in progress.companions and (
        buried := buried_near(
            story.world, book().figures.finding.nose + bonus(progress, "detection"), "radar"
        )
    ):
        label, body = f"[{legend_of(shell, 'detect')}] {say.texts('story.key_detect')}", buried[0][1]
        _draw_tag(overlay, camera, np.array([body.x, body.y + 0.9, body.z]), label, theme.BRAND[0])
    if (aim := view.place_of_thing(next_thing(story.place_name, progress), blend)) is not None:
        _draw_pointer(overlay, camera, aim)


def _draw_tag(
    overlay: Overlay, camera: Camera, at: Array, label: str, ink: Rgba, name: str = "", icon: str = ""
) -> None:
    x, y = camera.project(at)
    top, bottom = CLEAR_OF_THE_HUD if icon else (0, 0)
    if not (0 < x < 1 and top < y * overlay.height < overlay.height - bottom):
        return
    font = theme.SMALL if icon else TAG
    width = max(overlay.text_width(label, font), overlay.text_width(name, theme.SMALL)) + 22 + 20 * bool(icon)
    height = 28 + 19 * bool(name)
    box = Box(x * overlay.width - width / 2, y * overlay.height - height, width, height)
    overlay.add_shape(box, theme.faint(theme.GLASS, 0.8), radius=9, border=theme.faint(ink, 0.8))
    overlay.add_text(name, box.centre[0], box.y + 14, theme.SMALL, theme.WHITE, floating=True)
    overlay.add_text(
        label,
        box.centre[0] + 10 * bool(icon),
        box.bottom - 14,
        font,
        theme.WHITE if icon else ink,
        floating=True,
    )
    if icon:
        overlay.add_icon(icon, box.x + 17, box.centre[1], 15, ink)


def _draw_pointer(overlay: Overlay, camera: Camera, at: Array) -> None:
    """An arrow toward an aim that is out of the picture."""
    if (at @ camera.sides[:3] + camera.sides[3]).min() > 0:
        return
    across, _, deep = at - camera.target
    angle = math.atan2(across, -deep)
    x, y = (
        overlay.width * (0.5 + (0.5 - EDGE) * math.sin(angle)),
        overlay.height * (0.5 - 0.3 * math.cos(angle)),
    )
    overlay.add_shape(Box.around(x, y, 38, 38), theme.faint(theme.GLASS, 0.7), radius=19, border=theme.GOLD)
    overlay.add_icon("arrow", x, y, 22, theme.GOLD, turn=round(math.degrees(angle) / 15) * 15)
