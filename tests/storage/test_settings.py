import shutil

import msgspec
import pytest

from game.app.scenes import SCENES, perform, title_card
from game.content.controls import Slot, presets
from game.content.settings import Settings
from game.engine.home import Home
from game.storage.arcade_results import Results, Win
from game.storage.store import Store
from tests.support.desktop import ROOT
from tests.support.screens import shown

CLEAN = '# ¡ojo!\nlanguage = "fr"\nmusic = 30\nless_shake = true\n[keys.p1]\nskill = ["h"]\n'
CHOSEN = Settings("fr", 30, less_shake=True, keys=presets()["standard"].rebound(Slot("p1", "skill"), "h"))


def opened(home, content, name="settings.toml"):
    home.mkdir(exist_ok=True)
    (home / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return perform(title_card(home), ":5")


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace(" ", "\xa0").encode("cp1252"),
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.replace('"fr"', "fr  # bare"),
        CLEAN.replace("30", '"30"').replace('["h"]', '" h"').replace('"fr"', '"fr "'),
    ],
    ids=range(12),
)
def test_settings_as_people_save_them(home, capsys, content):
    assert opened(home, content).settings == CHOSEN
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize(
    ("line", "entry"),
    [
        ("effects = 101", "effects"),
        ("effects = nan", "effects"),
        ("effects = 10%", "effects"),
        pytest.param("effects = 0x" + "f" * 9000, "effects", id="huge"),
        ("hud_scale = 5", "hud_scale"),
        ('first_pad = "p3"', "first_pad"),
        ("markers = [1]", "markers"),
        ("efects = 10", "efects"),
        ('keys.p2.up = "banana"', "keys.p2.up"),
        ('keys.p2.up = "escape"', "keys.p2.up"),
        ("keys.p2.up = []", "keys.p2.up"),
        ('keys.p2.up = "w"', "keys.p2.up"),
        ('keys.p2.jump = "x"', "keys.p2.jump"),
        ("keys.pad = 3", "keys.pad"),
    ],
)
def test_a_wrong_entry_is_named_and_only_it_falls_back(home, capsys, line, entry):
    shell = opened(home, f"{line}\n{CLEAN}")
    assert shell.settings == CHOSEN
    assert f"settings.toml: {entry}: " in capsys.readouterr().err
    assert any(entry in text for text in shown(shell))


def test_an_accent_saved_as_ansi_in_a_value_costs_only_that_entry(home, capsys):
    assert opened(home, f'quality = "máxima"\n{CLEAN}'.encode("cp1252")).settings == CHOSEN
    assert "settings.toml: quality: " in capsys.readouterr().err


@pytest.mark.parametrize("content", [b"", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"])
def test_an_emptied_file_gives_the_defaults(home, capsys, caplog, content):
    assert (opened(home, content).settings, capsys.readouterr().err + caplog.text) == (Settings(), "")


def test_what_writing_would_lose_is_copied_first(home):
    opened(home, f"efects = 10\n{CLEAN}").change(music=0)
    assert (home / "settings.toml.kept-1").read_text(encoding="utf-8") == f"efects = 10\n{CLEAN}"
    assert title_card(home).settings == msgspec.structs.replace(CHOSEN, music=0)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("settings.toml", 'language = "fr', "damaged"),
        ("settings.toml", b"\x00\x81\xff\xfe", "damaged"),
        ("settings.toml", "#" * 70_000, "64 KiB"),
        ("settings.toml", "a = " + "[" * 9000, "nests deeper"),
        ("settings.toml", "a." * 9000 + "b = 1", "nests deeper"),
        ("arcade.json", '{"version": 1, "wins": {"chispa": {"sec', "damaged"),
        ("arcade.json", '{"wins": {"chispa": {"seconds": NaN, "hp": 1}}}', "damaged"),
        ("arcade.json", "[]", "damaged"),
        ("arcade.json", '{"\\ud800": 1}', "damaged"),
        ("arcade.json", "[" * 9000, "nests deeper"),
    ],
    ids=range(10),
)
def test_a_damaged_file_is_named_and_kept_aside_and_the_game_goes_on(home, capsys, name, content, cause):
    shell = opened(home, content, name)
    error = capsys.readouterr().err
    assert name in error
    assert cause in error
    assert (home / f"{name}.kept-1").read_bytes() == (
        content.encode() if isinstance(content, str) else content
    )
    assert any(f"{name}.kept-1" in text for text in shown(shell))
    assert (shell.settings, perform(shell, "r").stage.is_playing) == (Settings(), True)


def test_a_newer_file_is_left_untouched(home, capsys):
    opened(home, "version = 2\nmusic = 10\n").change(music=0)
    assert (home / "settings.toml").read_text() == "version = 2\nmusic = 10\n"
    assert "newer" in capsys.readouterr().err


@pytest.mark.parametrize("trouble", ["full", "not a folder"])
def test_a_disk_that_cannot_be_written_is_reported_once_and_play_goes_on(home, capsys, monkeypatch, trouble):
    def full(_):
        raise OSError(28, "No space left on device")

    home.touch() if trouble == "not a folder" else monkeypatch.setattr("os.fsync", full)
    shell = title_card(home)
    shell.change(music=10)
    assert any("sin guardar" in text for text in shown(perform(shell, ":5")))
    shell.change(music=20)
    assert perform(shell, SCENES["result"]).stage.duel.result == "p1"
    assert (shell.settings.music, capsys.readouterr().err.count("\n")) == (20, 1)


def test_the_samples_of_format_1_still_open_whole(home, capsys):
    store = Store(Home.within(shutil.copytree(ROOT / "tests/samples/home-1", home)))
    assert store.settings.load() == Settings(
        "en", 20, 50, True, 120, True, True, True, False, "p2", 15, presets()["split"]
    )
    assert store.results == Results({"chispa": Win(12.5, 64.32)}, 301.25)
    assert capsys.readouterr().err == ""


def test_only_a_better_result_replaces_the_best():
    results = Results().with_win("a", Win(9, 10)).with_ladder(50)
    assert results.with_win("a", Win(10, 100)).with_ladder(60) == results
    assert results.with_win("a", Win(8, 1)).with_ladder(40) == Results({"a": Win(8, 1)}, 40)


def test_files_go_in_the_platforms_folders_by_default(monkeypatch):
    monkeypatch.delenv("ARENA_DOBLE_HOME")
    assert Home.usual().settings.parts[-2:] == ("arena-doble", "settings.toml")


def test_twenty_replays_are_kept_besides_the_pinned_and_the_unreadable(shell, home):
    shelf = shell.store.replays
    perform(shell, "r d:500 r d:501 r")
    pinned = shelf.set_pinned(shelf.entries()[1], True)
    damaged, newer = shelf.entries()[1].path, shelf.entries()[1].recording
    damaged.write_text("ruined")
    for _ in range(25):
        shelf.add(newer)
    perform(shell, "d:9 r :600 r")  # a false start, and a match that nobody played
    lengths = [entry.recording and entry.recording.length for entry in shelf.entries()]
    assert lengths == [501, *[502] * 20, None]
    assert (pinned.path.exists(), damaged.read_text()) == (True, "ruined")


def test_an_edit_made_while_the_game_runs_is_not_lost(home):
    shell = opened(home, "music = 10")
    (home / "settings.toml").write_text("music = 20")
    shell.change(effects=0)
    assert title_card(home).settings == Settings(music=20, effects=0)
