"""What a duel looks like."""

import numpy as np

from game.components import Burst, Hit, Knockout, Transform
from game.components.versus import LinedUp
from game.content.arena import arena
from game.content.body import fighter_body
from game.content.effects import effects
from game.content.figures import TICK_RATE
from game.content.poses import key_poses
from game.modes.duel import Duel
from game.render.camera import Camera
from game.render.scene import Scene
from game.render.vectors import Array
from game.roster import roster
from game.views.abilities import AbilityView
from game.views.animator import Animator
from game.views.appearance import Appearance
from game.views.arena import ArenaView
from game.views.choreography import Choreography
from game.views.director import Director, Framing
from game.views.fighter import FighterModel
from game.views.impacts import draw_burst, draw_swing, draw_wake

SHAKE_A_HP, KNOCKOUT_SHAKE = 0.0032, 0.16


class DuelView:
    def __init__(self, duel: Duel, framing: Framing) -> None:
        body = fighter_body()
        self._arena = ArenaView(arena(), duel.figures.arena.radius)
        self._choreography = Choreography(key_poses(), body.bones)
        looks = [roster()[name].sheet.look for name in duel.classes] if duel.classes else [None, None]
        self.models = [FighterModel(body, side, look) for side, look in enumerate(looks)]
        self._tick = 0
        self.watch(duel)
        self._director = Director(self._places(), framing)

    def watch(self, duel: Duel) -> None:
        """Turn to a new match. The camera glides to it; nothing else of the last one is kept."""
        self._duel = duel
        self.abilities = AbilityView(
            duel.world, TICK_RATE, scale=1.0, numbers_for=("ranged", "lingering", "reflected")
        )
        self.animators = [
            Animator(duel.world, entity, duel.figures, self._choreography) for entity in duel.fighters
        ]

    def wait(self, framing: Framing) -> None:
        """Let a tick pass in which the duel stood still."""
        self._tick += 1
        for animator in self.animators:
            animator.follow(self._duel.world, self._tick)
        self._director.follow(self._places(), framing)

    def follow(self, framing: Framing) -> None:
        """Call once after each tick of the duel."""
        world = self._duel.world
        if world.events_of(LinedUp):
            self.watch(self._duel)
        self.wait(framing)
        self.abilities.follow()
        for hit in world.events_of(Hit):
            self._director.shake(hit.damage * SHAKE_A_HP)
        if world.events_of(Knockout):
            self._director.shake(KNOCKOUT_SHAKE)

    def camera(self, aspect: float, blend: float, shake: float) -> Camera:
        return self._director.camera(
            [animator.look(blend).at for animator in self.animators], aspect, blend, shake
        )

    def scene(self, aspect: float, blend: float, appearance: Appearance | None = None) -> Scene:
        """The picture `blend` of the way from the tick before the last to the last."""
        appearance = appearance or Appearance.usual()
        seconds = (self._tick + blend) / TICK_RATE
        looks = [animator.look(blend) for animator in self.animators]
        scene = self._arena.scene(self.camera(aspect, blend, appearance.shake), seconds)
        for side, (animator, look) in enumerate(zip(self.animators, looks, strict=True)):
            self.models[side].draw(scene, look, appearance, seconds)
            if look.wake > 0.02:
                draw_wake(scene, look, animator.dashed_from, appearance.palettes[side].accent)
            if animator.swing:
                colour = effects().moves[animator.swing.name].colour
                draw_swing(scene, animator.swing, colour, animator.trail, look)
        for _, burst in self._duel.world.query(Burst):
            draw_burst(scene, burst, blend, appearance.flashing)
        self.abilities.draw(scene, blend, appearance.flashing)
        return scene

    def _places(self) -> list[Array]:
        bodies = (self._duel.world.get(entity, Transform) for entity in self._duel.fighters)
        return [np.array([body.x, 0.0, body.z]) for body in bodies]
