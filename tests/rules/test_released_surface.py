"""Every name that `tasksorter.rules` was released with still exists and takes the same calls."""

import json
from pkgutil import resolve_name

import pytest

from support.samples import FORMAT_1
from support.surface import attributes, parameters, plain

RELEASED = json.loads((FORMAT_1.parent / "rules-surface.json").read_text(encoding="utf-8"))
_OPTIONAL_KINDS = ("VAR_POSITIONAL", "VAR_KEYWORD")


def assert_same_value(old, new):
    """A dataclass may have gained fields."""
    if isinstance(old, dict) and "fields" in old:
        for name, value in old["fields"].items():
            assert_same_value(value, new["fields"][name])
    else:
        assert new == old


def assert_takes_the_same_calls(released, function):
    now = {name: (at, *rest) for at, (name, *rest) in enumerate(parameters(function))}
    for position, (name, kind, *default) in enumerate(released):
        at, kind_now, *default_now = now.pop(name)
        assert kind == "KEYWORD_ONLY" or (at, kind_now) == (position, kind), name
        if default:
            assert default_now, f"{name} has lost its default"
            assert_same_value(default[0], default_now[0])
    for name, (_, kind, *default) in now.items():
        assert default or kind in _OPTIONAL_KINDS, f"{name} is new, and needs a default"


@pytest.mark.parametrize("path", RELEASED)
def test_a_released_name_still_works(path):
    released, found = RELEASED[path], resolve_name(path)
    if "value" in released:
        assert_same_value(released["value"], plain(found))
    if "parameters" in released:
        assert_takes_the_same_calls(released["parameters"], found)
    if "attributes" in released:
        assert set(released["attributes"]) <= set(attributes(found))
    for name, method in released.get("methods", {}).items():
        assert_takes_the_same_calls(method, getattr(found, name))
    for name, value in released.get("members", {}).items():
        assert found[name].value == value
    for base in released.get("bases", ()):
        assert issubclass(found, resolve_name(base))
    for member in released.get("union", ()):
        assert issubclass(resolve_name(member), found)
