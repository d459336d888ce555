"""Run with an installed wheel: every file of the checkout's package and resources came with it."""

import sys
from pathlib import Path

import cardsuite
from cardsuite.paths import RESOURCES

root, installed = Path(__file__).resolve().parents[1], Path(cardsuite.__file__).parent
if installed.is_relative_to(root) or not RESOURCES.is_relative_to(installed):
    sys.exit(f"cardsuite runs from {installed} with {RESOURCES}, not from an installed wheel")

expected = [
    target / path.relative_to(source)
    for source, target in ((root / "src" / "cardsuite", installed), (root / "resources", RESOURCES))
    for path in source.rglob("*")
    if path.is_file() and "__pycache__" not in path.parts
]
if lacking := [str(path) for path in expected if not path.is_file()]:
    sys.exit("The wheel lacks:\n" + "\n".join(lacking))
print(f"The wheel has all {len(expected)} files.")
