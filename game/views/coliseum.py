"""What a fight in the coliseum looks like."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from game.content.body import fighter_body
from game.content.gladiator_names import draw_names
from game.content.gladiators import FRAME_RATE
from game.content.sands import sands
from game.content.texts import Texts
from game.engine.component import Entity
from game.modes.coliseum import Coliseum
from game.render.camera import Camera
from game.render.colour import linear
from game.render.scene import Glow, Scene
from game.render.vectors import Array, unit
from game.views import coliseum_bodies
from game.views import coliseum_camera as shots
from game.views import coliseum_subjects as subjects
from game.views.abilities import AbilityView
from game.views.appearance import Appearance
from game.views.blows import Impact
from game.views.coliseum_bodies import BODY_SIZE, Bodies, Mask
from game.views.coliseum_camera import ColiseumCamera
from game.views.coliseum_subjects import CROWD as CROWD
from game.views.coliseum_subjects import IN_THE_PICTURE, LINGERS
from game.views.commentary import Commentary
from game.views.figurines import Detail
from game.views.impacts import SPRAY_TICKS, draw_spray
from game.views.level_of_detail import details_at
from game.views.mods import ModView, tints_in
from game.views.sands import ColiseumSceneryView

MOST_FEATURED = 20  # with more standing, only the one that is followed has a name, arrows and news
HOUSE_LIGHTS = 0.4  # what is left of the light around a spotlight
CHEST = 1.05  # scene units above the feet

# Their names in 0.1.
FOV, EASE, SHOT = shots.FOV, shots.EASE, shots.MELEE
LONG_AGO, FALLEN_STAY = coliseum_bodies.LONG_AGO, coliseum_bodies.FALLEN_STAY


def team_colours(appearance: Appearance | None = None) -> Sequence[str]:
    """Further teams repeat them."""
    is_colour_blind = appearance and appearance.palettes == fighter_body().colour_blind_palettes
    return sands().colour_blind_teams if is_colour_blind else sands().teams


def team_colour(team: int, appearance: Appearance | None = None) -> str:
    colours = team_colours(appearance)
    return colours[team % len(colours)]


class ColiseumView:
    """Gladiators go by their number, which is their place in `fight.gladiators`.

    `names` are in that order. By default they are drawn from the fight's seed.
    """

    def __init__(
        self,
        fight: Coliseum,
        texts: Texts | None = None,
        *,
        names: Sequence[str] = (),
        team_names: Sequence[str] = (),
    ) -> None:
        self._texts, self._team_names = texts or Texts(), team_names
        self.names = list(names) or draw_names(len(fight.gladiators), fight.seed)
        self.appearance = Appearance.usual()
        self.followed: int | None = None
        """The gladiator that the camera stays on, if any."""
        self.speed = 1.0
        """How fast the fight is being played. The faster, the less is told."""
        self.pixel_height = 2160
        """The picture's height. The lower it is, the sooner a crowd loses detail."""
        self.is_crowd = len(fight.gladiators) > CROWD
        self._scale = 1 / fight.kit.shared.duel.px_a_unit
        width, depth = (side * self._scale for side in fight.size)
        self._sands = ColiseumSceneryView(width, depth, gives_way=not self.is_crowd)
        self.watch(fight)
        starts = np.bincount(self.bodies.teams, self.bodies.at[:, 0]) / np.bincount(self.bodies.teams)
        self.left_to_right: list[int] = np.argsort(starts, kind="stable").tolist()
        """The teams, by where they stood when the view was made."""

    def watch(self, fight: Coliseum) -> None:
        """Forget what it has seen, and show its fight, or a copy, as it stands. Call it after a restore."""
        self.fight, self.bodies, self.commentary = fight, Bodies(fight), Commentary(fight)
        self.lasted = fight.tick
        """The ticks that were fought, which stop at the result."""
        self.abilities = AbilityView(fight.world, FRAME_RATE, self._scale, (), body_size=BODY_SIZE)
        self._mods = ModView(fight.world, self._texts, self.abilities, self._scale)
        self.last_to_fall: list[int] = []
        """Those whose fall ends the fight. Set it ahead of time, and the camera closes in for the blow."""
        self._excitement = 0.0
        has_lists = not self.is_crowd and len(fight.gladiators) > 2
        self._camera = ColiseumCamera(*self._subjects(), has_lists=has_lists)

    # Who is who

    @property
    def standing(self) -> Mask:
        return self.bodies.standing

    @property
    def _headcount(self) -> int:
        return int(np.count_nonzero(self.standing))

    @property
    def featured(self) -> list[int]:
        """Those standing who are named and told of."""
        if self._headcount <= MOST_FEATURED:
            return [int(number) for number in np.flatnonzero(self.standing)]
        return [] if self.followed is None or not self.standing[self.followed] else [self.followed]

    @property
    def named(self) -> list[int]:
        """The featured, and for a moment those who have fallen from among them."""
        featured, is_recent = self.featured, self.fight.tick - self.bodies.fell_at < LINGERS
        fallen = np.flatnonzero(is_recent & ~self.standing).tolist()
        return sorted(featured + [n for n in fallen if len(featured) > 1 or n == self.followed])

    def team_name(self, team: int) -> str:
        """A team of one goes by its gladiator's name."""
        if self._team_names:
            return self._team_names[team]
        if len(self.fight.teams[team]) == 1:
            return self.names[int(np.searchsorted(self.bodies.teams, team))]
        return self._texts("coliseum.team", number=team + 1)

    def colour_of(self, number: int) -> str:
        return team_colour(int(self.bodies.teams[number]), self.appearance)

    def places(self, blend: float) -> Array:
        return self.bodies.places(blend)

    def place_of(self, entity: Entity, blend: float) -> Array:
        """The feet of a gladiator or a minion."""
        if (number := self.bodies.number_of.get(entity)) is not None:
            return np.asarray(self.places(blend)[number])
        return self.abilities.place_of(entity)

    # Time

    @property
    def camera_ticks(self) -> int:
        """A clock that runs whenever the camera moves, even in a pause."""
        return self._camera.ticks

    @property
    def is_last_blow(self) -> bool:
        """Whether the camera has closed in on the blow that ends the fight."""
        ended_at = self.bodies.ended_at
        return bool(self.last_to_fall) and (ended_at is None or self.fight.tick - ended_at < LINGERS * 0.7)

    def follow(self) -> None:
        """Call after each tick."""
        bodies, tick, featured = self.bodies, self.fight.tick, self.featured
        entities = {self.fight.gladiators[number] for number in featured}
        self.lasted += bodies.ended_at is None
        bodies.follow(featured, self._camera.yaw)
        self.commentary.follow(entities, self.speed)
        if bodies.ended_at == tick:
            self.last_to_fall, self.followed = np.flatnonzero(bodies.fell_at == tick).tolist(), None
        elif self.followed is not None and tick - bodies.fell_at[self.followed] >= LINGERS:
            victor = self.commentary.felled_by.get(self.followed)
            self.followed = victor if victor is not None and self.standing[victor] else None

        self.abilities.worded = entities
        shake = self._mods.follow()
        self.abilities.follow()

        weight = max((blow.weight for blow in self.commentary.blows if blow.tick == tick), default=0.0)
        has_fallen = bool((bodies.fell_at[featured] == tick).any())
        self._camera.jolt(max(0.1 * has_fallen, 0.1 * shake, 0.07 * (weight - 0.45)) / max(1.0, self.speed))
        is_cheered = has_fallen or bodies.ended_at is not None
        self._excitement = max(self._excitement * 0.985, 0.6 * weight, float(is_cheered))
        self.move_camera()

    # The camera

    def open_wide(self) -> None:
        """Cut to the whole building. The camera then glides to the fight."""
        self._camera.cut_to(shots.OPENING)

    def move_camera(self) -> None:
        self.abilities.spotlight(None if self._spotlit is None else self.fight.gladiators[self._spotlit])
        self._camera.follow(*self._subjects())

    def camera(self, aspect: float, blend: float) -> Camera:
        return self._camera.at(aspect, blend, self.appearance.shake)

    def _subjects(self) -> subjects.Subjects:
        bodies, tick = self.bodies, self.fight.tick
        if self.is_last_blow:
            return subjects.last_blow(bodies, self.last_to_fall[0], tick)
        if bodies.ended_at is not None:
            dealers = [self.commentary.felled_by.get(victim) for victim in self.last_to_fall]
            return subjects.winners(bodies, dealers, bodies.ended_at)
        if self.followed is not None:
            return bodies.at[[self.followed]], shots.CHASE
        return subjects.action(bodies, self.commentary, tick)

    @property
    def _spotlit(self) -> int | None:
        """The one that is followed, if it has to be picked out from a crowd."""
        return self.followed if self._headcount > MOST_FEATURED else None

    # Drawing

    def scene(self, aspect: float, blend: float, flashing: float) -> Scene:
        bodies, seconds = self.bodies, (self.fight.tick + blend) / FRAME_RATE
        scene = self._sands.scene(self.camera(aspect, blend), seconds, self._excitement)
        colours = team_colours(self.appearance)
        paints = np.array([linear(colour) for colour in colours])[bodies.teams % len(colours)]
        light = np.repeat(0.22 * flashing * bodies.flashes(blend)[:, np.newaxis], 3, axis=1)
        shapes = self._mods.shapes(blend, flashing)
        for entity, tint in tints_in(shapes).items():
            if entity in bodies.number_of:
                light[bodies.number_of[entity]] += tint

        scene.outlines = not self.is_crowd or self._headcount <= CROWD
        scene.dots = not scene.outlines
        in_a_crowd = partial(details_at, camera=scene.camera, pixel_height=self.pixel_height)
        details = np.full(len(light), Detail.FINE) if scene.outlines else in_a_crowd(bodies.at)
        if (spotlit := self._spotlit) is None:
            scene.add_clearing(scene.camera.target, 2.2)
        else:
            is_near, air = bodies.distances_from(spotlit) < IN_THE_PICTURE, scene.environment
            details = np.where(is_near, Detail.FINE, in_a_crowd(bodies.at))
            key, sky = ((HOUSE_LIGHTS * np.array(each)).tolist() for each in (air.key_colour, air.sky_colour))
            scene.environment = air._replace(key_colour=key, sky_colour=sky)
        bodies.draw(scene, blend, paints, light, details, spotlit)
        self._draw_rings(scene, blend)
        self._draw_impacts(scene, blend, flashing)
        self._mods.draw(scene, shapes, {})
        self.abilities.draw(scene, blend, flashing, None, colours, None if scene.outlines else in_a_crowd)
        return scene

    def _draw_rings(self, scene: Scene, blend: float) -> None:
        """Under each body is the room that it takes. One that is followed stands in a spotlight."""
        at, radius = self.places(blend) + (0, 0.03, 0), self.bodies.room - 0.05
        for number in self.featured:
            scene.add_ring(
                at[number], radius, Glow(linear(self.colour_of(number), 0.55), 0.03, 0.14), flat=True
            )
        if self.followed is not None:
            scene.add_ring(at[self.followed], radius + 0.14, Glow((1.4, 1.4, 1.4), 0.035, 0.25), flat=True)
            scene.add_light(at[self.followed] + (0, 2.6, 0.9), linear("#fff1dc", 14.0), 3.6)

    def _draw_impacts(self, scene: Scene, blend: float, flashing: float) -> None:
        for blow in self.commentary.blows:
            age = (self.fight.tick + blend - blow.tick) * 1.5
            if age < SPRAY_TICKS and blow.kind == "contact":
                at = self.place_of(blow.victim, blend)
                way = unit(at - self.places(blend)[blow.dealer] + (1e-6, 0, 0))
                impact = Impact(
                    blow.victim, blow.weight * 0.5, way, CHEST, colour=self.colour_of(blow.dealer)
                )
                draw_spray(scene, impact, at + (0, CHEST, 0) - way * 0.3, age, flashing)
