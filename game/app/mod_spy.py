"""Draws fights with the real views but no window, and watches what a mod's hooks and texts do meanwhile."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, Self
from unittest.mock import patch

import numpy as np

from game.app.trials import Trial
from game.audio.sequencer import render_track
from game.audio.synth import render_effect
from game.content.texts import LANGUAGES, Texts
from game.engine.world import World
from game.modding.mod import Mod
from game.modding.parts import ArenaPart, Hook, StatusPart
from game.modding.registry import mod_music
from game.modes.duel import Duel
from game.players.class_checks import CheckFailedError
from game.players.sync_test import Probe, difference, turns
from game.render.overlay import Overlay
from game.ui.floaters import draw_floaters
from game.ui.hud import draw_hud
from game.views.appearance import Appearance
from game.views.coliseum import ColiseumView
from game.views.coliseum_sounds import ColiseumSounds
from game.views.director import FIGHT
from game.views.duel import DuelView
from game.views.sounds import cues_of

FRAME_EVERY = 53  # ticks; a prime, so that it keeps step with no timer
PLACEHOLDER = re.compile(r"\{(\w+)\}")


class ModSpy(ExitStack):
    """It watches the mod within a `with` block."""

    def __init__(self, mod: Mod) -> None:
        super().__init__()
        self._mod = mod
        self._idle = {hook: kind for kind, hooks in mod.hooks.items() for hook in hooks}
        self._asked: dict[str, set[str]] = {}  # each key, and the values that it was always given

    def __enter__(self) -> Self:
        results, text = Hook.results, self._mod.text

        def watched_results(hook: Hook, subject: object, frame: Any, allowed: Any) -> list[Any]:
            if hook.mod is not self._mod:
                return results(hook, subject, frame, allowed)
            self._idle.pop(hook, None)
            probe = Probe(frame.world)
            state, events = probe.state(), probe.events()
            found = results(hook, subject, frame, allowed)
            if change := difference(state, probe.state()) or difference(events, probe.events()):
                problem = f"on tick {frame.world.tick} this hook changed the world: {change} after it"
                raise CheckFailedError(str(hook.error(problem)))
            return found

        def watched_text(key: str, texts: Texts | None = None, /, **values: object) -> str:
            self._asked.setdefault(key, set(values)).intersection_update(values)
            return text(key, texts, **values)

        self.enter_context(patch.object(Hook, "results", watched_results))
        self.enter_context(patch.object(self._mod, "text", watched_text))
        return self

    def draw(self, trial: Trial) -> None:
        """Some frames, and any that a hook is still waiting for."""
        draw(trial, lambda world: any(world.query(hook.subject) for hook in self._idle))

    def idle_hooks(self) -> list[str]:
        return [
            str(hook.error(f"its `{kind}` hook never ran: no fight had a {hook.subject.__name__} for it"))
            for hook, kind in self._idle.items()
        ]

    def text_faults(self) -> list[str]:
        mod, lines = self._mod, self._lines()
        named = (part for part in mod.parts if part.listed or isinstance(part, StatusPart))
        needed = dict.fromkeys(self._asked, "it is asked for")
        needed |= {part.text: f"it names the {part.kind} {part.id}" for part in named}
        faults = [
            f"no language has the text {key!r}, and {why}"
            for key, why in needed.items()
            if key not in lines and mod.text(key, **dict.fromkeys(self._asked.get(key, ()), "")) == key
        ]
        for key, translations in lines.items():
            wanted = {language: set(PLACEHOLDER.findall(line)) for language, line in translations.items()}
            every = set().union(*wanted.values())
            if any(names != every for names in wanted.values()):
                faults.append(f"the placeholders of {key!r} differ between languages: {translations}")
            elif unfilled := sorted(every - self._asked.get(key, every)):
                faults.append(f"the text {key!r} is asked for with no value for {{{unfilled[0]}}}")
            if not all(line.strip() for line in translations.values()):
                faults.append(f"the text {key!r} is empty: {translations}")
        return faults

    def text_notes(self) -> list[str]:
        lines = self._lines()
        return [
            f"[text.{language}] lacks {', '.join(missing)}: another language stands in"
            for language in LANGUAGES
            if (missing := [key for key in lines if language not in lines[key]])
        ]

    def _lines(self) -> dict[str, dict[str, str]]:
        """Each key's line in each language."""
        found: dict[str, dict[str, str]] = {}
        for language, lines in self._mod.data.text.items():
            for key, line in lines.items():
                found.setdefault(key, {})[language] = line
        return found


def draw(trial: Trial, is_wanted: Callable[[World], bool] = lambda _: False) -> None:
    """Follow every tick as a stage would, and draw some frames, with any for which `is_wanted` holds."""
    fight = trial.new(LANGUAGES[trial.seed % len(LANGUAGES)])
    if isinstance(fight, Duel):
        ring = DuelView(fight, FIGHT)
    else:
        sands, sounds = ColiseumView(fight), ColiseumSounds(fight, is_crowd=False)
    for intents in turns(fight, trial.players, trial.seconds):
        fight.step(*intents)
        is_drawn = fight.tick % FRAME_EVERY == 1 or is_wanted(fight.world)
        if isinstance(fight, Duel):
            ring.follow(FIGHT)
            list(cues_of(fight))
            if is_drawn:
                overlay, scene = Overlay(1280, 720), ring.scene(16 / 9, 0.5)
                draw_floaters(overlay, scene.camera, ring.abilities.floaters, fight.texts)
                draw_hud(overlay, fight, trial.players, Appearance.usual())
        else:
            sands.follow()
            list(sounds.cues(fight.tick))
            if is_drawn:
                sands.scene(16 / 9, 0.5, 1.0)


def synthesise(mod: Mod) -> None:
    moves = [*mod.moves.values(), *(move for kind in mod.fighters for move in kind.moves.values())]
    recipes = mod.data.sounds | {name: recipe for move in moves for name, recipe in move.recipes.items()}
    for name, recipe in recipes.items():
        if not np.isfinite(render_effect(recipe)).all():
            raise CheckFailedError(f"the sound {name!r} has samples that are not numbers")
    for track in [part.track for part in mod.parts if isinstance(part, ArenaPart)]:
        if (music := mod_music(track)) and not np.isfinite(
            render_track(music.tracks[track], music.instruments)
        ).all():
            raise CheckFailedError(f"the track {track!r} has samples that are not numbers")
