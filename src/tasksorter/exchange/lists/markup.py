"""Markdown within one line: reading it as plain words, and writing words that stay plain."""

import html
import re
from typing import NamedTuple

_DATE = r"\d{4}-\d\d-\d\d"
# The signs that Obsidian's Tasks plug-in puts after a task.
_DUE_SIGNS = "📅📆🗓"
_DATE_SIGNS = "⏳⌛🛫➕✅❌"
_PRIORITY_SIGNS = "🔺⏫🔼🔽⏬"
_REPEAT_SIGN = "🔁"
_LINK_SIGNS = "🆔⛔🏁"
_SIGNS = _DUE_SIGNS + _DATE_SIGNS + _PRIORITY_SIGNS + _REPEAT_SIGN + _LINK_SIGNS + "⏰"

_CLOCK = r"\d\d?:\d\d"
_REPEAT = rf"every(?:[ ,]+(?:{_CLOCK}\w*|\w+))*"
# Each field as Tasks writes it, as Dataview does, and as the Kanban and Reminder plug-ins do.
_VALUES = {
    name: re.compile(rf" ?(?:{ways}|[\[(](?:{key}):: ?([^\[\]()]*)[\])])")
    for name, key, ways in (
        ("time", "time", rf"⏰\ufe0f? ?(?:{_DATE} )?({_CLOCK})|@@\{{({_CLOCK})\}}"),
        (
            "due",
            "due",
            rf"(?:[{_DUE_SIGNS}]\ufe0f? ?|(?<!\S)due:)({_DATE}(?: {_CLOCK})?)"
            rf"|(?:@\{{|\(@)({_DATE}(?: {_CLOCK})?)[}})]",
        ),
        ("planned", "scheduled", rf"[⏳⌛]\ufe0f? ?({_DATE})"),
        ("repeat", "repeat", rf"{_REPEAT_SIGN}\ufe0f? ?({_REPEAT})"),
        ("id", "id", r"🆔\ufe0f? ?([\w-]+)"),
    )
}
_FIELDS = re.compile(
    rf" ?(?:[{_DATE_SIGNS}⏰]\ufe0f? ?{_DATE}|[{_PRIORITY_SIGNS}]\ufe0f?"
    r"|⛔\ufe0f? ?[a-z\d_-]+(?:, ?[a-z\d_-]+)*(?= *(?:$|[^\w\s]))|🏁\ufe0f? ?(?:keep|delete)\b"
    r"|\[\w+:: [^\[\]]*\]|\(\w+:: [^()]*\)|(?<= )\^[a-zA-Z\d-]{3,}$)"
)
_LITERAL = re.compile(r"\\([!-/:-@\[-`{-~])|`([^`]+)`|<((?:https?|mailto):[^<>\s]+)>")
_TAG = r"</?(?:a|b|i|u|s|em|strong|del|mark|span|code|kbd|br|sub|sup)(?: [^<>]*)?/?>"
_MARKUP = tuple(
    re.compile(pattern)
    for pattern in (
        r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]",
        r"!?\[([^\[\]]*)\]\((?:[^()]|\([^()]*\))*+\)",
        rf"(){_TAG}",
        r"(?<![\w*])\*(?=[^\s*])([^*]+)(?<=\S)\*(?![\w*])",
        r"\*\*\*(?=\S)([^*]+)(?<=\S)\*\*\*",
        r"\*\*(?=\S)([^*]+)(?<=\S)\*\*",
        r"(?<![\w/])__(?=\S)([^_]+)(?<=\S)__(?!\w)",
        r"(?<![\w/])_(?=\S)([^_]+)(?<=\S)_(?!\w)",
        r"~~(?=\S)([^~]+)(?<=\S)~~",
    )
)
_MAY_HAVE_MARKUP = re.compile(r"[\[<*_~&]")
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-fA-F]{1,6}|[a-zA-Z]{2,8});")
_NEEDS_ESCAPE = re.compile(r"[\\`*_\[\]<>~&]|(?<=due):|(?<=:):|(?<= )\^|@(?=\{)|(?<=\()@")
_SIGN = re.compile(f"[{_SIGNS}]")

# While markup is stripped, literal punctuation hides as lone surrogates, which no text holds.
_HIDE = {code: 0xD800 + code for code in range(128) if not chr(code).isalnum()}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}


class Marked(NamedTuple):
    """A line without its markup, and the fields that were marked on it, as they were written."""

    words: str
    time: str
    due: str
    planned: str
    repeat: str
    id: str


def marked_line(line: str) -> Marked:
    text = _LITERAL.sub(lambda match: match[match.lastindex or 0].translate(_HIDE), line)
    if sign := _SIGN.search(text):
        text = text[: sign.start()] + text[sign.start() :].replace("\xa0", " ")
    values = {}
    for name, pattern in _VALUES.items():
        found = pattern.search(text)
        values[name] = found[found.lastindex or 0].translate(_SHOW).strip() if found else ""
        text = pattern.sub("", text) if found else text
    values["time"] = values["time"] or values["due"]
    text = _FIELDS.sub("", text)
    if _MAY_HAVE_MARKUP.search(text):
        for pattern in _MARKUP:
            text = pattern.sub(r"\1", text)
        text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
    return Marked(text.translate(_SHOW), **values)


def escaped(text: str) -> str:
    return _SIGN.sub(lambda match: f"&#{ord(match[0])};", _NEEDS_ESCAPE.sub(r"\\\g<0>", text))
