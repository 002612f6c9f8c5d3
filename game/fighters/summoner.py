"""Summoner: its hits may call a pet that fights beside it."""

from game.abilities import Ability, Actor, Blow, Duelist, FighterClass, Skill
from game.abilities.ground import length, unit
from game.engine.component import Component, Entity
from game.engine.data import Amount, Count, Positive, Record, Share
from game.engine.world import World
from game.systems.actions import deal_damage

PET_RADIUS, BITE_REACH = 5, 2  # px


class Pack(Component):
    pets: list[Entity] = []


class Pet(Component):
    resting: float = 0.0


class Figures(Record, frozen=True):
    chance: Share
    chance_a_level: Share
    most: Count
    pet_damage: Amount
    pet_hp: Positive
    pet_speed: Amount
    pet_lives: Positive
    bites_every: Positive
    xp: Amount


class Summoner(Ability[Pack, Figures]):
    def tick(self, me: Actor, state: Pack) -> None:
        state.pets = [pet for pet in state.pets if me.world.exists(pet)]
        me.show(len(state.pets) / max(1, self.figures.most), active=bool(state.pets))

    def dealt(self, me: Actor, state: Pack, blow: Blow) -> None:
        figures = self.figures
        has_room = blow.kind == "contact" and len(state.pets) < figures.most
        if has_room and me.chance(figures.chance + figures.chance_a_level * me.level_ups):
            pet = me.spawn("pet", figures.pet_lives, Pet(), hp=figures.pet_hp, radius=PET_RADIUS)
            me.put(pet, me.place + me.to_target * (1j, -1j)[len(state.pets) % 2] * 3 * PET_RADIUS)
            state.pets.append(pet)
            me.gain_xp(figures.xp)
            me.flourish(me.place_of(pet))

    def tend(self, world: World) -> None:
        for me, entity, pet in self.minions(world, Pet):
            place, pet.resting = me.place_of(entity), me.count_down(pet.resting)
            prey = me.enemies_within(PET_RADIUS + BITE_REACH, place, touching=True)
            if prey and not pet.resting:
                me.strike(prey[0], me.damage * self.figures.pet_damage)
                pet.resting = self.figures.bites_every
            elif not prey and me.target and world.exists(me.target):
                me.put(
                    entity, place + unit(me.place_of(me.target) - place) * self.figures.pet_speed * me.frames
                )


class Whistle(Component):
    """It remembers nothing."""


class Hound(Component):
    """`resting` is the seconds until it may bite."""

    resting: float


class CallFigures(Record, frozen=True):
    most: Count
    hp: Positive
    hp_a_level: Amount
    lives: Positive
    speed: Amount
    reach: Positive
    damage: Amount
    bites_every: Positive
    xp: Amount


class Call(Skill[Whistle, CallFigures]):
    """A pet that fights beside it. One too many replaces the oldest."""

    def tick(self, me: Duelist, state: Whistle) -> None:
        me.show(1.0, active=len(me.owned(Hound)) >= self.figures.most)

    def release(self, me: Duelist, state: Whistle) -> None:
        figures, pets = self.figures, me.owned(Hound)
        if pets and len(pets) >= figures.most:
            me.world.despawn(pets[0])
        hp = (figures.hp + figures.hp_a_level * me.level_ups) * me.power
        pet = me.spawn("pet", figures.lives, Hound(figures.bites_every), hp=hp)
        me.put(pet, me.place + me.side * figures.reach * (-1 if len(pets) % 2 else 1))
        me.gain_xp(figures.xp)
        me.cue("call", me.place_of(pet))

    def tend(self, world: World) -> None:
        figures = self.figures
        for me, entity, hound in self.minions(world, Hound):
            place, hound.resting = me.place_of(entity), me.count_down(hound.resting)
            way = me.place_of(me.rival) - place
            if length(way) > figures.reach:
                me.put(entity, place + unit(way) * figures.speed * me.dt)
            elif not hound.resting:
                hound.resting = figures.bites_every
                deal_damage(world, me.rival, figures.damage * me.power, me.entity, blockable_from=entity)
                me.cue("bite", place + way / 2)


FIGHTER = FighterClass("summoner", Summoner, skill=Call)
