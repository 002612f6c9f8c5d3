"""Random input never crashes, hangs or traps the game.

`MONKEY=ROUNDS` plays that many longer rounds from every scene, and `MONKEY=SCENE:SEED:FRAMES` repeats a run.
"""

import itertools
import math
import os
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest

from game.app.scenes import SCENES
from game.content.story.book import INTRO, MAP, book
from game.ui.menus.main import MainMenu
from game.ui.minigames.stage import MiniGameStage
from game.ui.screen import Stage
from game.ui.stages.coliseum import ColiseumStage
from game.ui.stages.duel import DuelStage
from game.ui.stages.training import TrainingStage
from game.ui.story.album import Album
from game.ui.story.stage import StoryStage
from game.ui.toasts import Toasts
from tests.support.hangs import HangError, must_end
from tests.support.monkey import Monkey
from tests.support.screens import every_screen

STARTS = """
    setup guard result breakdown arcade arcade-fight training lesson replays replay-entry replay options
    accessibility controls bindings key-tester audio-delay class-select class-duel coliseum-menu line-up
    coliseum coliseum-breakdown coliseum-replay bracket minigames adventure-menu adventure-new adventure-load
    adventure-overwrite adventure-pause inventory quest-log risk-map album notebook dialogue-log
    palenque-fight credits
    inspector inspector-entities inspector-systems
    menu title-pro cpu-offer pick-together arena-select
    crash cables-result espadas-result espadas cemi-stun areito rapel-mouth buceo-start batu-aim calibracion
    programacion-crash cables-short restart
    minigame-pause assist-offer batu-practice story-bindings
    move-list school school-lesson trials-menu trial
    arcade-rivals arcade-versus arcade-last-chance arcade-over arcade-ending
    campaign-menu campaign-market campaign-dismiss campaign-placing campaign-bout campaign-result draft
    draft-leave
    online online-host online-join online-typing online-lobby online-class online-fight online-left
"""
BRIEF = [*STARTS.split(), INTRO, MAP, *list(book().atlas)[::2]]


def run(folders, scene, seed, frames, limit=120):
    try:
        with must_end(limit), np.errstate(divide="raise", invalid="raise", over="raise"):
            monkey = Monkey(folders.mktemp("monkey"), scene, seed)
            monkey.play(frames)
            monkey.find_the_way_out()
    except (Exception, HangError) as error:
        again = f"MONKEY={scene}:{seed}:{frames} python3 scripts/test.py tests/ui/test_monkey.py -k asked"
        raise AssertionError(f"Seed {seed} from {scene!r} met {error!r}. To repeat it: {again}") from error
    return monkey


def test_every_screen_takes_random_input(tmp_path_factory):
    monkeys = [run(tmp_path_factory, scene, 0, 80) for scene in BRIEF]
    inputs = sum((monkey.inputs for monkey in monkeys), Counter())
    drawn = set().union(*(monkey.drawn for monkey in monkeys))
    missed = [kind.__name__ for kind in every_screen() if not inputs[kind] or kind not in drawn]
    assert missed == [], "add a scene of each to STARTS"
    mini_games = {kind for kind in every_screen() if issubclass(kind, MiniGameStage)}
    played = set().union(*(monkey.played for monkey in monkeys))
    assert played >= {DuelStage, TrainingStage, ColiseumStage, StoryStage, *mini_games}


def crash(*_):
    raise ZeroDivisionError


def aim_at_nothing(*_):
    return SimpleNamespace(camera=SimpleNamespace(view_projection=[math.nan]))


def hang(*_):
    for _ in itertools.count():
        pass


@pytest.mark.parametrize(
    ("kind", "method", "fault", "scene", "words"),
    [
        (Stage, "after_stall", crash, "start", "ZeroDivisionError"),
        (Toasts, "add", crash, "start", "ZeroDivisionError"),
        (DuelStage, "scene", aim_at_nothing, "start", "not finite"),
        (Album, "draw", hang, "album", "HangError"),
        (MainMenu, "draw", lambda *_: None, "menu", "trapped"),
    ],
)
def test_a_planted_fault_is_caught_and_can_be_repeated(
    tmp_path_factory, monkeypatch, kind, method, fault, scene, words
):
    monkeypatch.setattr(kind, method, fault)
    frames, limit = (0 if words == "trapped" else 600), (2 if fault is hang else 120)
    with pytest.raises(AssertionError, match=f"{words}.*MONKEY={scene}:0:{frames} "):
        run(tmp_path_factory, scene, 0, frames, limit)


def test_a_seed_gives_the_same_run(tmp_path_factory):
    first, second = (run(tmp_path_factory, "training", 1, 150) for _ in range(2))
    assert (first.inputs, first.shell.ticks, first.chance.random()) == (
        second.inputs,
        second.shell.ticks,
        second.chance.random(),
    )


def asked_for():
    wish = os.environ.get("MONKEY", "0")
    if ":" in wish:
        scene, seed, frames = wish.split(":")
        return [(scene, int(seed), int(frames))]
    return [(scene, seed, 1000) for seed in range(int(wish)) for scene in SCENES]


if ASKED_FOR := asked_for():

    @pytest.mark.parametrize(("scene", "seed", "frames"), ASKED_FOR)
    def test_the_runs_asked_for(tmp_path_factory, scene, seed, frames):
        assert run(tmp_path_factory, scene, seed, frames).inputs
