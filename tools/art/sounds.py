"""The five sounds, made of filtered noise (paper, felt) and decaying partials (clay, wood, bells)."""

import io
import wave
from collections.abc import Iterator

import numpy as np

RATE = 44_100
Signal = np.ndarray


def _times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE)) / RATE


def _envelope(seconds: float, attack: float, decay: float) -> Signal:
    times = _times(seconds)
    fade_out = np.minimum(1, (seconds - times) / (seconds / 4))
    return np.sin(np.minimum(times / attack, 1) * np.pi / 2) ** 2 * np.exp(-times / decay) * fade_out


def _noise(rng: np.random.Generator, seconds: float, centre: float, octaves: float) -> Signal:
    """Noise of unit power in a bell-shaped band."""
    count = len(_times(seconds))
    frequencies = np.fft.rfftfreq(count, 1 / RATE).clip(1)
    band = np.exp(-((np.log2(frequencies / centre) / octaves) ** 2))
    noise = np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * band, count)
    return noise / noise.std()


def _ring(seconds: float, attack: float, *partials: tuple[float, float, float]) -> Signal:
    """A struck thing, from each partial's (frequency, level, decay time)."""
    return sum(
        level * np.sin(2 * np.pi * frequency * _times(seconds)) * _envelope(seconds, attack, decay)
        for frequency, level, decay in partials
    )


def _mix(*parts: tuple[float, Signal]) -> Signal:
    """Each part is (start in seconds, signal)."""
    placed = [np.pad(signal, (round(start * RATE), 0)) for start, signal in parts]
    length = max(map(len, placed))
    return sum(np.pad(signal, (0, length - len(signal))) for signal in placed)


def card(rng: np.random.Generator) -> Signal:
    """A short slide, the snap of the corner, and the pat on the felt."""
    slide = 0.45 * _noise(rng, 0.09, 2200, 1.2) * _envelope(0.09, 0.035, 0.035)
    snap = 0.8 * _noise(rng, 0.05, 1900, 1.3) * _envelope(0.05, 0.001, 0.007)
    pat = 0.9 * _noise(rng, 0.11, 260, 1.1) * _envelope(0.11, 0.002, 0.018)
    return _mix((0, slide), (0.038, snap), (0.04, pat))


def shuffle(rng: np.random.Generator) -> Signal:
    """A riffle that gathers speed, the softer rush of the bridge, and two taps to square the pack."""

    def flick(level: float, pitch: float) -> Signal:
        return level * _noise(rng, 0.03, pitch * rng.uniform(0.8, 1.25), 1.3) * _envelope(0.03, 0.0008, 0.004)

    riffle = [
        (
            0.46 * share**0.8 + rng.uniform(0, 0.004),
            flick(rng.uniform(0.6, 1) * (0.35 + np.sin(share * 2.8)), 1900),
        )
        for share in np.linspace(0, 1, 30)
    ]
    bridge = [
        (
            0.54 + 0.24 * share + rng.uniform(0, 0.003),
            flick(0.1 + 0.4 * np.sin(share * np.pi), 1500 - 500 * share),
        )
        for share in np.linspace(0, 1, 38)
    ]
    taps = [
        (start, 0.9 * _noise(rng, 0.08, 380, 1.2) * _envelope(0.08, 0.001, 0.012)) for start in (0.84, 0.94)
    ]
    return _mix(*riffle, *bridge, *taps)


def chip(rng: np.random.Generator) -> Signal:
    """A clay chip that lands on a stack and rattles twice."""

    def clack(level: float, pitch: float) -> Signal:
        modes = ((2350, 1, 0.009), (3720, 0.7, 0.007), (5480, 0.3, 0.004), (820, 0.35, 0.01))
        body = _ring(0.07, 0.0004, *((frequency * pitch, gain, decay) for frequency, gain, decay in modes))
        return level * (body + 0.4 * _noise(rng, 0.07, 3000, 1) * _envelope(0.07, 0.0003, 0.002))

    return _mix((0, clack(1, 1)), (0.052, clack(0.55, 1.06)), (0.083, clack(0.25, 0.97)))


def refusal(_rng: np.random.Generator) -> Signal:
    """Two muted wooden notes, falling."""

    def note(pitch: float) -> Signal:
        return _ring(0.22, 0.004, (pitch, 1, 0.05), (2 * pitch, 0.3, 0.03), (3.9 * pitch, 0.12, 0.012))

    return _mix((0, note(293.66)), (0.11, note(233.08)))


def win(_rng: np.random.Generator) -> Signal:
    """A major arpeggio on a celesta, over its root."""

    def bell(pitch: float, level: float) -> Signal:
        partials = ((1, 1, 0.34), (1.003, 0.3, 0.4), (2, 0.25, 0.18), (3, 0.07, 0.1), (4.1, 0.05, 0.04))
        return level * _ring(1.3, 0.004, *((pitch * ratio, gain, decay) for ratio, gain, decay in partials))

    tune = (
        (0, 392.0, 0.6),
        (0.1, 523.25, 0.7),
        (0.2, 659.26, 0.75),
        (0.3, 783.99, 0.75),
        (0.44, 1046.5, 0.8),
    )
    chord = ((0.44, 261.63, 0.5), (0.44, 659.26, 0.3))
    return _mix(*((start, bell(pitch, level)) for start, pitch, level in (*tune, *chord)))


def files() -> Iterator[tuple[str, bytes]]:
    peak_decibels = {card: -9, shuffle: -10, chip: -11, refusal: -13, win: -9}
    for sound, peak in peak_decibels.items():
        signal = sound(np.random.default_rng(1))
        signal *= 10 ** (peak / 20) / np.abs(signal).max()
        data = io.BytesIO()
        with wave.open(data, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())
        yield f"{sound.__name__}.wav", data.getvalue()
