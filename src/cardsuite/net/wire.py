"""Messages as JSON, and those that tables and the club have in common."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, TypeAlias

from cardsuite.api import Panel, _
from cardsuite.net.addresses import Address

Message: TypeAlias = dict[str, Any]
Received: TypeAlias = Mapping[str, Any]
"""A message that has come, and may be nonsense."""
to_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_PICTURED_CARD = re.compile(r"!\[([^\]]*)\]\(card:\w\w\)")
_ALIGNED_CELL = re.compile(r'(<t[hd]) style="[^"]*"')
"""The page's policy allows no inline style."""


class RefusedError(Exception):
    """Nothing has changed. A client may act on the `cause`."""

    def __init__(self, why: str, cause: str = "") -> None:
        super().__init__(why)
        self.message = refusal(why, cause=cause) if cause else refusal(why)


def refusal(why: str, **more: object) -> Message:
    return {"op": "refused", "why": why, **more}


def unknown_message() -> RefusedError:
    return RefusedError(_("There is no such message here."))


def link_message(url: str, what: str, note: str) -> Message:
    import segno

    rows = ["".join(map(str, row)) for row in segno.make(url, micro=False).matrix]
    return {"op": "link", "what": what, "url": url, "qr": rows, "note": note}


def opened(address: Address, table: str, key: str) -> Message:
    reach = {"url": address.link(key, table), "socket": address.socket(f"play/{table}")}
    return {"op": "opened", **reach, "key": key, "table": table}


def html(markdown: str) -> str:
    """With no link, picture or style, and HTML in it left as text."""
    from markdown_it import MarkdownIt

    renderer = MarkdownIt("js-default").disable(["link", "image", "autolink"])
    return _ALIGNED_CELL.sub(r"\1", renderer.render(_PICTURED_CARD.sub(r"\1", markdown)))


def plain(value: Any) -> Any:
    """Any part of a table's description as JSON values. Fields that are off or empty are left out."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return round(value, 3)
    if (defaults := _defaults(value.__class__)) is not None:
        data = {
            name: plain(each)
            for name, default in defaults
            if (each := getattr(value, name)) != default or default
        }
        return data | {"height": plain(value.height)} if isinstance(value, Panel) else data
    if isinstance(value, Mapping):
        return {key: plain(each) for key, each in value.items()}
    return [plain(each) for each in value]


@cache
def _defaults(kind: type) -> list[tuple[str, object]] | None:
    return [(field.name, field.default) for field in fields(kind)] if is_dataclass(kind) else None


class Written(Message):
    """With its JSON, which is put together from pieces that have mostly been written before."""

    text: str


def text_of(message: Message) -> str:
    return message.text if isinstance(message, Written) else to_json(message)


def joined(data: Message, **pieces: str) -> Written:
    """`pieces` are the JSON of some of its values."""
    rest = to_json({key: value for key, value in data.items() if key not in pieces})[1:-1]
    written = Written(data)
    written.text = (
        "{" + ",".join(filter(None, [rest, *(f'"{key}":{text}' for key, text in pieces.items())])) + "}"
    )
    return written
