"""Write the sound effects: each is a few tones and bursts of noise, added together."""

import math
import random
import struct
import wave
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

RATE = 22_050
LOUDEST = 0.4  # of full scale
FADE = 0.004  # seconds; a sound that starts or ends at once clicks


class Tone(NamedTuple):
    start: float  # seconds
    seconds: float
    pitch: float  # semitones above middle C
    slide: float = 0
    volume: float = 1

    def wave(self, count: int) -> Iterator[float]:
        phase = 0.0
        for n in range(count):
            hertz = 261.63 * 2 ** ((self.pitch + self.slide * n / count) / 12)
            phase += math.tau * hertz / RATE
            yield (math.sin(phase) + math.sin(3 * phase) / 4) * 0.8


class Noise(NamedTuple):
    start: float
    seconds: float
    brightness: float  # from 0, a rumble, to 1, a hiss
    volume: float = 1

    def wave(self, count: int) -> Iterator[float]:
        chance, level = random.Random(repr(self)), 0.0
        for _ in range(count):
            level += self.brightness * (2 * chance.random() - 1 - level)
            yield level / math.sqrt(self.brightness) * 0.7


def tune(pitches: list[int], beat: float, last: float) -> list[Tone]:
    """Notes one after another, of which the last rings on."""
    lengths = [1.5 * beat] * (len(pitches) - 1) + [last]
    return [Tone(n * beat, lengths[n], pitch) for n, pitch in enumerate(pitches)]


RISE = [0, 4, 7, 12, 16, 19]
SOUNDS: dict[str, list[Tone | Noise]] = {
    **{f"cut-{n}": [*tune(RISE[: n + 1], 0.045, 0.06 + 0.05 * n)] for n in range(1, 6)},
    "death": [Tone(0, 0.55, 7, slide=-26), Noise(0, 0.45, 0.12)],
    "pickup": [*tune([23, 28], 0.06, 0.2)],
    "warning": [Tone(start, 0.09, 21, slide=-2) for start in (0, 0.11, 0.22)],
    "attack": [Tone(0, 0.16, -3, slide=7, volume=0.5)],
    "win": [*tune([7, 12, 16, 19, 16, 19, 24], 0.09, 0.45)],
    "end": [*tune([12, 7, 16], 0.12, 0.4)],
    "refusal": [Tone(0, 0.11, -8, slide=-2, volume=0.7)],
    "dice": [Noise(0.035 * n**1.3, 0.03, 0.5, 1 - n / 9) for n in range(7)],
    "card": [Noise(0, 0.07, 0.8, 0.4), Noise(0.04, 0.03, 0.2, 0.6)],
    "deal": [Noise(0.08 * n, 0.06, 0.8, 0.5) for n in range(4)],
}


def mixed(parts: list[Tone | Noise]) -> list[float]:
    samples = [0.0] * (math.ceil(RATE * max(part.start + part.seconds for part in parts)) + 1)
    for part in parts:
        first, count = int(RATE * part.start), int(RATE * part.seconds)
        for n, value in enumerate(part.wave(count)):
            samples[first + n] += value * part.volume * min(n / RATE / FADE, 1 - n / count)
    gain = LOUDEST / max(1, *map(abs, samples))
    return [gain * sample for sample in samples]


def main(folder: Path) -> None:
    for name, parts in SOUNDS.items():
        samples = [round(32_767 * sample) for sample in mixed(parts)]
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


if __name__ == "__main__":
    main(Path(__file__).parent)
