"""What a duel looks like."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

import numpy as np

from game.components import Burst
from game.components.gladiator import Gladiator
from game.components.versus import LinedUp
from game.content.body import fighter_body
from game.content.figures import TICK_RATE, ticks
from game.content.poses import KeyPose, key_poses
from game.content.shapes import Body, Ghost, Unseen
from game.content.weight import weight_style
from game.engine.component import Entity
from game.engine.errors import nearest
from game.modding.parts import ArenaPart
from game.modding.registry import find
from game.modes.duel import Duel
from game.render.camera import Camera
from game.render.scene import Scene
from game.render.vectors import Array
from game.roster import roster
from game.views.abilities import AbilityView
from game.views.animator import Animator, Look
from game.views.appearance import Appearance
from game.views.arena import ArenaView
from game.views.blows import impacts_in
from game.views.choreography import NAMED_POSES, Choreography, Swing
from game.views.director import Director, Framing
from game.views.fighter import FighterModel
from game.views.impacts import draw_swing, draw_trails, draw_wake
from game.views.mods import ModView, tints_in
from game.views.playhead import Playhead
from game.views.sparks import SparkView

if TYPE_CHECKING:
    from game.views.set_arena import SetArenaView

SHAKE_A_HP, KNOCKOUT_SHAKE = 0.0012, 0.16
LANDING_KICK = 0.2
KEPT_ARENAS = 8  # so that a menu can go from one to the next with no wait
EXCITEMENT_FADE = 0.99  # each tick


class DuelView:
    def __init__(self, duel: Duel, framing: Framing) -> None:
        self._choreography = Choreography(key_poses(), fighter_body().bones)
        self._tick = 0
        self._seconds = 0.0
        self._excitement = 0.0
        self._setting: object = None
        self.watch(duel)
        self._director = Director(self._places(), framing)

    def watch(self, duel: Duel) -> None:
        """Turn to a new match. The camera glides to it; nothing else of the last one is kept."""
        self._duel = duel
        self._build_setting()
        self.abilities = AbilityView(
            duel.world, TICK_RATE, scale=1.0, numbers_for=("ranged", "lingering", "reflected")
        )
        self._mods = ModView(duel.world, duel.texts, self.abilities)
        self.playhead, self._sparks = Playhead(), SparkView(duel.world)
        self.animators = [
            Animator(duel.world, entity, duel.figures, self._choreography, self.playhead)
            for entity in duel.fighters
        ]

    def hide_mods(self) -> None:
        """Call no look or pose of a mod until the next `watch`."""
        self._mods.hooks.muted = True

    def _build_setting(self) -> None:
        """The arena and the bodies are slow to build, so they are kept while they stay the same."""
        duel = self._duel
        place, radius = find(ArenaPart, duel.arena), duel.figures.arena.radius
        gladiators = (duel.world.find(entity, Gladiator) for entity in duel.fighters)
        looks = [roster()[own.kind].sheet.look if own else None for own in gladiators]
        if self._setting != (setting := (place, radius, looks, fighter_body())):
            self._setting = setting
            self._arena = arena_view(place, radius)
            self.models = [FighterModel(fighter_body(), side, look) for side, look in enumerate(looks)]

    def wait(self, framing: Framing) -> None:
        """Let a tick pass in which the duel stood still."""
        self._mods.hooks.follow()
        self._animate(framing)

    def ease_correction(self) -> None:
        """Call when a rollback has put the duel right, before its next tick. Nothing is thrown away."""
        for animator in self.animators:
            animator.ease_correction(self._duel.world)

    def follow(self, framing: Framing) -> None:
        """Call once after each tick of the duel."""
        world = self._duel.world
        if world.events_of(LinedUp):
            self.watch(self._duel)
        self.playhead.follow(world)
        self._animate(framing)
        if shake := self._mods.follow():
            self._director.shake(shake * KNOCKOUT_SHAKE)
        self.abilities.follow()
        self._show_blows()

    def _show_blows(self) -> None:
        style = weight_style()
        for impact in impacts_in(self._duel.world):
            self._director.kick(impact.way * impact.weight * style.blow.kick)
            self._director.shake(impact.weight**2 * style.blow.heaviest * SHAKE_A_HP)
            self._sparks.add_spray(impact)
            self._excitement = min(1.0, self._excitement + impact.weight)
        if self.playhead.since_knockout == 0:
            self._director.shake(KNOCKOUT_SHAKE)
        for x, _, z in self.landings():
            dust = style.knockout.dust
            self._director.kick(np.array([0.0, -LANDING_KICK, 0.0]))
            self._sparks.add_burst(
                Burst(
                    (x, 0.0, z),
                    (0.0, 1.0, 0.0),
                    dust.colour or "#ffffff",
                    dust.rings,
                    dust.sparks,
                    dust.size,
                    ticks(dust.lasts),
                )
            )

    def landings(self) -> list[Array]:
        """Where a knocked-out fighter was seen to hit the floor on the latest tick."""
        return [animator.place(1.0) for animator in self.animators if animator.has_just_landed]

    def _animate(self, framing: Framing) -> None:
        self._tick += 1
        self._excitement = 1.0 if self._duel.result else self._excitement * EXCITEMENT_FADE
        self._seconds += self.playhead.speed / TICK_RATE
        self._sparks.follow(self.playhead.speed)
        held: dict[Entity, str | KeyPose] = {}
        for hook, entity, pose in self._mods.hooks.for_components("pose", str | KeyPose):
            if isinstance(pose, str) and pose not in NAMED_POSES:
                raise hook.error(f"there is no pose {pose!r}. {nearest(pose, NAMED_POSES)}")
            held.setdefault(entity, pose)
        for entity, animator in zip(self._duel.fighters, self.animators, strict=True):
            animator.follow(self._duel.world, self._tick, held.get(entity))
        self._director.follow(self._places(), framing)

    def camera(self, aspect: float, blend: float, shake: float) -> Camera:
        return self._director.camera(
            [animator.place(blend) for animator in self.animators], aspect, blend, shake
        )

    def scene(
        self, aspect: float, blend: float, appearance: Appearance | None = None, *, hidden: int | None = None
    ) -> Scene:
        """The picture `blend` of the way from the tick before the last to the last, less side `hidden`."""
        appearance = appearance or Appearance.usual()
        seconds = self._seconds + blend * self.playhead.speed / TICK_RATE
        looks = [animator.look(blend) for animator in self.animators]
        places = [look.at for look in looks]
        camera = self._director.camera(places, aspect, blend, appearance.shake)
        if isinstance(self._arena, ArenaView):
            scene = self._arena.scene(camera, seconds)
        else:
            scene = self._arena.scene(camera, seconds, places, self._excitement)
        shapes, skeletons = self._mods.shapes(blend, appearance.flashing), {}
        tints = tints_in(shapes)
        for side, entity in enumerate(self._duel.fighters):
            own = [shape for owner, shape in shapes if owner == entity]
            bodies = (shape for shape in own if isinstance(shape, Body))
            animator, look = self.animators[side], looks[side]
            look = look._replace(at=look.at + look.shiver * appearance.shake, body=next(bodies, None))
            skeletons[entity] = partial(self.models[side].bone, look)
            for ghost in (shape for shape in own if isinstance(shape, Ghost)):
                self.models[side].draw_ghost(scene, animator.earlier(blend, ghost.ago), ghost, look.at)
            if Unseen() in own or side == hidden:
                self.models[side].draw_unseen(scene, look, appearance)
                continue
            self.models[side].draw(scene, look, appearance, seconds, tints.get(entity))
            if look.wake > 0.02:
                draw_wake(scene, look, animator.dashed_from, appearance.palettes[side].accent)
            if look.swing:
                _draw_attack(scene, look, look.swing, animator.paths(blend), appearance.flashing)
            elif look.at[1] > 0:  # thrown by a knockout
                draw_trails(
                    scene, animator.paths(blend), appearance.palettes[side].accent, appearance.flashing
                )
        self._sparks.draw(scene, blend, appearance.flashing)
        self._mods.draw(scene, shapes, skeletons)
        self.abilities.draw(scene, blend, appearance.flashing, appearance)
        return scene

    def _places(self) -> list[Array]:
        return [animator.place(1.0) for animator in self.animators]


@lru_cache(maxsize=KEPT_ARENAS)
def arena_view(place: ArenaPart, radius: float) -> "ArenaView | SetArenaView":
    """Raises DataError."""
    if (written := place.set()) is None:
        return ArenaView(place.look, radius, place.scenery)
    from game.views.set_arena import SetArenaView  # here, so that the launch does not wait for it

    return SetArenaView(written, place.mod.assets.props, radius, place.sheet.edge, place.scenery)


def _draw_attack(scene: Scene, look: Look, swing: Swing, paths: Array, flashing: float) -> None:
    draw_trails(scene, paths, look.swing_colour, flashing)
    if swing.age < ticks(swing.move.active_until):
        draw_swing(scene, swing, look.swing_colour, [paths[look.limb, 0]], look)
