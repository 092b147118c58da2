"""Tab, in real shells."""

import re
import shutil

import pytest

from arcade.cli.dispatch import NAMES

pytestmark = pytest.mark.library("shtab")

SHELLS = {
    "bash": (("bash", "--norc", "--noprofile"), 'eval "$(<_arcade)"'),
    "zsh": (("zsh", "-f"), "fpath+=$PWD; autoload compinit; compinit -u -D"),
}
STAND_IN = r'PS1="$ "; arcade() { echo "ran $*"; }; printf "\033c"'  # and an empty screen
COMPLETED = {
    "yah": "yahtzee",
    "--theme pho": "--theme phosphor",
    "xonix --mode a": "xonix --mode arcade",
    "scores go": "scores go-fish",
    "blackjack --pays 6": "blackjack --pays 6:5",
    "video-poker --pay-table 8": "video-poker --pay-table 8/5",
    "advise bl": "advise blackjack",
    "advise blackjack --pay": "advise blackjack --pays",
    "advise blackjack --pays 6": "advise blackjack --pays 6:5",
    "advise video-poker --pay-table 8": "advise video-poker --pay-table 8/5",
    "restore _a": "restore _arcade",
    **{f"{name} --hel": f"{name} --help" for name in NAMES},
}


@pytest.mark.parametrize("name", SHELLS)
def test_every_command_is_completed(terminal, command, tmp_path, name):
    if not shutil.which(name):
        pytest.skip(f"needs {name}")
    words, setup = SHELLS[name]
    (tmp_path / "_arcade").write_text(command("completion", name).stdout)
    env = {"HOME": tmp_path, "EDITOR": None, "VISUAL": None}
    with terminal(command=words, cwd=tmp_path, env=env, size=(100, 200)) as shell:
        shell.press(setup, "enter", STAND_IN, "enter")
        shell.wait_for(r"\A\$\n")
        for count, (typed, completed) in enumerate(COMPLETED.items(), 1):
            shell.press(f"arcade {typed}", "tab", "enter")
            shell.wait_for(rf"\A.*(\nran .*\n\$.*){{{count}}}")  # with no complaint between
            assert re.findall("\nran (.*)", shell.text)[-1] == completed
