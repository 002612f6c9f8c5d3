"""Draws what abilities have spawned, whose it is, and the shards that it breaks into."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.components import Fighter, Health, Transform
from game.components.gladiator import Gladiator, Minion
from game.components.markers import Danger
from game.content.body import MeshName, fighter_body
from game.content.figures import TICK_RATE
from game.content.poses import key_poses
from game.engine.component import Entity
from game.engine.world import World
from game.render.colour import linear
from game.render.scene import Glow, Material, Scene
from game.render.vectors import Array, placement, rotation
from game.roster import roster
from game.views.animator import Look
from game.views.appearance import Appearance
from game.views.choreography import Choreography
from game.views.fighter import PAINTS, FighterModel, Pieces, assemble, materials_of
from game.views.figurines import STAND, Detail, broadest, figurine_of, upright
from game.views.level_of_detail import UNSEEN
from game.views.pose import mirrored

SHARDS, SHARDS_FLY_FOR = 16, 0.7  # seconds
COLLAR = 0.62  # the radius of its owner's ring, under a minion that can be struck

DetailsAt = Callable[[Array], NDArray[np.integer]]


class Seen(NamedTuple):
    """A minion on the tick `tick`. `kind` is its owner's class. Only one that can be struck has a `team`."""

    at: tuple[float, float, float]
    heading: float
    kind: str
    tick: int
    team: int | None
    is_still: bool


class Drawn(NamedTuple):
    entity: Entity
    own: Minion
    seen: Seen


class MinionView:
    """`scale` is scene units to the world's, and `size` is that of the bodies, as a share of the duel's."""

    def __init__(self, world: World, tick_rate: int, scale: float, size: float = 1.0) -> None:
        self._world, self._rate, self._scale, self._size = world, tick_rate, scale, size
        self._seen: dict[Entity, Seen] = {}
        self._broken: list[Seen] = []

    def follow(self) -> None:
        """Call after each tick."""
        world = self._world
        self._broken = [each for each in self._broken if world.tick - each.tick < SHARDS_FLY_FOR * self._rate]
        before, self._seen = (
            self._seen,
            {entity: self._see(entity, own) for entity, own in world.query(Minion)},
        )
        if world.query(Fighter):  # in a crowd, shards would be clutter
            self._broken += [
                seen for entity, seen in before.items() if seen.team is not None and entity not in self._seen
            ]

    def _see(self, entity: Entity, minion: Minion) -> Seen:
        """A minion faces the way that it last went."""
        body, before = self._world.get(entity, Transform), self._seen.get(entity)
        at = x, _, z = body.x * self._scale, 0.0, body.z * self._scale
        if before:
            x, z = x - before.at[0], z - before.at[2]
            is_still = abs(x) + abs(z) <= 0.01
            heading = before.heading if is_still else math.atan2(x, z)
            return Seen(at, heading, before.kind, self._world.tick, before.team, is_still)
        owner, heading = self._world.get(minion.owner, Gladiator), math.atan2(body.facing_x, body.facing_z)
        team = owner.team if self._world.find(entity, Health) else None
        return Seen(at, heading, owner.kind, self._world.tick, team, is_still=False)

    def draw(
        self,
        scene: Scene,
        seconds: float,
        appearance: Appearance,
        team_colours: Sequence[str] = (),
        spotlit: Entity | None = None,
        details_at: DetailsAt | None = None,
    ) -> None:
        """One that can be struck wears its player's colour, or else its team's, from `team_colours` in turn.

        If one gladiator is `spotlit`, only its own clone glows. In a crowd, `details_at` chooses each one's
        `Detail` by its place.
        """
        world, alike = self._world, defaultdict[tuple[str, str, int], list[Drawn]](list)
        minions = [
            Drawn(entity, own, self._seen.get(entity) or self._see(entity, own))
            for entity, own in world.query(Minion)
        ]
        details = [Detail.FINE] * len(minions)
        if details_at and minions:
            details = details_at(np.array([each.seen.at for each in minions])).tolist()
        for each, detail in zip(minions, details, strict=True):
            if detail != UNSEEN:
                alike[each.seen.kind, each.own.shape, detail].append(each)
        shimmer = 0.45 + 0.15 * math.sin(seconds * 9)
        for (kind, shape, level), some in alike.items():
            if shape in roster()[kind].sheet.look.shapes:
                self._draw_shapes(
                    scene, some, _pieces(kind, shape, Detail(level)), seconds, appearance, team_colours
                )
                continue
            glows = [shimmer * (spotlit in (None, each.own.owner)) for each in some]
            if world.query(Fighter):
                for each, glow in zip(some, glows, strict=True):
                    _draw_double(
                        scene, each.seen, world.get(each.own.owner, Fighter), seconds, appearance, glow
                    )
            else:
                self._draw_figurines(scene, [each.seen for each in some], Detail(level), glows, team_colours)
        for seen in self._broken:
            _draw_shards(scene, seen, (seconds - seen.tick / self._rate) / SHARDS_FLY_FOR)

    def _draw_shapes(
        self,
        scene: Scene,
        alike: list[Drawn],
        shape: dict[MeshName, Pieces],
        seconds: float,
        appearance: Appearance,
        team_colours: Sequence[str],
    ) -> None:
        spots = np.array([(*seen.at, seen.heading, entity) for entity, _, seen in alike])
        spots[:, 1] = 0.06 * np.abs(np.sin(seconds * 9 + spots[:, 4]))  # each hops in its own time
        places = upright(spots[:, :3], spots[:, 3], self._size)[:, np.newaxis]
        paints_of = cache(
            partial(_paints, alike[0].seen.kind, appearance=appearance, team_colours=team_colours)
        )
        paints = np.array([paints_of(each.seen.team) for each in alike])
        for mesh, pieces in shape.items():
            scene.add_solids(
                mesh, (places @ pieces.local).reshape(-1, 4, 4), paints[:, pieces.paint].reshape(-1, 12)
            )
        for entity, own, seen in alike if self._world.query(Fighter) else ():
            owner = self._world.find(own.owner, Fighter)
            danger = self._world.find(entity, Danger) if seen.is_still else None  # not while it flies
            if owner and (danger or seen.team is not None):
                radius, colour = danger.radius if danger else COLLAR, appearance.palettes[owner.side].body
                _draw_claim(scene, np.array(seen.at), radius, owner.side, colour)

    def _draw_figurines(
        self, scene: Scene, alike: list[Seen], detail: Detail, glows: list[float], team_colours: Sequence[str]
    ) -> None:
        """Glowing copies of gladiators of one class."""
        kind, spots = alike[0].kind, np.array([(*seen.at, seen.heading) for seen in alike])
        own = roster()[kind].sheet.look.body
        paints = np.array([linear(_team_colour(seen.team, team_colours) or own) for seen in alike])
        figurine = figurine_of(kind, detail=detail) if detail == Detail.DISTANT else figurine_of(kind)
        places, light = upright(spots[:, :3], spots[:, 3], self._size), paints * np.c_[glows]
        figurine.draw(scene, places, np.full(len(alike), STAND), light, paints)


def _team_colour(team: int | None, team_colours: Sequence[str]) -> str | None:
    return team_colours[team % len(team_colours)] if team_colours and team is not None else None


def _paints(kind: str, team: int | None, appearance: Appearance, team_colours: Sequence[str]) -> Array:
    if team is None:
        return figurine_of(kind).materials
    if colour := _team_colour(team, team_colours):
        paints = figurine_of(kind).materials.copy()
        paints[PAINTS.index("body"), :3] = linear(colour)
        return paints
    palette, own = appearance.palettes[team % 2], roster()[kind].sheet.look.body
    return materials_of(msgspec.structs.replace(palette, body=own, accent=palette.body), 1.0, 0.0)


def _draw_double(
    scene: Scene, seen: Seen, owner: Fighter, seconds: float, appearance: Appearance, shimmer: float
) -> None:
    """A glowing copy of a duel's fighter."""
    look = roster()[seen.kind].sheet.look
    pose = _choreography().standing(round(seconds * TICK_RATE), 0.0, np.zeros(3))
    standing = Look(np.array(seen.at), seen.heading, mirrored(pose) if seen.heading < 0 else pose, 0.0, 0.0)
    tint = np.array(linear(look.body, shimmer * 0.35))
    _model(seen.kind, owner.side).draw(scene, standing, appearance, seconds, tint)


def _draw_claim(scene: Scene, at: Array, radius: float, side: int, colour: str) -> None:
    """A ring in its owner's colour, set with Player 1's squares or Player 2's triangles."""
    glow, centre, corners = Glow(linear(colour, 1.3), 0.02, 0.14), at + (0.0, 0.05, 0.0), (4, 3)[side]
    scene.add_ring(centre, radius, glow, flat=True)
    for turn in (0.0, math.pi) if radius > COLLAR else (0.0,):
        mark = centre + rotation(turn) @ (0.0, 0.0, radius + 0.24)
        points = [
            mark + rotation(math.tau * (n + 0.5) / corners) @ (0.0, 0.0, 0.2) for n in range(corners + 1)
        ]
        for start, end in itertools.pairwise(points):
            scene.add_beam(start, end, glow._replace(halo=0.06), nearer=0.1)


def _draw_shards(scene: Scene, seen: Seen, life: float) -> None:
    colour, size = roster()[seen.kind].sheet.look.body, max(0.01, 0.34 * (1 - life**3))
    material = Material(linear(colour), 0.8, linear(colour, 0.8))
    for n in range(SHARDS):
        start = 0.4 + 1.3 * (n * 7 % SHARDS) / SHARDS
        height = max(0.08, start + 3.2 * life - 5.5 * life * life)
        at = seen.at + rotation(n * 2.4) @ (
            0.25 + math.sqrt(max(0.0, life)) * (0.8 + n % 3 * 0.5),
            height,
            0.0,
        )
        turn = rotation(n + 7 * life, 2 * n + 9 * life)
        scene.add_solid("pyramid", placement(at, (size * 0.6, size, size * 0.25), turn), material)


@cache
def _pieces(kind: str, shape: str, detail: Detail) -> dict[MeshName, Pieces]:
    parts = roster()[kind].sheet.look.shapes[shape]
    return assemble(broadest(parts) if detail == Detail.DISTANT else parts)


@cache
def _model(kind: str, side: int) -> FighterModel:
    return FighterModel(fighter_body(), side, roster()[kind].sheet.look)


@cache
def _choreography() -> Choreography:
    return Choreography(key_poses(), fighter_body().bones)
