import subprocess
import sys
from dataclasses import dataclass, field

import numpy as np
import pytest

from game.app.cli import main
from game.app.scenes import perform
from game.components import Health, Transform
from game.components.minigames.attempt import Attempt
from game.components.story.attention import Challenge
from game.components.story.progress import Progress
from game.engine.world import System
from game.modes.minigames.catalogue import IDS
from game.mods import HudItem, Mod, install
from game.render.overlay import Box, Overlay
from game.ui.inputs import PointerEvent
from game.ui.story.stage import StoryStage
from tests.support.screens import drawn, point_at, shown
from tests.ui.test_layout import overlaps

FIGHT = "enter:100 d+left:57"
EDITED = "Partida editada: no se graba, no puntúa ni se guarda."
MODES = {
    "duel": f"{FIGHT} dev d+k:30",
    "training": "escape >main.training f5 dev f6 f6 f6 f6",
    "replay": f"{FIGHT} d:450 escape >menu.main :200 >main.replays enter >replay.watch dev :150",
    "coliseum": "escape >main.coliseum >coliseum.begin l dev :30",
    "story": "visit=isla :20 dev d:30",
    **{name: f"escape >main.minigames >minigame.{name} e ?playing dev d:30" for name in IDS},
}


@dataclass(frozen=True)
class Charm:
    power: float = 1.5


@dataclass
class Bag:
    coins: int = 3
    is_open: bool = False
    charms: dict[str, tuple[Charm, int]] = field(default_factory=lambda: {"red": (Charm(), 2)})
    note: str = "<b>{x}</b>\n\0"


def go_to(shell, label):
    labels = [line.label for line in shell.inspector.lines()]
    return perform(shell, "down:0 " * ((labels.index(label) - shell.inspector.cursor) % len(labels)))


def edit(shell, entity, label, keys):
    shell.inspector.paused = True
    shell.inspector.select(entity)
    return perform(go_to(shell, label), keys)


def with_a_bag(shell):
    world = perform(shell, "enter").stage.world
    entity = world.spawn(Bag())
    perform(shell, "dev")
    return entity, lambda: world.get(entity, Bag)


@pytest.mark.parametrize("mode", MODES)
def test_it_pauses_and_steps_both_ways_in_every_mode(shell, mode):
    world = perform(shell, f"{MODES[mode]} f7").stage.world
    tick, before = world.tick, world.checksum()
    assert perform(shell, ":20 period period").stage.world.tick == tick + 2
    after = world.checksum()
    assert EDITED not in shown(shell)
    assert perform(shell, "comma comma").stage.world.checksum() == before
    assert EDITED in shown(shell)
    assert perform(shell, "period period").stage.world.checksum() == after
    for _ in range(4):
        assert shown(perform(shell, "tab"))
    assert shell.inspector.message is None


def test_a_changed_field_names_the_system_that_changed_it(shell):
    duel = perform(shell, f"{FIGHT} dev k:60 f7").stage.duel
    while not any(type(event).__name__ == "Hit" for event in shell.inspector.history.now.events):
        perform(shell, "comma")
    shell.inspector.select(duel.fighters[1])
    assert [line.authors for line in shell.inspector.lines() if line.label == "hp"] == ["Damage", "HUD"]
    lines = {line.label: line for line in perform(shell, "tab tab").inspector.lines()}
    damage = duel.figures.moves["attack2"].damage
    assert float(lines["Hit.damage"].value) == damage
    assert lines["Health.hp"][1:3] == (f"100.0 → {100 - damage}", "Damage")


def test_what_a_player_pressed_is_not_put_down_to_a_system(shell):
    lines = perform(shell, "enter dev f7 k+period tab tab tab").inspector.lines()
    assert [line.authors for line in lines if line.label == "AttackState.move"] == ["Input"]
    authors = [write.author for write in shell.inspector.history.now.writes]
    assert authors[:2] == ["inspector.by_input", "InputSystem"]


def test_an_edit_keeps_the_type_of_a_nested_field(shell):
    entity, bag = with_a_bag(shell)
    edit(shell, entity, "charms.red.0.power", "4 enter")
    edit(shell, entity, "charms.red.1", "right right")
    edit(shell, entity, "is_open", "left")
    edit(shell, entity, "coins", "minus 1 2 9 backspace enter")
    assert repr(bag()) == repr(Bag(-12, True, {"red": (Charm(4.0), 4)}))
    assert repr(Bag().note) in shown(shell)


@pytest.mark.parametrize(
    ("keys", "words"), [("2 period 5", "Expected `int`"), ("minus", "no es un número"), ("9 " * 8, "límite")]
)
def test_a_number_that_does_not_fit_is_refused(shell, keys, words):
    entity, bag = with_a_bag(shell)
    edit(shell, entity, "coins", f"{keys} enter")
    assert "Bag.coins" in shell.inspector.message.text
    assert words in shell.inspector.message.text
    assert (bag().coins, shell.stage.world.edited) == (3, False)


@pytest.mark.parametrize("mode", ["duel", "coliseum", "story", "batu", "espadas"])
def test_a_click_on_a_body_selects_it(shell, mode):
    stage = perform(shell, MODES[mode]).stage
    camera = shell.draw(Overlay(1280, 720), 1.0).camera
    bodies = shell.inspector._bodies
    entity = stage.story.hero if mode == "story" else min(bodies)
    if mode == "duel":
        entity = stage.duel.fighters[1]
        x, y = camera.project(np.array([stage.world.get(entity, Transform).x, 1.4, 0])) * (1280, 720)
    else:
        x, y = bodies[entity].centre
    assert 0 < x < 860
    shell.handle(PointerEvent(0.0, x, y, "click"))
    assert (shell.inspector.history.selected, shell.cards) == (entity, [])


def test_the_mouse_edits_and_switches_while_the_game_runs(shell):
    entity, bag = with_a_bag(perform(shell, "f3"))
    for text in (f"#{entity} Bag", "coins", "+", "+"):
        point_at(shell, text)
    point_at(shell, "coins")
    point_at(shell, "coins", "drag", shift=-28)  # three steps of 9 pixels
    assert bag().coins == 2
    for text in ("Sistemas", "MovementSystem"):
        point_at(shell, text)
    before = shell.stage.duel.state()["fighters"][0]["x"]
    words = shown(perform(shell, "d:60"))
    assert shell.stage.duel.state()["fighters"][0]["x"] == before
    assert float(words[words.index("TimerSystem") - 1].removesuffix(" µs")) > 0


def test_a_tick_that_raises_pauses_before_it(shell):
    class Fragile(System):
        def process(self, world):
            world.single(Bag).coins += 1
            return 1 / (world.single(Bag).coins - 6)

    _, bag = with_a_bag(shell)
    shell.stage.world.add_system(Fragile())
    assert perform(shell, ":10").inspector.paused
    assert bag().coins == 5
    assert "ZeroDivisionError" in shell.inspector.message.text


@pytest.mark.parametrize(
    ("keys", "kept"),
    [("period", 1), ("comma", 0), ("tab tab enter enter", 0), ("down enter down right", 0)],
    ids=["looked at", "stepped back", "switched", "edited"],
)
def test_an_edited_match_is_not_recorded_and_the_next_one_is(shell, home, keys, kept):
    perform(shell, f"enter d:500 dev :5 f7 {keys} f8 r")
    assert len(list(home.rglob("*.replay"))) == kept
    perform(shell, "a:510 r")
    assert len(list(home.rglob("*.replay"))) == kept + 1


@pytest.mark.parametrize("is_edited", [False, True])
def test_an_edited_win_is_no_result_and_no_score(shell, home, is_edited):
    keys = "dev :5 f7 comma f8" if is_edited else "dev :5 f8"
    duel = perform(shell, f"escape >main.arcade >arcade.climb enter :120 {keys}").stage.duel
    duel.world.get(duel.fighters[1], Health).hp = 0
    assert perform(shell, ":5").stage.duel.result == "p1"
    shell.open_main_menu()
    world = perform(shell, f">main.minigames >minigame.cables e ?playing {keys}").stage.world
    world.single(Attempt).score, world.single(Attempt).result = 50, "won"
    perform(shell, ":5")
    assert [(home / name).exists() for name in ("arcade.json", "minigames.json")] == [not is_edited] * 2


@pytest.mark.parametrize("edited", ["nothing", "story", "mini-game"])
def test_an_edited_story_is_not_saved_nor_one_whose_mini_game_was(shell, edited):
    saved, story = [], perform(shell, "visit=intro :5").stage.story
    shell.show(stage := StoryStage(shell, story, saved.append, saved.append))
    perform(shell, "dev :5 f7 comma f8" if edited == "story" else ":5")
    story.world.attach(story.hero, Challenge("cables"))
    perform(shell, ":2 e ?playing " + "dev :5 f7 comma f8" * (edited == "mini-game"))
    saved.clear()
    shell.stage.world.single(Attempt).result = "won"
    assert perform(shell, ":3 escape:0").stage is stage
    story.world.single(Progress).reputation += 1
    perform(shell, ":10").stage.close()
    assert len(saved) == (
        4 if edited == "nothing" else 0
    )  # on the win, on return, on the gain and on leaving


def test_hidden_it_watches_nothing_and_leaves_the_keys_alone(shell):
    world = perform(shell, "enter dev :5 f7 f8 left:20").stage.world
    assert (world.observer, world.before_tick, world.timings, world.tick) == (None, None, None, 27)
    assert "Inspector" not in shown(shell)


@pytest.mark.parametrize("keys", ["f3", "dev", "f3 dev"])
@pytest.mark.parametrize("size", [(1280, 720), (800, 600), (600, 1000)])
def test_f3_and_the_inspector_keep_clear_of_the_hud_and_the_training_panels(shell, keys, size):
    mod = Mod("slots")
    mod.hud(Health)(lambda *_: [HudItem(label="slot")] * 8)
    install(mod)
    overlay = drawn(perform(shell, f"escape >main.training {keys} d+j:60"), size)
    boxes = [Box(*panel[:4]) for panel in overlay.panels] + [
        each.box for each in overlay.labels if each.floating
    ]
    assert len(boxes) > 6
    assert [(a, b) for n, a in enumerate(boxes) for b in boxes[:n] if overlaps(a, b)] == []


@pytest.mark.parametrize("command", ["", "duel", "training", "coliseum", "adventure", "minigame cables"])
def test_dev_goes_before_or_after_the_command(monkeypatch, command):
    asked = []
    monkeypatch.setattr("game.app.launch.play", lambda *_, dev, **__: asked.append(dev) or 0)
    for line in (f"--dev {command}", f"{command} --dev", command):
        assert main(line.split()) == 0
    assert asked == [True, True, False]


def test_it_is_not_imported_without_dev(tmp_path):
    script = (
        "import sys, pathlib, game.app.window; from game.app.scenes import *;"
        "perform(title_card(pathlib.Path(sys.argv[1])), 'enter f3 f7 f8 :5'); print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True).split()
    assert "game.ui.shell" in modules
    assert [name for name in modules if name.startswith(("game.ui.inspector", "game.app.reloading"))] == []
