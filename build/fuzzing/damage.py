"""Damages a file at random."""

import contextlib
import io
import json
import random
import re
import zipfile

_NUMBERS = (0, -1, 1, 2, 5, 13, 99, 2**31, 10**10, 10**30, 0.5, 1e308)
_VALUES = (*_NUMBERS, None, True, "", "x", "\ud800", "\0", "0001-01-01", "9999-12-31", [], {}, [[]])
_SCRAPS = (
    *(str(number).encode() for number in _NUMBERS),
    *(bytes([byte]) for byte in b"\0\xff\n\r\t ,;\"'[]{}<>=:\\-+/#"),
    *(
        b"\xef\xbb\xbf",
        b"\xff\xfe",
        b"\\ud800",
        b"&#0;",
        "٣²語🙂".encode(),
        b"[" * 2000,
        b"9" * 5000,
    ),
    *(b"00000000", b"0001-01-01", b"9999-12-31T23:59:59Z", b"31/02/2027", b"NaN", b"../"),
    *(b"XFD1048576", b"A0", b"4294967295", b"-1e308", b"25:61", b"[h]:mm", b"PT99999999999H"),
)


def damaged(data: bytes, chance: random.Random) -> bytes:
    """JSON is mostly damaged value by value, since broken syntax never gets past the parser."""
    if data.startswith(b"PK") and chance.random() < 0.85:
        return _with_a_damaged_part(data, chance)
    with contextlib.suppress(ValueError):
        if chance.random() < 0.8:
            return json.dumps(_with_other_values(json.loads(data), chance)).encode()
    if data.startswith(b"{") and b"}\n{" in data and chance.random() < 0.8:  # a row a line
        rows = data.splitlines()
        row = chance.randrange(len(rows))
        rows[row] = damaged(rows[row], chance)
        return b"\n".join([*rows, b""])
    for _ in range(chance.randint(1, 4)):
        token = chance.choice([*re.finditer(rb"\w+|[^\n]*\n|", data)])
        start, end = token.span() if chance.random() < 0.7 else sorted(_two_places(data, chance))
        left, right = sorted(_two_places(data, chance))
        middle = chance.choice((b"", chance.choice(_SCRAPS), data[left:right][:200], token[0] * 2))
        data = data[:start] + middle + data[end:]
    return data


def _with_a_damaged_part(data: bytes, chance: random.Random) -> bytes:
    """A workbook that is still a sound archive, and mostly sound XML with other values in it."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        names = old.namelist()
        target = chance.choices(
            names, [9 if re.search("sheet|content.xml", n) else 1 for n in names]
        )
        for name in names:
            part = old.read(name)
            for _ in range(chance.randint(1, 3) if [name] == target else 0):
                values = [*re.finditer(rb'(?<==")[^"]*|(?<=>)[^<]+', part)]
                if values and chance.random() < 0.85:
                    start, end = chance.choice(values).span()
                    other = chance.choice((chance.choice(_SCRAPS), chance.choice(values)[0]))
                    part = part[:start] + other + part[end:]
                else:
                    part = damaged(part, chance)
            new.writestr(zipfile.ZipInfo(name), part)
    return out.getvalue()


def _two_places(data: bytes, chance: random.Random) -> tuple[int, int]:
    first = chance.randint(0, len(data))
    return first, min(len(data), first + int(chance.expovariate(0.05)))


def _with_other_values(value: object, chance: random.Random) -> object:
    for _ in range(chance.randint(1, 3)):
        holder = value
        while isinstance(holder, dict | list) and holder:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if isinstance(holder[key], dict | list) and chance.random() < 0.85:
                holder = holder[key]
                continue
            roll, other = chance.random(), json.loads(json.dumps(chance.choice(_VALUES)))
            if roll < 0.7:
                holder[key] = other
            elif roll < 0.85 and isinstance(holder, dict):
                holder[str(other)] = holder.pop(key)
            else:
                del holder[key]
            break
    return value
