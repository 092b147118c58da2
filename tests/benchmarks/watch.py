"""What a running program costs, read from Linux's /proc, and the peer to hold it against."""

import os
import re
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.drivers.pseudo_terminal import Program

OURS = [Path(sys.prefix) / "bin/arcade"]
PEER = [Path(sys.prefix) / "peer/bin/arcade"]


class Cost(NamedTuple):
    cpu: float  # the share of one core
    wakeups: int
    output: float  # bytes a second
    peak_mb: float


@contextmanager
def running(command, *words, size=(80, 30)):
    """The peer's menu needs 80x30."""
    with tempfile.TemporaryDirectory() as home:
        # Ours finds its folder as it does for a player; a link leads on.
        Path(home, ".local/share").mkdir(parents=True)
        Path(home, ".local/share/arcade").symlink_to(os.environ["ARCADE_HOME"])
        env = {"HOME": home, **dict.fromkeys(["ARCADE_HOME", "XDG_DATA_HOME", "PYTHONPATH"])}
        with Program(*words, command=command, size=size, env=env, cwd=home) as program:
            yield program


def drain(program, seconds):
    """Take in output without the cost of emulating it, and return it."""
    data, deadline = b"", time.perf_counter() + seconds
    while (left := deadline - time.perf_counter()) > 0:
        data += program.receive(left)
    return data


def _counters(program):
    tasks = list(Path(f"/proc/{program.process.pid}/task").iterdir())
    status = "".join((task / "status").read_text() for task in tasks)
    nanoseconds = sum(int((task / "schedstat").read_text().split()[0]) for task in tasks)
    switches = sum(map(int, re.findall(r"\nvoluntary_ctxt_switches:\s+(\d+)", status)))
    return nanoseconds / 1e9, switches, int(re.search(r"VmHWM:\s+(\d+)", status)[1]) / 1024


def cost(program, seconds, keys=("",)):
    """Over so many seconds, with the keys pressed at even intervals."""
    cpu, wakeups, _ = _counters(program)
    data = b""
    for key in keys:
        program.press(key)
        data += drain(program, seconds / len(keys))
    cpu_after, wakeups_after, peak = _counters(program)
    program.show(data)
    return Cost((cpu_after - cpu) / seconds, wakeups_after - wakeups, len(data) / seconds, peak)


def pacman(seconds=6):
    with running(PEER, "pacman") as peer:
        peer.wait_for("PAC-MAN")
        return cost(peer, seconds, ["left", "up", "right", "down"] * 2)
