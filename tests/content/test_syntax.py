"""Files that would swamp a parser, and the words for files that it refuses."""

import tomllib
from dataclasses import dataclass
from typing import Literal

import pytest
from pydantic import Field

from support.commands import run
from tasksorter.content import own_jobs, own_packs
from tasksorter.content.syntax import DEEPEST, parse_json, parse_toml
from tasksorter.errors import GameError
from tasksorter.exchange.xml_tree import parse_xml
from tasksorter.rules.relay.jobs import Job, Link, Step
from tasksorter.validation import StrictSchema, validated

DOTTED = "a." * 3000 + "a"
SWAMPING = {
    "a dotted key": (f"{DOTTED} = 1", "nested too deeply"),
    "quoted parts": ("\"=\" . ',' . " * 100 + "a = 1", "nested too deeply"),
    "a table's name": (f"[[{DOTTED}]]", "nested too deeply"),
    "a key in an inline table": (f"a = {{ {DOTTED} = 1 }}", "nested too deeply"),
    "after awkward text": (f'a = """\\"""\'""""\nb = \'\\\' # "\n{DOTTED} = 1', "deeply.*line 3"),
    "arrays": ("a = " + "[" * 100, "nested too deeply"),
    "inline tables": ("a = " + "{a=" * 100, "nested too deeply"),
    "many tables": ("[[a]]\n" * 50_001, "limit of 100,000 parts"),
    "a long number": ("a = 0x" + "f" * 5000, "too long a name or number"),
}


@pytest.fixture
def no_parser(monkeypatch):
    loads = tomllib.loads

    def small_only(text):
        assert DOTTED not in text, "it reached the parser"
        return loads(text)

    monkeypatch.setattr(tomllib, "loads", small_only)


@pytest.mark.parametrize("name", SWAMPING)
def test_toml_past_a_limit_is_refused_unparsed(name, monkeypatch):
    monkeypatch.delattr(tomllib, "loads")
    text, words = SWAMPING[name]
    with pytest.raises(GameError, match=words):
        parse_toml(text)


@pytest.mark.parametrize(
    ("command", "name", "table"),
    [
        ("pack add", "mine.toml", "cards"),
        ("pack check", "mine.toml", "cards"),
        ("pack add", "pack.toml", "levels"),
        ("relay import", "mine.toml", "steps"),
    ],
)
def test_every_command_that_reads_toml_has_the_limits(tmp_path, no_parser, command, name, table):
    (tmp_path / name).write_text(f'title = "A"\n[[{table}]]\n{DOTTED} = 1\n')
    assert "limit of 64 levels (line 3)" in run(*command.split(), tmp_path / name).refusal()


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_punctuation_in_text_and_comments_is_not_nesting(quote):
    text = ".[{" * 100 + "a" * 300
    assert parse_toml(f"a = {quote}{text}{quote} # {text}\nb = [{'1.5, ' * 100}]")["a"] == text


def test_the_largest_job_is_within_the_limits(monkeypatch):
    steps = tuple(Step(f"s{n}", "A step") for n in range(own_jobs.MOST_STEPS))
    text = own_jobs.job_to_toml(Job("big", "Big", steps, (Link("s0", "s1"),) * own_jobs.MOST_LINKS))
    monkeypatch.setattr(tomllib, "loads", lambda _: "parsed")
    assert parse_toml(text) == "parsed"


@pytest.mark.parametrize(
    ("parse", "opening", "closing"), [(parse_json, "[", "]"), (parse_xml, "<a>", "</a>")]
)
def test_nesting_may_reach_the_limit_and_no_further(parse, opening, closing):
    assert len(parse(opening * DEEPEST + closing * DEEPEST)) == 1
    with pytest.raises(GameError, match="limit of 64 levels"):
        parse(opening * (DEEPEST + 1) + closing * (DEEPEST + 1))


def test_nested_xml_is_refused_as_a_schedule(tmp_path):
    (tmp_path / "deep.xml").write_text("<Project>" + "<a>" * 100_000)
    assert "limit of 64 levels" in run("relay", "import", tmp_path / "deep.xml").refusal()


def test_too_many_parts_are_refused_but_brackets_in_text_are_not_parts():
    assert parse_json(f'"{"[" * 1_000_001}"') == "[" * 1_000_001
    with pytest.raises(GameError, match="limit of 1,000,000 parts"):
        parse_json("[" + "[]," * 1_000_000)
    with pytest.raises(GameError, match="limit of 500,000 parts"):
        parse_xml("<a" + ' b=""' * 500_001)


@pytest.mark.parametrize(
    ("parse", "text", "words"),
    [
        (parse_json, '[\n"cut', "JSON: it ends unfinished, at line 2"),
        (parse_json, '{"a": 1,\n', "JSON: it ends unfinished, at line 1"),
        (parse_json, "[1]\nand", "JSON: line 2 has a mistake at character 1"),
        (parse_json, "[1\n 2]", "character 2, where a comma or a closing bracket may be missing"),
        (parse_toml, "a = 1\nb = [", "TOML: it ends unfinished, at line 2"),
        (parse_toml, "a = 1\na b", "TOML: line 2 has a mistake at character 3"),
        (parse_toml, "a = Chores", "where a value may be missing, or need quotation marks"),
        (parse_toml, 'a = "b\n', "where a closing quotation mark may be missing"),
        (parse_toml, "a = 1\na = 2\n", "where a name is used twice"),
        (parse_xml, '\n<?xml version="1.0"?>\n<a><b', "XML: it ends unfinished, at line 3"),
        (parse_xml, "\n<?xml ?>\n<a/><b/>", "XML: line 3 has a mistake at character 5"),
        (parse_xml, "<a>this & that</a>", "may need writing as &amp; or &lt;"),
    ],
)
def test_a_mistake_is_told_in_plain_words_with_its_line(parse, text, words):
    with pytest.raises(GameError) as refusal:
        parse(text)
    assert str(refusal.value).endswith(words)


@dataclass(frozen=True)
class _Inner:
    number: int


class _Form(StrictSchema):
    id: str = Field(default="a", pattern="^a$")
    count: int = Field(default=1, ge=1)
    inner: _Inner | None = None
    few: tuple[int, ...] = Field(default=(), max_length=1)
    kinds: dict[Literal["a", "b"], bool] = Field(default_factory=dict)


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        ([], "should be a group of fields"),
        ({"id": 7}, "id: should be text (found 7)"),
        ({"id": "b"}, "id: does not have the right form (found 'b')"),
        ({"count": "x"}, "count: should be a whole number (found 'x')"),
        ({"count": 0}, "count: should be greater than or equal to 1 (found 0)"),
        ({"inner": []}, "inner: should be a group of fields"),
        ({"inner": {}}, "inner number is missing"),
        ({"few": 1}, "few: should be a list (found 1)"),
        ({"few": [1, 2]}, "few: is too long, as its length must be at most 1"),
        ({"kinds": {"c": True}}, "kinds c: should be 'a' or 'b' (found 'c')"),
        ({"kinds": {"a": 5}}, "kinds a: should be true or false (found 5)"),
    ],
)
def test_a_wrong_value_is_told_in_plain_words(data, sentence):
    with pytest.raises(GameError) as refusal:
        validated(_Form, data)
    assert str(refusal.value) == sentence


def test_a_wrong_id_is_told_what_an_id_may_hold():
    with pytest.raises(GameError, match=r"^id: should be up to 60 of a to z, .*'CAMP'"):
        own_packs.pack_from_toml('id = "CAMP"', "camp")
