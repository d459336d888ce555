import pickle
from dataclasses import KW_ONLY, FrozenInstanceError, dataclass, field, fields, is_dataclass, replace
from inspect import signature

import pytest

from cardsuite.api.frozen import Frozen


@pytest.fixture
def spot():
    """A class that nothing has used yet."""

    class Spot(Frozen):
        x: int
        _: KW_ONLY
        note: str = field(default="", compare=False)
        marks: dict = field(default_factory=dict, hash=False, repr=False)

    return Spot


def test_it_is_a_frozen_dataclass(spot):
    assert "__init__" not in vars(spot)
    one = spot(1, note="a")
    assert (one, hash(one), replace(one, x=2).note) == (spot(1), hash(spot(1)), "a")
    assert spot(2) != one != spot(1, marks={"a": 1})
    assert one != 1
    assert repr(one).endswith("Spot(x=1, note='a')")
    with pytest.raises(FrozenInstanceError):
        one.x = 2


@pytest.mark.parametrize(
    "look",
    [
        is_dataclass,
        lambda spot: fields(spot)[1].kw_only,
        lambda spot: "note" in signature(spot.__init__).parameters,
    ],
)
def test_looking_at_it_is_a_use(spot, look):
    assert look(spot)


def test_a_plugin_can_extend_it(spot):
    @dataclass(frozen=True)
    class Deep(spot):
        z: int = 3

    assert (Deep(1, 2).x, Deep(1).z) == (1, 3)


class Sent(Frozen):
    x: int


def test_one_that_arrives_from_another_process_compares_by_value():
    sent = Sent.__new__(Sent)
    vars(sent)["x"] = 1
    one, other = (pickle.loads(pickle.dumps(sent)) for _each in range(2))
    assert "__init__" not in vars(Sent)
    assert one == other
