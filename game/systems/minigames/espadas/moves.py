"""These systems choose each fencer's action, and move the fencers."""

from game.components.minigames.espadas import Act, Diego, Fencer, Hero, WoundUp
from game.components.story_intent import Steering, StoryIntent
from game.content.minigames.espadas import figures
from game.content.story_controls import STORY_RATE, story_ticks
from game.engine.world import System, World
from game.systems.minigames.espadas.standing import fencers, progress, tempo


class ActClockSystem(System):
    """This system ages each act, and ends those whose time is up. A wind-up ends with its blow."""

    def process(self, world: World) -> None:
        for _, fencer in world.query(Fencer):
            fencer.age += 1
            if fencer.is_due and fencer.act != "wind_up":
                fencer.begin("ready")


class HeroControlSystem(System):
    """This system reads the player's keys, and buffers an attack that is pressed slightly early."""

    def process(self, world: World) -> None:
        _, fencer, hero = world.query(Fencer, Hero)[0]
        intent, rules = world.single(Steering).intent, figures().hero
        hero.wants_attack_for = max(0, hero.wants_attack_for - 1)
        if "act" in intent.pressed:
            hero.wants_attack_for = story_ticks(rules.remembers_attack)
        if fencer.act in ("ready", "block", "duck"):
            if hero.wants_attack_for:
                hero.wants_attack_for = 0
                fencer.begin("wind_up", rules.wind_up)
            elif (stance := self._stance(fencer, intent)) != fencer.act:
                fencer.begin(stance)
        fencer.walk = intent.move[0] * rules.speed * hero.speed if fencer.act == "ready" else 0.0

    def _stance(self, fencer: Fencer, intent: StoryIntent) -> Act:
        is_committed = fencer.act == "block" and fencer.age < story_ticks(figures().guard.shortest)
        if is_committed or "guard" in intent.held:
            return "block"
        return "duck" if "down" in intent.held else "ready"


class DiegoTacticsSystem(System):
    """Diego circles out of reach, closes in, and strikes a flurry of one or more blows."""

    def process(self, world: World) -> None:
        (hero, fencer), diego, rules = fencers(world), world.single(Diego), figures().diego
        gap, fencer.walk = fencer.x - hero.x, 0.0
        if fencer.act == "wind_up" and gap > rules.strikes_from:
            fencer.walk = figures().blows[diego.height].pursuit
        if fencer.act != "ready":
            return
        speed = rules.speed * tempo(world)
        if diego.rests_for:
            diego.rests_for -= 1
            fencer.walk = speed * max(-1.0, min(1.0, 2 * (gap - rules.circles_at)))
        elif gap > rules.strikes_from:
            fencer.walk = speed
        else:
            self._wind_up(world, fencer, diego)

    def _wind_up(self, world: World, fencer: Fencer, diego: Diego) -> None:
        rules, slowness = figures().diego, 1 / tempo(world)
        if diego.blows_left:
            diego.blows_left -= 1
            slowness *= rules.chained_wind_up
        else:
            diego.blows_left = int(world.chance.random() * (1 + (rules.longest_flurry - 1) * progress(world)))
        diego.height = "high" if world.chance.random() < rules.high_share else "low"
        fencer.begin("wind_up", figures().blows[diego.height].wind_up * slowness)
        world.emit(WoundUp(diego.height))


class FootworkSystem(System):
    """Neither fencer can leave the yard, pass the other or push them."""

    def process(self, world: World) -> None:
        (hero, diego), yard = fencers(world), figures().yard
        self._move(hero, -yard.half_width, diego.x - yard.closest)
        self._move(diego, hero.x + yard.closest, yard.half_width)

    def _move(self, fencer: Fencer, least: float, most: float) -> None:
        x = fencer.x + fencer.facing * (fencer.walk - fencer.slide) / STORY_RATE
        fencer.x = max(least, min(most, x))
        fencer.slide *= figures().yard.slide_kept
