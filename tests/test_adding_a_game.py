"""docs/adding-a-game.md is followed to the letter, in a copy of the project."""

import re
import shutil
import subprocess
import sys

import pytest

from tests.drivers.pseudo_terminal import ROOT, environment


@pytest.fixture
def project(tmp_path):
    copy, page = tmp_path / "project", (ROOT / "docs/adding-a-game.md").read_text(encoding="utf-8")
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*"))
    (copy / "arcade/games/pig").mkdir(exist_ok=True)
    for name, code in re.findall(r"`(arcade/games/pig/\w+\.py)`.*?```python\n(.*?)```", page, re.S):
        (copy / name).write_text(code, encoding="utf-8")
    row, catalog = re.search(r"^_game\(.*\),$", page, re.M)[0], copy / "arcade/catalog.py"
    if row not in (code := catalog.read_text(encoding="utf-8")):
        catalog.write_text(code.replace("]\n\nTOOLS", f"    {row}\n]\n\nTOOLS"), encoding="utf-8")
    return copy


def check_tests_pass(project, *arguments):
    command = [sys.executable, "-m", "pytest", "-q", "--ignore", "tests/test_adding_a_game.py"]
    env = environment({"PYTHONPATH": project})
    done = subprocess.run([*command, *arguments], cwd=project, env=env, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


def test_the_documented_game_is_in_the_menu_and_ends_with_a_stored_score(project, terminal):
    env = {"PYTHONPATH": project}
    with terminal(env=env, cwd=project) as menu:
        menu.wait_for(r"DICE +Yahtzee.*\n +Pig ")
    with terminal("pig", "--seed", 3, "--turns", 1, env=env, cwd=project) as game:
        game.wait_for("R roll")
        game.press("b")
        game.wait_for("Roll first")
        game.press("r")
        points = game.wait_for(r"([2-6]) at stake")[1]
        game.press("b", "enter")
        game.wait_for(f"(?s)Game over.*Banked {points}")


def test_the_documented_game_keeps_the_contract(project):
    check_tests_pass(project, "tests/test_catalog.py", "-k", "pig")


@pytest.mark.soak
def test_every_test_passes_with_the_documented_game(project):
    check_tests_pass(project)
