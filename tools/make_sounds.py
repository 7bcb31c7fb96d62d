"""Synthesises the sounds in resources/sounds/. Every run gives the same files."""

import wave
from array import array
from collections.abc import Callable, Iterable
from math import cos, exp, pi, sin, tau
from pathlib import Path
from random import Random

FOLDER = Path(__file__).resolve().parents[1] / "resources" / "sounds"
RATE = 22050

# The notes of D major that are used, in Hz.
A2, D3, A3, D4, F4_SHARP, A4, D5, A5 = 110.0, 146.83, 220.0, 293.66, 369.99, 440.0, 587.33, 880.0

Signal = list[float]


def render(seconds: float, level_at: Callable[[float], float]) -> Signal:
    return [level_at(index / RATE) for index in range(round(seconds * RATE))]


def ease(share: float) -> float:
    """Rises smoothly from 0 to 1, and stays there."""
    return (1 - cos(pi * min(max(share, 0), 1))) / 2


def faded(signal: Signal, attack: float, release: float) -> Signal:
    """The signal from silence to silence, so that it cannot click."""
    last = len(signal) - 1
    return [
        level * ease(index / RATE / attack) * ease((last - index) / RATE / release)
        for index, level in enumerate(signal)
    ]


def mix(parts: Iterable[tuple[float, float, Signal]]) -> Signal:
    """The sum of parts, each given as its start in seconds, its gain and its signal."""
    total: Signal = []
    for start, gain, signal in parts:
        offset = round(start * RATE)
        total += [0.0] * (offset + len(signal) - len(total))
        for index, level in enumerate(signal, offset):
            total[index] += gain * level
    return total


def in_a_hall(signal: Signal) -> Signal:
    """With a few faint reflections, at uneven delays so that they do not ring."""
    echoes = [(0, 1), (0.023, 0.16), (0.041, 0.13), (0.067, 0.1), (0.097, 0.06), (0.139, 0.04)]
    return mix((delay, gain, signal) for delay, gain in echoes)


def noise(seconds: float, low: float, high: float, seed: int) -> Signal:
    """Noise between two frequencies: the difference of two low-pass filters."""
    rng, smooth, below, above, signal = Random(seed), 0.0, 0.0, 0.0, []
    slow, fast = (1 - exp(-tau * hertz / RATE) for hertz in (low, high))
    for _ in range(round(seconds * RATE)):
        smooth += fast * (rng.uniform(-1, 1) - smooth)
        above += fast * (smooth - above)
        below += slow * (above - below)
        signal.append(above - below)
    return signal


def bell(pitch: float, seconds: float) -> Signal:
    partials = [(1, 1, 5), (2, 0.22, 8), (3.01, 0.07, 13), (4.2, 0.03, 22)]  # Ratio, gain, decay.

    def level_at(t: float) -> float:
        return sum(gain * exp(-decay * t) * sin(tau * pitch * r * t) for r, gain, decay in partials)

    return faded(render(seconds, level_at), 0.006, 0.2)


def drum(pitch: float, seconds: float) -> Signal:
    """A kettledrum. Its upper modes carry it on speakers that are too small for its pitch."""
    modes = [(1, 1, 5), (1.5, 0.55, 7), (1.99, 0.35, 9), (2.44, 0.2, 13)]

    def level_at(t: float) -> float:
        turns = pitch * (t + 0.012 * (1 - exp(-30 * t)))  # The skin is tighter just after the blow.
        return sum(gain * exp(-decay * t) * sin(tau * turns * r) for r, gain, decay in modes)

    skin, mallet = render(seconds, level_at), faded(noise(0.05, 150, 900, 1), 0.001, 0.045)
    return faded(mix([(0, 1, skin), (0, 2, mallet)]), 0.003, 0.2)


def horn(pitch: float, seconds: float, rise_from: float | None = None) -> Signal:
    """Brass grows brighter as it grows louder, and wavers a little on a held note."""
    first = rise_from or pitch * 0.98
    glide = 0.3 if rise_from else 0.04
    turns = 0.0

    def level_at(t: float) -> float:
        nonlocal turns
        waver = 1 + 0.004 * ease(t / 0.5) * sin(tau * 5.5 * t)
        turns += (first + (pitch - first) * ease(t / glide)) * waver / RATE
        bright = 0.35 + 0.38 * ease(t / (glide + 0.02)) * ease((seconds - t) / (seconds / 2))
        return sum(bright**n * sin(tau * turns * n) for n in range(1, 13))

    return faded(render(seconds, level_at), glide / 2, seconds * 0.45)


def turn() -> Signal:
    return in_a_hall(mix([(0, 0.8, bell(D5, 0.6)), (0.14, 1, bell(A5, 0.7))]))


def card() -> Signal:
    slide = faded(noise(0.09, 1200, 4500, 2), 0.06, 0.03)
    snap = faded(noise(0.03, 700, 3500, 3), 0.002, 0.028)
    table = faded(noise(0.07, 120, 500, 4), 0.004, 0.065)
    return mix([(0, 0.45, slide), (0.07, 1, snap), (0.075, 1.6, table)])


def reveal() -> Signal:
    rising = [(0.16, 0.6, horn(D4, 0.95, rise_from=A3)), (0.16, 0.3, horn(D3, 0.95, rise_from=A2))]
    return in_a_hall(mix([(0, 0.8, drum(D3 / 2, 0.9)), *rising]))


def end() -> Signal:
    call = [(0.14 * beat, 0.8, horn(note, 0.15)) for beat, note in enumerate([D4, F4_SHARP, A4])]
    chord = [(0.44, gain, horn(note, 0.88)) for note, gain in [(D5, 0.7), (A4, 0.35), (D4, 0.35)]]
    third = (0.44, 0.3, horn(F4_SHARP, 0.88))
    return in_a_hall(mix([*call, *chord, third, (0.44, 0.45, drum(D3 / 2, 0.8))]))


def save(path: Path, signal: Signal, peak: float) -> None:
    scale = peak * 32767 / max(map(abs, signal))
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(array("h", (round(level * scale) for level in signal)))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    # The more often a sound is heard, the softer it is. Any two together stay below full scale.
    for sound, peak in [(card, 0.25), (turn, 0.3), (reveal, 0.48), (end, 0.48)]:
        save(FOLDER / f"{sound.__name__}.wav", sound(), peak)


if __name__ == "__main__":
    main()
