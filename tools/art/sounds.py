"""The sounds, made of filtered noise (paper, felt) and decaying partials (clay, wood, bells)."""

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


def _wood(pitch: float, decay: float = 0.05) -> Signal:
    partials = (1, 1, 1), (2, 0.3, 0.6), (3.9, 0.12, 0.24)
    return _ring(
        4.4 * decay, 0.004, *((pitch * ratio, gain, decay * share) for ratio, gain, share in partials)
    )


def _bell(pitch: float, level: float, seconds: float = 1.3) -> Signal:
    partials = ((1, 1, 0.34), (1.003, 0.3, 0.4), (2, 0.25, 0.18), (3, 0.07, 0.1), (4.1, 0.05, 0.04))
    return level * _ring(seconds, 0.004, *((pitch * ratio, gain, decay) for ratio, gain, decay in partials))


def _thud(rng: np.random.Generator, pitch: float) -> Signal:
    skin = 0.35 * _noise(rng, 0.3, 3 * pitch, 1.2) * _envelope(0.3, 0.002, 0.03)
    return skin + _ring(0.3, 0.003, (pitch, 1, 0.08), (1.6 * pitch, 0.5, 0.05), (2.3 * pitch, 0.3, 0.03))


def refusal(_rng: np.random.Generator) -> Signal:
    """Two muted wooden notes, falling."""
    return _mix((0, _wood(293.66)), (0.11, _wood(233.08)))


def win(_rng: np.random.Generator) -> Signal:
    """A major arpeggio on a celesta, over its root."""
    tune = (
        (0, 392.0, 0.6),
        (0.1, 523.25, 0.7),
        (0.2, 659.26, 0.75),
        (0.3, 783.99, 0.75),
        (0.44, 1046.5, 0.8),
    )
    chord = ((0.44, 261.63, 0.5), (0.44, 659.26, 0.3))
    return _mix(*((start, _bell(pitch, level)) for start, pitch, level in (*tune, *chord)))


def made(_rng: np.random.Generator) -> Signal:
    """Two bells, rising by a fifth."""
    return _mix(
        (0, _bell(659.26, 0.7, 0.7)), (0.12, _bell(987.77, 0.8, 0.8)), (0.12, _bell(329.63, 0.3, 0.8))
    )


def broken(rng: np.random.Generator) -> Signal:
    """A crack, and shards that tinkle down."""
    crack = _noise(rng, 0.12, 2600, 1.6) * _envelope(0.12, 0.0005, 0.018)
    shards = [
        (
            0.03 + 0.42 * share**1.3,
            _ring(0.16, 0.0005, (rng.uniform(2400, 5200) * (1 - 0.4 * share), 0.9 - 0.7 * share, 0.03)),
        )
        for share in np.linspace(0, 1, 11)
    ]
    return _mix((0, 0.6 * crack), (0, _thud(rng, 170)), *shards)


def set_back(rng: np.random.Generator) -> Signal:
    """Three wooden notes that sink by semitones, onto a drum."""
    return _mix(
        (0, _wood(246.94, 0.07)),
        (0.16, _wood(233.08, 0.07)),
        (0.32, _wood(220, 0.13)),
        (0.32, _thud(rng, 110)),
    )


def penalty(rng: np.random.Generator) -> Signal:
    """Sacks that land one on another, and sand that runs out."""
    sand = 0.07 * _noise(rng, 0.45, 3200, 1) * _envelope(0.45, 0.05, 0.16)
    return _mix(
        (0, 0.6 * _thud(rng, 150)), (0.15, 0.8 * _thud(rng, 126)), (0.32, _thud(rng, 100)), (0.33, sand)
    )


def jackpot(rng: np.random.Generator) -> Signal:
    """A quick run of bells under a shower of chips."""
    run = [(0.07 * at, _bell(pitch, 0.6, 0.7)) for at, pitch in enumerate((783.99, 987.77, 1174.66, 1567.98))]
    return _mix(*run, *((0.2 + 0.09 * at, (0.5 - 0.07 * at) * chip(rng)) for at in range(5)))


def lost(_rng: np.random.Generator) -> Signal:
    """A minor arpeggio, falling softly."""
    return _mix(*((0.2 * at, _bell(pitch, 0.7, 0.9)) for at, pitch in enumerate((440, 349.23, 293.66))))


def files() -> Iterator[tuple[str, bytes]]:
    peak_decibels = {card: -9, shuffle: -10, chip: -11, refusal: -13, win: -9}
    peak_decibels |= {made: -11, broken: -10, set_back: -10, penalty: -8, jackpot: -10, lost: -14}
    for sound, peak in peak_decibels.items():
        signal = sound(np.random.default_rng(1))
        signal *= 10 ** (peak / 20) / np.abs(signal).max()
        data = io.BytesIO()
        with wave.open(data, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(np.round(signal * 32767).astype(np.int16).tobytes())
        yield f"{sound.__name__.removesuffix('_back')}.wav", data.getvalue()
