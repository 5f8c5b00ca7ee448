"""Describes the public names of `tasksorter.rules` as JSON.

Run as a script with a release's `src` on PYTHONPATH, it prints that release's sample.
"""

import ast
import inspect
import json
import pkgutil
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from typing import get_args

import tasksorter.rules


def plain(value):
    """A constant or a default, as JSON. A union of types gives its classes' paths."""
    if isinstance(value, Enum):
        return value.value
    if is_dataclass(value):
        return {"fields": {f.name: plain(getattr(value, f.name)) for f in fields(value)}}
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [plain(each) for each in value]
    return value if isinstance(value, int | float | str | None) else repr(value)


def parameters(function):
    """[name, kind] for each parameter, and then its default if it has one."""
    return [
        [p.name, p.kind.name, *([] if p.default is p.empty else [plain(p.default)])]
        for p in inspect.signature(function).parameters.values()
    ]


def attributes(cls):
    """What the class, its fields and its methods' assignments to `self` give an instance."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("tasksorter")]
    names = {name for base in own for name in (*vars(base), *inspect.get_annotations(base))}
    for base in own:
        names.update(re.findall(r"self\.(\w+)(?:: [^=\n]+)? = ", inspect.getsource(base)))
    return sorted(name for name in names if not name.startswith("_"))


def _is_method(member):
    return inspect.isfunction(member) or inspect.ismethod(member)


def _path(cls):
    return f"{cls.__module__}:{cls.__name__}"


def _describe(value):
    if inspect.isfunction(value):
        return {"parameters": parameters(value)}
    if get_args(value):
        members = [m for m in get_args(value) if inspect.isclass(m)]
        return {"union": [_path(m) for m in members] if "|" in repr(value) else []}
    if not inspect.isclass(value):
        return {"value": plain(value)}
    names = attributes(value)
    members = {name: getattr(value, name, None) for name in names}
    return {
        "bases": [_path(b) for b in value.__bases__ if b.__module__.startswith("tasksorter")],
        "attributes": names,
        "methods": {n: parameters(m) for n, m in members.items() if _is_method(m)},
        **(
            {"members": {member.name: member.value for member in value}}
            if issubclass(value, Enum)
            else {"parameters": parameters(value)}
        ),
    }


def _defined(module):
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            yield (node.targets[0] if isinstance(node, ast.Assign) else node.target).id


def surface():
    found = pkgutil.walk_packages(tasksorter.rules.__path__, "tasksorter.rules.")
    return {
        f"{module.__name__}:{name}": _describe(getattr(module, name))
        for module in (import_module(each.name) for each in found)
        for name in _defined(module)
        if not name.startswith("_")
    }


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
