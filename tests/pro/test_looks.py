"""The recorded fights, played through the view with no window: what they draw, say and sound."""

from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

from game.audio.clips import Clips
from game.audio.speaker import Cue
from game.components import AttackStarted, pro
from game.components.body import Boundary
from game.components.gladiator import Cued, Empowered, Minion
from game.components.markers import Danger
from game.content.music import music
from game.content.shapes import Popup, Ring, Shape, Sparks
from game.content.texts import Texts
from game.mods.pro import MOD
from game.players.playback import Playback
from game.render.colour import linear
from game.roster import roster
from game.storage.replay_file import verify
from game.views.ability_sounds import ability_recipes
from game.views.appearance import Appearance
from game.views.director import FIGHT
from game.views.duel import DuelView
from game.views.hooks import Hooks
from game.views.sounds import cues_of
from tests.support.pro import RECORDED, Script, pro_duel

SKILLS = ("orb", "hex", "pyramid", "bomber", "summoner", "archer", "poison", "illusion")
ALL_CUES = [(kind, cue) for kind in SKILLS for cue in roster()[kind].sheet.skill.cues]


class Shown(NamedTuple):
    """One tick. `drawn` has the shapes of each look, by the name of its component."""

    events: list
    effects: list
    sounds: set[str]
    drawn: dict[str, list]


def playback_of(name):
    return Playback(verify(min(RECORDED.glob(f"{name}*.replay")))[0])


def shapes_in(world, flashing=1.0):
    drawn = {}
    for hook, _, shape in Hooks(world, Texts()).for_components("look", Shape, 0.5, flashing):
        drawn.setdefault(hook.subject.__name__, []).append(shape)
    return drawn


@cache
def watch(name, ticks=420):
    playback, shown = playback_of(name), []
    duel = playback.duel
    view, hooks = DuelView(duel, FIGHT), Hooks(duel.world, Texts())
    while not playback.at_end and duel.tick < ticks:
        playback.step()
        view.follow(FIGHT)
        if duel.tick % 10 == 0:
            view.scene(16 / 9, 0.5)
        events = [*duel.world.events]
        effects = [(event, effect) for event in events for _, effect in hooks.for_event(event)]
        shown.append(Shown(events, effects, {cue.name for cue in cues_of(duel)}, shapes_in(duel.world)))
    return shown


def first_with(fight, kind, **fields):
    return next(
        tick
        for tick, shown in enumerate(fight)
        for event in shown.events
        if isinstance(event, kind) and all(getattr(event, key) == value for key, value in fields.items())
    )


@pytest.mark.parametrize(
    ("name", "kind", "sound", "seen"),
    [
        ("counter-hit", pro.CounterHit, "counter_hit", {Popup, Sparks}),
        ("cube", pro.ArmourHeld, "armour_held", {Popup, Sparks}),
        ("throw-beats", pro.Grabbed, "grabbed", {Sparks}),
        ("throw-is-broken", pro.ThrowBroken, "throw_broken", {Popup, Sparks}),
        ("ropes-bounce", pro.Bounced, "bounced", {Popup, Sparks}),
        ("aura-buys-a-skill", pro.AuraFilled, "aura_filled", {Sparks}),
        ("aura-buys-a-skill", pro.AuraSpent, "aura_spent", {Popup}),
        ("aura-buys-a-burst", pro.AuraSpent, "burst.swing_sound", {Popup}),
    ],
)
def test_an_event_is_seen_and_heard(name, kind, sound, seen):
    shown = watch(name)[first_with(watch(name), kind)]
    assert f"pro.{sound}" in shown.sounds
    assert seen <= {type(effect) for event, effect in shown.effects if isinstance(event, kind)}


def test_every_language_has_every_word():
    assert MOD.data.text["es"].keys() == MOD.data.text["en"].keys() == MOD.data.text["fr"].keys()


def test_the_cue_to_break_free_runs_down_and_ends_with_the_grip():
    fight = watch("throw-is-broken")
    grabbed, broken = first_with(fight, pro.Grabbed), first_with(fight, pro.ThrowBroken)
    assert [tick for tick, shown in enumerate(fight) if "Held" in shown.drawn] == [*range(grabbed, broken)]
    assert len(fight[grabbed].drawn["Held"]) > len(fight[broken - 1].drawn["Held"])


def test_a_bought_skill_shows_for_its_whole_wind_up_and_not_after():
    fight = watch("aura-buys-a-skill")
    spent = first_with(fight, pro.AuraSpent)
    assert all(Empowered.__name__ in shown.drawn for shown in fight[spent : spent + 35])
    assert Empowered.__name__ not in fight[-1].drawn
    assert len(fight[spent - 1].drawn["AuraMeter"]) > 3 * len(fight[spent].drawn["AuraMeter"])


def test_less_flashing_dims_a_burst():
    playback = playback_of("aura-buys-a-burst")
    while not playback.duel.world.events_of(pro.AuraSpent):
        playback.step()
    usual, gentle = (
        sum(getattr(shape, "glow", 0) for shape in shapes_in(playback.duel.world, flashing)["AuraMeter"])
        for flashing in (1.0, 0.2)
    )
    assert gentle < 0.6 * usual


def test_the_ropes_warn_and_then_follow_the_boundary():
    playback = playback_of("ropes-close")
    duel = playback.duel
    while not duel.world.events_of(pro.RopesClosing):
        playback.step()
    assert "Ropes" not in shapes_in(duel.world)
    assert "pro.ropes_closing" in {cue.name for cue in cues_of(duel)}
    for _ in range(3):
        for _ in range(400):
            playback.step()
        rings = [shape for shape in shapes_in(duel.world)["Ropes"] if isinstance(shape, Ring)]
        (radius,) = {ring.radius for ring in rings if ring.at[1] > 0.1}
        assert 0.3 < radius - duel.world.single(Boundary).radius < 0.8  # about half a body


def test_the_charge_ends_as_the_skill_strikes():
    skill = MOD.move("skill")
    charge = Clips(ability_recipes(), music()).effect(Cue(skill.look.swing_sound))
    assert charge.seconds == pytest.approx(skill.frames.active_from, abs=0.001)


@pytest.mark.parametrize("kind", SKILLS)
def test_a_skill_has_its_own_pose_sound_and_shapes(kind):
    fight, look = watch(kind), roster()[kind].skill_moves["skill"].look
    started = first_with(fight, AttackStarted, move="skill")
    others = [roster()[other].skill_moves["skill"].look.poses for other in SKILLS if other != kind]
    assert look.poses not in others
    assert look.swing_sound in fight[started].sounds & ability_recipes().keys()
    for tick in (started + 4, first_with(fight, Cued) + 10):  # its wind-up, and what it has made
        assert fight[tick].drawn.keys() - {"AuraMeter"}


@pytest.mark.parametrize(("kind", "cue"), ALL_CUES)
def test_each_cue_of_a_skill_is_heard(kind, cue):
    assert f"cue.{kind}.{cue}" in watch(kind)[first_with(watch(kind), Cued, name=cue)].sounds


@pytest.mark.parametrize("kind", ["orb", "bomber", "poison"])
def test_in_a_mirror_match_each_danger_has_its_true_radius_in_its_owners_colour(kind):
    duel = pro_duel(apart=10, classes=(kind, kind))
    view = DuelView(duel, FIGHT)
    for pair in Script("0:skill", "0:skill", ticks=90).pairs():
        duel.step(*pair)
        view.follow(FIGHT)
    rings, dangers = np.array(view.scene(16 / 9, 1.0).rings), duel.world.query(Danger, Minion)
    assert len(dangers) == 2
    for entity, danger, minion in dangers:
        x, _, z = view.abilities.place_of(entity)
        colours = rings[np.isclose(rings[:, [0, 2, 3]], (x, z, danger.radius)).all(axis=1), 12:15]
        own = np.array(linear(Appearance.usual().palettes[duel.fighters.index(minion.owner)].body))
        assert any(np.allclose(colour / colour.max(), own / own.max()) for colour in colours)
