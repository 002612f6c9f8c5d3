"""Draws what abilities have spawned."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from game.components import Fighter, Health, Transform
from game.components.gladiator import Gladiator, Minion
from game.components.markers import Danger
from game.content.body import MeshName
from game.engine.component import Entity
from game.engine.world import World
from game.render.colour import linear
from game.render.scene import Scene
from game.render.vectors import Array
from game.roster import roster
from game.views.appearance import Appearance
from game.views.duel_minions import COLLAR, draw_claim, draw_double, draw_shards
from game.views.fighter import PAINTS, Pieces, assemble, materials_of
from game.views.figurines import STAND, Detail, broadest, figurine_of, upright
from game.views.level_of_detail import UNSEEN

SHARDS_FLY_FOR = 0.7  # seconds

DetailsAt = Callable[[Array], NDArray[np.integer]]


class Seen(NamedTuple):
    """A minion on one tick. `kind` is its owner's class. Only one that can be struck has a `team`."""

    entity: Entity
    minion: Minion
    kind: str
    team: int | None
    at: tuple[float, float, float]
    heading: float
    is_still: bool = False


class MinionView:
    """`scale` is scene units to the world's, and `size` is that of the bodies, as a share of the duel's."""

    def __init__(self, world: World, tick_rate: int, scale: float, size: float = 1.0) -> None:
        self._world, self._rate, self._scale, self._size = world, tick_rate, scale, size
        self._seen: dict[Entity, Seen] = {}
        self._seen_at = world.tick
        self._broken: list[tuple[int, Seen]] = []

    def follow(self) -> None:
        """Call after each tick."""
        world, before = self._world, self._seen
        self._seen = {entity: self._see(entity, minion) for entity, minion in world.query(Minion)}
        self._broken = [each for each in self._broken if world.tick - each[0] < SHARDS_FLY_FOR * self._rate]
        if world.query(Fighter):  # in a crowd, shards would be clutter
            gone = (seen for seen in before.values() if seen.entity not in self._seen)
            self._broken += [(self._seen_at, seen) for seen in gone if seen.team is not None]
        self._seen_at = world.tick

    def _see(self, entity: Entity, minion: Minion) -> Seen:
        """A minion faces the way that it last went."""
        world, body = self._world, self._world.get(entity, Transform)
        at = body.x * self._scale, 0.0, body.z * self._scale
        if before := self._seen.get(entity):
            x, z = at[0] - before.at[0], at[2] - before.at[2]
            is_still = abs(x) + abs(z) <= 0.01
            heading = before.heading if is_still else math.atan2(x, z)
            return Seen(entity, minion, before.kind, before.team, at, heading, is_still)
        owner = world.get(minion.owner, Gladiator)
        team = owner.team if world.find(entity, Health) else None
        return Seen(entity, minion, owner.kind, team, at, math.atan2(body.facing_x, body.facing_z))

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
        world, shimmer = self._world, 0.45 + 0.15 * math.sin(seconds * 9)
        for (kind, shape, level), alike in self._groups(details_at).items():
            is_clone = shape not in roster()[kind].sheet.look.shapes
            if not is_clone:
                teams = {seen.team for seen in alike}
                paints = {team: _paints(kind, team, appearance, team_colours) for team in teams}
                self._draw_shapes(scene, alike, _pieces(kind, shape, Detail(level)), paints, seconds)
            elif not world.query(Fighter):
                glows = [shimmer * (spotlit in (None, seen.minion.owner)) for seen in alike]
                self._draw_clones(scene, alike, Detail(level), glows, team_colours)
            for seen in alike if world.query(Fighter) else ():
                side = world.get(seen.minion.owner, Fighter).side
                danger = world.find(seen.entity, Danger) if seen.is_still else None  # not while it flies
                if is_clone:
                    draw_double(scene, kind, side, seen.at, seen.heading, seconds, appearance, shimmer)
                elif danger or seen.team is not None:
                    radius = danger.radius if danger else COLLAR
                    draw_claim(scene, seen.at, radius, side, appearance.palettes[side].body)
        for tick, seen in self._broken:
            draw_shards(scene, seen.kind, seen.at, (seconds - tick / self._rate) / SHARDS_FLY_FOR)

    def _groups(self, details_at: DetailsAt | None) -> dict[tuple[str, str, int], list[Seen]]:
        """Those in the picture, by class, shape and detail."""
        rows = self._world.query(Minion)
        minions = [self._seen.get(entity) or self._see(entity, minion) for entity, minion in rows]
        details = [Detail.FINE] * len(minions)
        if details_at and minions:
            details = details_at(np.array([seen.at for seen in minions])).tolist()
        groups: dict[tuple[str, str, int], list[Seen]] = defaultdict(list)
        for (_, minion), seen, detail in zip(rows, minions, details, strict=True):
            if detail != UNSEEN:
                groups[seen.kind, minion.shape, detail].append(seen)
        return groups

    def _draw_shapes(
        self,
        scene: Scene,
        alike: list[Seen],
        shape: dict[MeshName, Pieces],
        paints: dict[int | None, Array],
        seconds: float,
    ) -> None:
        spots = np.array([(*seen.at, seen.heading, seen.entity) for seen in alike])
        spots[:, 1] = 0.06 * np.abs(np.sin(seconds * 9 + spots[:, 4]))  # each hops in its own time
        places = upright(spots[:, :3], spots[:, 3], self._size)[:, np.newaxis]
        worn = np.array([paints[seen.team] for seen in alike])
        for mesh, (_, local, paint) in shape.items():
            scene.add_solids(mesh, (places @ local).reshape(-1, 4, 4), worn[:, paint].reshape(-1, 12))

    def _draw_clones(
        self, scene: Scene, alike: list[Seen], detail: Detail, glows: list[float], team_colours: Sequence[str]
    ) -> None:
        """Glowing copies of gladiators of one class. A clone is never coarse, as there are few."""
        kind, spots = alike[0].kind, np.array([(*seen.at, seen.heading) for seen in alike])
        own = roster()[kind].sheet.look.body
        paints = np.array([linear(_team_colour(seen.team, team_colours) or own) for seen in alike])
        figurine = figurine_of(kind, detail=detail) if detail > Detail.COARSE else figurine_of(kind)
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


@cache
def _pieces(kind: str, shape: str, detail: Detail) -> dict[MeshName, Pieces]:
    parts = roster()[kind].sheet.look.shapes[shape]
    return assemble(broadest(parts) if detail == Detail.DISTANT else parts)
