"""Where a shared table listens, the link that leads to it, and who can reach it."""

import os
import socket
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

from cardsuite.api import _

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7253


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be a home network's first. No packet is sent."""
    import ifaddr

    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    usable = (ip for ip in map(IPv4Address, found) if not ip.is_loopback and not ip.is_link_local)

    def rank(ip: IPv4Address) -> tuple[bool, bool, bool, IPv4Address]:
        # Home routers hand out 192.168 or 10. Containers and virtual machines mostly take 172.
        return ip.is_global, ip.packed[0] != 192, ip.packed[0] != 10, ip

    return [str(ip) for ip in sorted(usable, key=rank)]


def ports(saved: int, asked: int | None = None) -> list[int]:
    """Those to try, where 0 is any. The last one used comes first, so that the guests' link still works."""
    if asked:
        return [asked]
    return [*filter(None, [saved, USUAL_PORT if asked is None else 0]), 0]


def listen(address: str, ports: Iterable[int]) -> socket.socket:
    """A socket on the first of `ports` that is free. Raises OSError."""
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    *preferred, last = ports
    for port in preferred:
        with suppress(OSError):
            return socket.create_server((address, port), family=family)
    try:
        return socket.create_server((address, last), family=family)
    except (OSError, TypeError) as error:  # A name that cannot be encoded is a TypeError.
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else _("it is no address of this machine")
        message = _("cannot listen on {address}, port {port}: {reason}")
        raise OSError(message.format(address=address, port=last, reason=reason)) from error


def public_url(text: str) -> str:
    """The address of a reverse proxy, ending in a slash. Raises ValueError with the reason."""
    example = _("it must be like https://cards.example.org/spades/, with no ? or # part")
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError as error:
        raise ValueError(example) from error
    extras = parts.query or parts.fragment or parts.username or " " in text.strip()
    if parts.scheme not in ("http", "https") or not host or extras:
        raise ValueError(example)
    usual = port in (None, 443 if parts.scheme == "https" else 80)
    return f"{parts.scheme}://{_bracketed(host)}{'' if usual else f':{port}'}{parts.path.rstrip('/')}/"


@dataclass(frozen=True)
class Address:
    host: str
    """The IP address that is listened on."""
    port: int
    public: str = ""
    """A `public_url`, where a reverse proxy leads here."""

    @property
    def page(self) -> str:
        if self.public:
            return self.public
        host = self.host
        if ip_address(host).is_unspecified:
            host = [*own_addresses(), LOOPBACK][0] if "." in host else socket.gethostname()
        return f"http://{_bracketed(host)}:{self.port}/"

    @property
    def socket(self) -> str:
        return "ws" + self.page.removeprefix("http") + "play"

    @property
    def prefix(self) -> str:
        """The path that a proxy may leave before ours."""
        return urlsplit(self.public).path.rstrip("/")

    def link(self, key: str) -> str:
        """A browser never sends what follows the #, so the key is in no request line."""
        return f"{self.page}#{key}"

    @property
    def reach(self) -> str:
        ip = ip_address(self.host)
        if self.public:
            return _("Anyone who has the link can join, through {url}").format(url=self.public)
        if ip.is_loopback:
            return _("Only browsers on this computer can join.")
        if ip.is_unspecified:
            return _("Anyone who has the link can join, from any network that this computer is on.")
        if ip.is_global:
            return _("Anyone on the internet who has the link can join. The connection is not encrypted.")
        return _("Anyone on the same network or Wi-Fi who has the link can join.")

    def accepts(self, origin: str, asked_for: str) -> bool:
        """Whether a page from `origin` is our own. `asked_for` is the request's Host header."""
        if self.public and origin == self.public.removesuffix(self.prefix + "/"):
            return True
        if origin != f"http://{asked_for}":
            return False
        # A stranger's domain can be pointed at this machine, so only the machine's own names count.
        name, machine = asked_for.rpartition(":")[0] or asked_for, socket.gethostname().lower()
        return name in ("localhost", machine, f"{machine.partition('.')[0]}.local") or bool(_ip(name))


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name.strip("[]"))
    except ValueError:
        return None


def _bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host
