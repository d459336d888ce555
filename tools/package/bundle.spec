# The PyInstaller recipe. It takes in every plugin that is installed.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

sys.path.insert(0, str(Path(SPECPATH).parents[1]))
from cardsuite.paths import APP_ID
from tools.package import BUILD, ICON, ROOT, VERSION, contents, notices, windows

files = [(str(ROOT / "resources"), "cardsuite/resources")]
files += [each for package in [*contents.packages(), "font_lato"] for each in collect_data_files(package)]
# With that of their requirements, against which a wheel that is added later is checked.
files += [each for name in contents.distributions() for each in copy_metadata(name, recursive=True)]

analysis = Analysis(
    [str(ROOT / "src" / "cardsuite" / "__main__.py")],
    datas=files,
    hiddenimports=contents.modules(),
    excludes=contents.UNWANTED,
    # A .deb is upgraded under a running copy, which would then read its archive at the wrong places.
    noarchive=sys.platform == "linux",
)
if sys.platform == "linux":
    analysis.exclude_system_libraries()  # Old copies of them break a newer system's drivers and fonts.
binaries, datas = contents.trimmed(analysis.binaries, analysis.datas)
written = notices.write(BUILD / "licences", [Path(source) for _name, source, _kind in binaries])
datas += [(str(Path("cardsuite/resources/licences", path.name)), str(path), "DATA") for path in written]

archive = PYZ(analysis.pure)
programs = ["cardsuite"] if sys.platform == "linux" else ["cardsuite-gui", "cardsuite"]
details = {"icon": str(ICON), "version": windows.version_resource()} if sys.platform == "win32" else {}
folder = COLLECT(
    *(
        EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=name == "cardsuite", **details)
        for name in programs
    ),
    binaries,
    datas,
    name="cardsuite",
)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="cardsuite.app",
        icon=str(ROOT / "resources" / "icon.png"),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "CFBundleExecutable": "cardsuite-gui",
            "LSApplicationCategoryType": "public.app-category.card-games",
            "LSBackgroundOnly": False,
            "NSLocalNetworkUsageDescription": "Friends on your network can join a table that you host.",
        },
    )
