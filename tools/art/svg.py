"""The little of SVG that the art needs, kept to what QtSvg draws correctly (so no clipping paths)."""

import re

WIDTH, HEIGHT, RADIUS = 500, 700, 30

PAPER = "#fffefa"
EDGE = "#a9a59b"
INK = "#1b1d33"
BLACK = "#16171f"
RED = "#cb1a2b"
WINE = "#8f1427"
GOLD = "#f2bb3c"
OCHRE = "#c98a1e"
CREAM = "#fdf0c8"
BLUE = "#2459a8"
NAVY = "#1a2c5e"
SKY = "#a9c8ea"
GREEN = "#1c7a55"
STEEL = "#dde6f0"

_definitions: dict[str, str] = {}


def number(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0.0:g}"


def tag(name: str, *children: str, **attributes: object) -> str:
    text = "".join(
        f' {key.replace("_", "-")}="{number(value, 2) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
        if value not in (None, "")
    )
    return f"<{name}{text}>\n{''.join(children)}</{name}>\n" if children else f"<{name}{text}/>\n"


def group(*children: str, **attributes: object) -> str:
    return tag("g", *children, **attributes)


def shape(outline: object, fill: str | None = None, **attributes: object) -> str:
    """A filled path with whatever outline its group has."""
    return tag("path", d=outline, fill=fill, **attributes)


def flat(outline: object, fill: str | None = None, **attributes: object) -> str:
    """A filled path with no outline."""
    return shape(outline, fill, stroke="none", **attributes)


def line(course: object, width: float | None = None, colour: str | None = None, **attributes: object) -> str:
    return shape(course, "none", stroke=colour, stroke_width=width, **attributes)


def disc(x: float, y: float, radius: float, fill: str | None = None, **attributes: object) -> str:
    return tag("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def oval(x: float, y: float, rx: float, ry: float, fill: str | None = None, **attributes: object) -> str:
    return tag("ellipse", cx=x, cy=y, rx=rx, ry=ry, fill=fill, **attributes)


def panel(inset: float, radius: float, fill: str, **attributes: object) -> str:
    """A rounded rectangle parallel to the edge of the card, whose centre is the origin."""
    width, height = WIDTH - 2 * inset, HEIGHT - 2 * inset
    return tag(
        "rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, fill=fill, **attributes
    )


def _transform(x: float, y: float, turn: float, scale: float, mirror: bool) -> str:
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({number(-scale, 3)} {number(scale, 3)})" if mirror else "",
        f"scale({number(scale, 3)})" if scale != 1 and not mirror else "",
    ]
    return "".join(steps)


def place(
    *children: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, mirror: bool = False
) -> str:
    return group(*children, transform=_transform(x, y, turn, scale, mirror))


def define(markup: str) -> str:
    """The id under which `markup` will stand in the <defs> of any document that refers to it."""
    return _definitions.setdefault(markup, f"d{len(_definitions)}")


def stamp(
    markup: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, mirror: bool = False
) -> str:
    """Like `place`, but the file holds `markup` once however often it is stamped."""
    return tag("use", href=f"#{define(markup)}", transform=_transform(x, y, turn, scale, mirror))


def two_way(*children: str) -> str:
    """The children, and the same again upside down."""
    return around(2, *children)


def around(count: int, *children: str) -> str:
    return "".join(stamp("".join(children), turn=360 * step / count) for step in range(count))


def mirrored(*children: str) -> str:
    markup = "".join(children)
    return stamp(markup) + stamp(markup, mirror=True)


def four_way(*children: str) -> str:
    """One quarter of a design, reflected into the other three."""
    return two_way(mirrored(*children))


def gradient(*colours: str, radial: bool = False, **attributes: object) -> str:
    """A fill that runs evenly through the colours: downwards unless told otherwise, or outwards."""
    last = len(colours) - 1
    stops = (tag("stop", offset=step / last, stop_color=colour) for step, colour in enumerate(colours))
    if radial:
        return f"url(#{define(tag('radialGradient', *stops, **attributes))})"
    return f"url(#{define(tag('linearGradient', *stops, **{'x2': 0, 'y2': 1, **attributes}))})"


def within(window: str, *children: str) -> str:
    """The children, seen only where `window` is white."""
    bounds = {"x": -WIDTH // 2, "y": -HEIGHT // 2, "width": WIDTH, "height": HEIGHT}
    return group(*children, mask=f"url(#{define(tag('mask', window, maskUnits='userSpaceOnUse', **bounds))})")


def stock() -> str:
    """The blank card."""
    return panel(1.5, RADIUS - 1, PAPER, stroke=EDGE, stroke_width=3)


def inked(*children: str) -> str:
    return group(*children, stroke=INK, stroke_width=2.3, stroke_linejoin="round", stroke_linecap="round")


def document(*children: str, width: float = WIDTH, height: float = HEIGHT) -> str:
    """A whole file, with the origin at its centre and only the definitions that it needs."""
    markup_of = {name: markup for markup, name in _definitions.items()}
    local_ids: dict[str, str] = {}
    needed: list[str] = []

    def link(match: re.Match[str]) -> str:
        # Numbered afresh in each file, so that redrawing one card does not rewrite the others.
        prefix, name = match.groups()
        if name not in local_ids:
            markup = resolve(markup_of[name])
            local_ids[name] = f"p{len(local_ids)}"
            if prefix == "url(#":
                needed.append(re.sub(r"<\w+", rf'\g<0> id="{local_ids[name]}"', markup, count=1))
            else:
                needed.append(group(markup, id=local_ids[name]))
        return prefix + local_ids[name]

    def resolve(markup: str) -> str:
        return re.sub(r'(href="#|url\(#)(d\d+)', link, markup)

    body = resolve("".join(children))
    view = f"{-width / 2:g} {-height / 2:g} {width:g} {height:g}"
    return tag("svg", tag("defs", *needed), body, xmlns="http://www.w3.org/2000/svg", viewBox=view)
