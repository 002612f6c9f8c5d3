import pytest

from game.app.scenes import SCENES, perform
from game.render.overlay import Overlay
from game.roster import roster
from game.storage import replay_file
from game.ui.stages.gallery import roster_rows
from tests.support.screens import Ear, choose, shown
from tests.ui.test_layout import SIZES, check


@pytest.fixture
def watching(shell):
    """Tank against Ninja, with the introduction skipped."""
    return perform(choose(perform(shell, "escape"), "Coliseo", "¡A la arena!"), ">tank @ninja j:0 j")


def test_the_roster_has_rows_of_six_six_and_seven():
    assert [len(row) for row in roster_rows()] == [6, 6, 7]


@pytest.mark.parametrize("language", ["es", "fr", "en"])
def test_every_class_has_a_whole_card(shell, language):
    choose(perform(shell, "escape"), "Coliseo", "Los gladiadores").change(language=language)
    for row in roster_rows():
        for name in row:
            check(perform(shell, f"@{name}"), SIZES[0])
            sheet, text = roster()[name].sheet, " ".join(shown(shell))
            assert all(
                getattr(sheet.text[language], field) in text for field in ("ability", "about", "xp", "bonus")
            )
            assert f"{sheet.hp:g}" in text


def test_every_class_looks_and_sounds_like_no_other():
    sheets = [kind.sheet for kind in roster().classes.values()]
    for trait in (
        lambda s: s.look.body,
        lambda s: s.look.parts,
        lambda s: s.sound,
        lambda s: (s.look.burst, s.look.accent),
    ):
        assert len({repr(trait(sheet)) for sheet in sheets}) == 19


def test_speeds_pause_and_single_ticks(watching):
    fight = watching.stage.fight
    assert fight.teams == [["tank"], ["ninja"]]
    ticks = []
    for keys in ("s:20", "w:20", "w:10", "w:4", "w:2", "space:50", "l l:20"):
        before = fight.tick
        perform(watching, keys)
        ticks.append(fight.tick - before)
    assert ticks == pytest.approx([6, 12, 12, 12, 12, 0, 2], abs=1)


def test_the_camera_follows_one_gladiator(watching):
    perform(watching, "space d:200")
    tank = watching.stage.fight.state()["gladiators"][0]
    assert watching.draw(Overlay(9, 9), 1.0).camera.target[::2] == pytest.approx(
        (tank["x"] / 15, tank["z"] / 15), abs=0.05
    )


def test_a_watcher_sees_and_hears_what_happens_and_can_watch_it_again(watching):
    watching.speaker, words = Ear(), set()
    while watching.stage.is_playing:
        words |= set(shown(perform(watching, ":25")))
    assert {"Miss", "Bloqueo", "Nivel 2", "7"} <= words
    assert {"ability_tank", "ability_ninja", "hit_attack1", "knockout"} <= {
        cue.name for cue in watching.speaker.cues
    }
    ending, table = watching.stage.fight.state()["gladiators"], shown(perform(watching, "enter"))
    assert {"Tanque", "Ninja", "Daño hecho"} <= set(table)
    assert perform(watching, "k r:0").stage.fight.tick == 0
    assert shown(perform(watching, "w w w ?over enter")) == table
    assert watching.stage.fight.state()["gladiators"] == ending


def test_a_tournament_keeps_its_speed_and_its_names_up_to_its_champion(shell):
    perform(
        choose(perform(shell, "escape"), "Coliseo"),
        "@coliseum.format=format.tournament @coliseum.size=4 >coliseum.begin l",
    )
    bracket, speeds, winners = shell.stage, [], []
    while not bracket.tournament.champion:
        stage = perform(shell, "j").stage
        speeds.append(stage.speed)
        perform(shell, "w w w ?over j")
        if stage.fight.result != "draw":
            winners.append(stage.view.names[stage.fight.result])
    assert speeds == [1] + [10] * (len(speeds) - 1)
    assert stage.view.names == winners[:2]
    assert f"¡{winners[-1]} gana el torneo!" in shown(shell)
    kept = [replay_file.verify(path)[0] for path in shell.store.replays.paths()]
    assert (len(kept), kept[0].names) == (len(speeds), stage.view.names)


def test_escape_does_not_throw_a_tournament_away(shell):
    bracket = perform(
        choose(perform(shell, "escape"), "Coliseo"), "@coliseum.format=format.tournament >coliseum.begin l"
    ).stage
    assert choose(perform(shell, "escape"), "Continuar").top is bracket


@pytest.mark.parametrize(
    "way",
    [
        ">main.coliseum >roster.title",
        ">main.coliseum >roster.line_up",
        ">main.coliseum >coliseum.begin",
        ">main.training escape >setup.pick_classes",
    ],
)
def test_escape_leaves_the_classes_for_the_menu_that_led_to_them(shell, way):
    *to_the_menu, row = way.split()
    menu, stage = perform(shell, " ".join(["escape", *to_the_menu])).top, shell.stage
    assert perform(shell, row).stage is not stage
    assert (perform(shell, "escape").top, shell.stage) == (menu, stage)


def test_the_class_duel_shows_level_and_ability(staged):
    assert {"■ P1 Tanque", "Nivel 1", "Escudo", "Furia"} <= set(shown(staged("class-duel")))


def test_classes_in_training_and_the_arcade(shell):
    choose(perform(choose(perform(shell, "escape"), "Entrenamiento"), "escape"), "Elegir clases")
    assert perform(shell, ">crit >speed").stage.duel.classes == ("crit", "speed")
    choose(perform(shell, "escape"), "Menú principal", "Arcade", "Con clases", "Subir la escalera")
    assert perform(shell, ">tank enter").stage.duel.classes == ("tank", "speed")


def test_a_class_duel_is_replayed_and_taken_over(shell):
    choose(perform(shell, SCENES["class-duel"] + " :100 escape"), "Menú principal", "Repeticiones")
    assert perform(shell, ">replay.unfinished >replay.watch :100 enter:120").stage.duel.classes == (
        "tank",
        "berserker",
    )


def test_the_menu_offers_a_crowd_of_a_thousand_which_plays_in_real_time(shell):
    script = "escape >main.coliseum @coliseum.format=format.crowd @coliseum.size=1000 >coliseum.begin enter:3"
    fight = perform(shell, script).stage.fight
    assert [len(team) for team in fight.teams] == [500, 500]
    began = fight.tick
    perform(shell, ":20")
    assert fight.tick - began == pytest.approx(12, abs=1)  # a fifth of a second
