"""Summoner: its hits may call a pet that fights beside it."""

from game.abilities import Ability, Actor, Blow, FighterClass
from game.abilities.ground import unit
from game.engine.component import Component, Entity
from game.engine.data import Amount, Count, Positive, Record, Share
from game.engine.world import World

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


FIGHTER = FighterClass("summoner", Summoner)
