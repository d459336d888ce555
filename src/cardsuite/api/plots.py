"""A chart as data, which the window and the guests' page draw."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, field

from cardsuite.api.frozen import Frozen
from cardsuite.api.i18n import _ as translate
from cardsuite.api.table import Point


class Series(Frozen):
    name: str
    points: Sequence[Point]
    """In order of x."""
    _: KW_ONLY
    team: int | None = None
    bands: Sequence[Sequence[tuple[float, float]]] = ()
    """Shaded ranges about the line, such as its error. Each has a (low, high) for every point."""
    breaks: Mapping[float, float] = field(default_factory=dict)
    """The line does not lead to such an x: it starts anew before it, at the value given."""
    bars: bool = False
    """Bars on a scale of their own, with their figures under the axis."""
    format: str = ""


class Plot(Frozen):
    title: str
    series: Sequence[Series] = ()
    _: KW_ONLY
    unit: str = ""
    """What x counts. By default, rounds."""
    format: str = ""
    x_format: str = ""
    landmarks: Sequence[tuple[str, float]] = ()
    """Level lines, each with its name."""
    titled: bool = False
    description: str = ""

    def figure(self, value: float, series: Series | None = None) -> str:
        return worded(value, (series and series.format) or self.format)

    def place(self, x: float, *, named: bool = True) -> str:
        return f"{self.unit or translate('Round')} " * named + worded(x, self.x_format)

    def reading(self, x: float) -> str:
        """The points at `x`, in words."""
        found = (
            self._point(series, at)
            for series in self.series
            for at, point in enumerate(series.points)
            if point[0] == x
        )
        return f"{self.place(x)}: {', '.join(found)}"

    def in_words(self) -> str:
        """What a screen reader says of the whole."""
        lines = []
        for series in (each for each in self.series if each.points):
            values = [value for _x, value in series.points]
            figures = {"first": values[0], "last": values[-1], "low": min(values), "high": max(values)}
            text = translate("From {first} to {last}. Lowest {low}, highest {high}.")
            text = text.format(**{name: self.figure(value, series) for name, value in figures.items()})
            lines.append(f"{series.name}: {text}" if len(self.series) > 1 else text)
        if not lines:
            return translate("Nothing to chart yet.")
        return self.description or " ".join([*lines, translate("The arrow keys read each point.")])

    def _point(self, series: Series, at: int) -> str:
        x, value = series.points[at]
        text = f"{series.name} " * (len(self.series) > 1) + self.figure(value, series)
        if series.bands:
            low, high = (self.figure(end, series) for end in series.bands[0][at])
            text = translate("{reading} ({low} to {high})").format(reading=text, low=low, high=high)
        if x in series.breaks:
            start = self.figure(series.breaks[x], series)
            text = translate("{reading}, starting anew from {value}").format(reading=text, value=start)
        return text


def worded(value: float, format: str) -> str:
    if not format:
        return f"{round(value, 2) + 0.0:,.2f}".rstrip("0").rstrip(".")
    return format.format(value) if value else format.format(value).replace("+", "")
