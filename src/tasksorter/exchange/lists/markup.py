"""Markdown within one line: reading it as plain words, and writing words that stay plain."""

import html
import re

_DATE = r"\d{4}-\d\d-\d\d"
# The signs that Obsidian's Tasks plug-in puts after a task.
_DUE_SIGNS = "📅📆🗓"
_DATE_SIGNS = "⏳⌛🛫➕✅❌"
_PRIORITY_SIGNS = "🔺⏫🔼🔽⏬"
_REPEAT_SIGN = "🔁"
_SIGNS = _DUE_SIGNS + _DATE_SIGNS + _PRIORITY_SIGNS + _REPEAT_SIGN

_DUE = re.compile(
    rf" ?(?:[{_DUE_SIGNS}]\ufe0f? ?({_DATE})|[\[(]due:: ?({_DATE})[\])]|(?<!\S)due:({_DATE}))"
)
_FIELDS = re.compile(
    rf" ?(?:[{_DATE_SIGNS}]\ufe0f? ?{_DATE}|[{_PRIORITY_SIGNS}]\ufe0f?"
    rf"|{_REPEAT_SIGN}\ufe0f? ?every[\w ,]*|\[\w+:: [^\[\]]*\])"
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
_NEEDS_ESCAPE = re.compile(r"[\\`*_\[\]<>~&]|(?<=due):")
_SIGN = re.compile(f"[{_SIGNS}]")

# While markup is stripped, literal punctuation hides as lone surrogates, which no text holds.
_HIDE = {code: 0xD800 + code for code in range(128) if not chr(code).isalnum()}
_SHOW = {hidden: code for code, hidden in _HIDE.items()}


def plain_words(line: str) -> tuple[str, str]:
    """The line without its markup, and the due date that was marked on it, if any."""
    text = _LITERAL.sub(lambda match: match[match.lastindex or 0].translate(_HIDE), line)
    due = _DUE.search(text)
    text = _FIELDS.sub("", _DUE.sub("", text))
    if _MAY_HAVE_MARKUP.search(text):
        for pattern in _MARKUP:
            text = pattern.sub(r"\1", text)
        text = _ENTITY.sub(lambda match: html.unescape(match[0]), text)
    return text.translate(_SHOW), due[due.lastindex or 0] if due else ""


def escaped(text: str) -> str:
    return _SIGN.sub(lambda match: f"&#{ord(match[0])};", _NEEDS_ESCAPE.sub(r"\\\g<0>", text))
