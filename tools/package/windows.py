"""The Windows installer. This also runs on Linux, with nothing installed, after a bundle made under Wine."""

import os
import re
from pathlib import Path

from cardsuite.paths import APP_ID

from . import BUNDLE, DIST, ICON, PANEL, ROOT, VERSION, BuildError, program, run, say, size_of

LARGEST = 80_000_000


def numbers(version: str) -> tuple[int, ...]:
    """Windows wants exactly four."""
    release = re.split(r"[^\d.]", version)[0].rstrip(".").split(".")
    return tuple(map(int, [*release, "0", "0", "0"][:4]))


def version_resource() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    texts = dict.fromkeys(["FileDescription", "ProductName"], "cardsuite")
    texts |= dict.fromkeys(["FileVersion", "ProductVersion"], VERSION)
    english, unicode = 0x409, 1200
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*each) for each in texts.items()]
    )
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers(VERSION), numbers(VERSION)),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )


def draw_pictures() -> None:
    """The icon, and the side of the installer's first and last pages."""
    from PIL import Image

    icon = Image.open(ROOT / "resources" / "icon.png").convert("RGBA")
    icon.save(ICON)
    panel, small = Image.new("RGB", (164, 314), "#0b3d27"), icon.resize((128, 128))
    panel.paste(small, (18, 40), small)
    panel.save(PANEL)


def compiler() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    return program("makensis", "NSIS 3", str(usual))


def installer() -> Path:
    say("Packing the installer")
    setup = DIST / "cardsuite-setup.exe"
    values = {
        "APP_ID": APP_ID,
        "BUNDLE": BUNDLE,
        "ICON": ICON,
        "KIBIBYTES": size_of(BUNDLE),
        "NUMBERS": ".".join(map(str, numbers(VERSION))),
        "PANEL": PANEL,
        "SETUP": setup,
        "VERSION": VERSION,
    }
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(compiler(), "-V2", "-WX", *defines, Path(__file__).with_name("installer.nsi"))
    if (size := setup.stat().st_size) > LARGEST:
        setup.unlink()
        raise BuildError(f"the installer takes {size / 1e6:.0f} MB, and the limit is {LARGEST / 1e6:.0f}")
    return setup
