"""The .deb: the bundle in /usr/lib/cardsuite, with its menu entry and what it needs of the system."""

import os
import shutil
import subprocess
from pathlib import Path

from cardsuite import system
from cardsuite.cli.desktop import DESCRIPTION, SUMMARY, desktop_files
from cardsuite.registry import discover

from . import BUILD, BUNDLE, DIST, ROOT, VERSION, BuildError, run, say, size_of


def package() -> Path:
    say("Packing the .deb")
    work = BUILD / "deb"
    shutil.rmtree(work, ignore_errors=True)
    tree = work / "debian" / "cardsuite"
    lay_out(BUNDLE, tree)
    architecture = _output(work, "dpkg", "--print-architecture")
    (tree / "DEBIAN").mkdir()
    (tree / "DEBIAN" / "control").write_text(
        control(architecture, _libraries(work, tree), size_of(tree)), encoding="utf-8"
    )
    for path in (tree, *tree.rglob("*")):  # Whatever the builder's umask is.
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path == tree / "usr/lib/cardsuite/cardsuite" else 0o644)
    deb = DIST / f"cardsuite_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def lay_out(bundle: Path, tree: Path) -> None:
    shutil.copytree(bundle, tree / "usr/lib/cardsuite", symlinks=True)
    (tree / "usr/bin").mkdir()
    for name in ("cardsuite", "cardsuite-gui"):
        (tree / "usr/bin" / name).symlink_to("../lib/cardsuite/cardsuite")
    files = desktop_files(["cardsuite-gui"], "cardsuite-gui", discover().games.values())
    files["icons/hicolor/512x512/apps/cardsuite.png"] = (ROOT / "resources" / "icon.png").read_bytes()
    notices = sorted(bundle.glob("_internal/cardsuite/resources/licences/*.txt"))
    files["doc/cardsuite/copyright"] = b"\n\n".join(
        [
            b"cardsuite holds this work of others.",
            *(f"######## {path.stem}\n\n".encode() + path.read_bytes() for path in notices),
        ]
    )
    for name, content in files.items():
        (path := tree / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def control(architecture: str, libraries: str, kibibytes: int) -> str:
    maintainer = os.environ.get("DEBFULLNAME", "cardsuite"), os.environ.get("DEBEMAIL", "root@localhost")
    fields = {
        "Package": "cardsuite",
        "Version": VERSION,
        "Architecture": architecture,
        "Maintainer": "{} <{}>".format(*maintainer),
        "Installed-Size": kibibytes,
        "Depends": f"{libraries}, {system.FONT.apt}",
        "Recommends": "libpulse0 | libasound2",  # Loaded by name, for sound.
        "Section": "games",
        "Priority": "optional",
        "Description": "\n ".join([SUMMARY, *DESCRIPTION]),
    }
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _libraries(work: Path, tree: Path) -> str:
    """The packages, with their least versions, that hold what the bundle's files are linked to."""
    (work / "debian" / "control").write_text("Source: cardsuite\n\nPackage: cardsuite\nArchitecture: any\n")
    linked = [path for path in tree.rglob("*.so*") if path.is_file() and not path.is_symlink()]
    own = sorted({f"-l{path.parent}" for path in linked})
    found = _output(
        work, "dpkg-shlibdeps", "-O", "--warnings=0", *own, tree / "usr/lib/cardsuite/cardsuite", *linked
    )
    return found.removeprefix("shlibs:Depends=")


def _output(folder: Path, *command: str | Path) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"{command[0]} failed: {done.stderr}")
    return done.stdout.strip()
