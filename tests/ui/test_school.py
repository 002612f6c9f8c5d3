"""The lessons and the combo trials, each played through a player's inputs."""

import itertools
from typing import get_args

import pytest

from game.app.cli import main
from game.app.scenes import perform
from game.components import AttackStarted, Hit
from game.content.lesson import Deed, pro_lessons
from game.content.texts import LANGUAGES
from game.content.trials import trials_of
from game.engine.data import DATA_FOLDER
from game.roster import roster
from game.ui.school.attempt import Attempt
from game.ui.school.demonstration import demonstration
from game.ui.school.menu import SchoolMenu, TrialsMenu, trial_stage
from game.ui.stages.roster import RosterStage
from tests.support.screens import fighters, shown
from tests.ui.test_layout import SIZES, check

SCHOOL = "escape >school.title"
CLASSES = sorted(path.stem for path in (DATA_FOLDER / "fighters").glob("*.toml"))
SKILL_DEEDS = {"skill", "cast", "avoid", "armour", "decoy"}
KEYS = {"attack1": "j", "attack2": "k", "attack3": "l", "skill": "u"}
CHAIN = "d+j:18 d+k:24 d+l:34"


def until(shell, condition, keys=""):
    for _ in range(600):
        if condition():
            return
        perform(shell, f"{keys}:1")
    raise AssertionError("it never happened")


def play(shell, script):
    """As `perform`, and `KEYS~MOVE` holds keys until the dummy starts that move; `KEYS~free`, until free."""
    for step in script.split():
        keys, _, wanted = step.partition("~")
        if wanted == "free":
            until(shell, lambda: fighters(shell)[0]["stunned"], keys)
            until(shell, lambda: not fighters(shell)[0]["stunned"], keys)
        elif wanted:
            start = AttackStarted(shell.stage.duel.fighters[1], wanted)
            until(shell, lambda start=start: start in shell.stage.world.events, keys)
        else:
            perform(shell, step)


WAYS_THROUGH = {
    "guard": ["i~free i~free", "i~attack3 i~free :5 k:40"],
    "dash": ["o:120 d+o:30", "~attack3 :10 w+o:30"],
    "throw": ["d:30 i+j:70", "~throw :22 i+j:10"],
    "chain": ["d:30 d+j:18 d+k:150", f"d:30 {CHAIN} :150", f"d:40 {CHAIN} u:70"],
    "aura": [f"d:30 {CHAIN} :100 " * 4, "d:40 u:120", "~attack1 :32 o:30"],
}


@pytest.mark.parametrize("name", pro_lessons())
def test_a_lesson_waits_for_each_step_and_then_leads_back_to_the_school(shell, name):
    lesson = perform(shell, f"{SCHOOL} >action.{name}").stage.lesson
    for done, script in enumerate(WAYS_THROUGH[name]):
        assert perform(shell, ":220").stage.lesson.done == done
        play(shell, script)
    assert lesson.step is None
    until(shell, lambda: isinstance(shell.top, SchoolMenu))
    assert [row.label for row in shell.top.rows() if row.value == "Superado"] == [
        shell.texts(f"action.{name}")
    ]


@pytest.mark.parametrize("name", CLASSES)
def test_a_class_has_three_trials_of_its_own_and_two_use_its_skill(name):
    trials = trials_of(name)
    assert len(trials) == 3
    assert trials != trials_of("a_plug_in")
    assert sum(bool(SKILL_DEEDS & set(itertools.chain(*trial.goals))) for trial in trials) >= 2


@pytest.mark.parametrize("number", range(3))
@pytest.mark.parametrize(("name", "owner"), [*zip(CLASSES, CLASSES, strict=True), ("crit", "a_plug_in")])
def test_a_trial_can_be_passed_in_one_true_combo_at_seven_presses_a_second(name, owner, number):
    trial = trials_of(owner)[number]
    intents, attempt, combo = demonstration(name, trial), Attempt(name, trial), []
    assert intents, f"no timing passes {trial.steps}"
    for intent in intents:
        assert not attempt.is_passed
        attempt.step(intent)
        hits = attempt.duel.world.events_of(Hit)
        combo += [hit.combo for hit in hits if hit.attacker == attempt.duel.fighters[0]]
    assert attempt.is_passed
    assert combo == list(range(1, len(combo) + 1))
    presses = [tick for tick, intent in enumerate(intents) if intent.attack]
    assert all(later - earlier > 100 / 7 for earlier, later in itertools.pairwise(presses))


def test_trials_follow_one_another_on_real_keys(shell):
    perform(shell, f"{SCHOOL} >school.trials >ninja >school.trial,1")
    stage = shell.stage
    for number, trial in enumerate(trials_of("ninja")):
        until(shell, lambda number=number: stage.number == number)
        for intent in demonstration("ninja", trial):
            x, z = intent.move
            keys = "a" * (x < 0) + "d" * (x > 0) + "w" * (z < 0) + "s" * (z > 0) + KEYS.get(intent.attack, "")
            perform(shell, f"{'+'.join(keys)}:1")
        assert f"Reto {number + 1}  ·  ¡Superado!" in shown(shell)
    until(shell, lambda: isinstance(shell.top, TrialsMenu))
    assert [row.value for row in shell.top.rows()[:3]] == ["Superado"] * 3


def test_a_gap_fails_a_trial_which_then_starts_again(shell):
    shell.show(trial_stage(shell, "ninja"))
    attempt = perform(shell, "d:30 d+j:70 d+k:24 d+l:40").stage.attempt
    assert (attempt.done, attempt.is_dropped) == (1, True)
    until(shell, lambda: shell.stage.attempt is not attempt)
    assert (shell.stage.attempt.done, shell.stage.number) == (0, 0)


def test_a_demonstration_passes_the_trial_but_earns_nothing(shell):
    shell.show(trial_stage(shell, "ninja", 2))
    attempt = perform(shell, "enter").stage.attempt
    until(shell, lambda: attempt.is_passed)
    until(shell, lambda: shell.stage.attempt is not attempt)
    assert "Superado" not in shown(perform(shell, "escape >school.title"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_trial_and_every_class_card_fits(shell, language):
    shell.change(language=language)
    for name, number in itertools.product(CLASSES, range(3)):
        if number == 0:
            shell.show(stage := trial_stage(shell, name))
        stage.attempt = Attempt(name, trials_of(name)[number])
        check(shell, SIZES[0])
    for rules in ("pro", "classic"):
        shell.show(RosterStage(shell, rules=rules))
        for name in roster().classes:
            check(perform(shell, f"@{name}"), SIZES[0])


def test_the_file_of_general_trials_explains_every_deed():
    words = (DATA_FOLDER / "trials.toml").read_text(encoding="utf-8").partition("trials = ")[0].split()
    assert set(get_args(Deed)) <= set(words)


@pytest.mark.parametrize(
    ("options", "screen"), [("--trials Tank", "TrialStage"), ("--lesson --rules pro", "LessonStage")]
)
def test_the_command_line_leads_there(shell, monkeypatch, options, screen):
    monkeypatch.setattr("game.app.launch.play", lambda stage, *_, **__: shell.show(stage(shell)) or 0)
    assert main(["training", *options.split()]) == 0
    assert type(shell.stage).__name__ == screen
