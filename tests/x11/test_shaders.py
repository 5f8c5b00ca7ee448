"""Every shader is GLSL 330 core, with nothing in it that macOS refuses."""

import ast
import re
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest

import tasksorter
from tasksorter.paths import SHADERS

FILES = sorted(SHADERS.iterdir())
# Mesa and glslang let these through. Apple's compiler keeps strictly to the core profile.
REFUSED_BY_MACOS = re.compile(
    r"\b(gl_FragColor|gl_FragData|gl_TexCoord|gl_Color|gl_Vertex|gl_ModelView\w*|ftransform"
    r"|attribute|varying|(texture|shadow)([123]D|Cube)\w*|noise[1-4])\b"
    r"|#\s*(extension|include)|\bbinding\s*=|[^\x00-\x7f]"
)


def programs():
    """The sets of shaders that the game links, read from its calls of `load_program`."""
    sources = (path.read_text("utf-8") for path in Path(tasksorter.__file__).parent.rglob("*.py"))
    return sorted(
        [argument.value for argument in node.args[1:]]
        for source in sources
        if "load_program(" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "load_program"
    )


def link(*files):
    return subprocess.run(["glslangValidator", "-l", *files], capture_output=True, text=True)


def refused_by_macos(source):
    code = re.sub(r"//[\x00-\x09\x0b-\x7f]*", "", source)
    return [match[0] for match in REFUSED_BY_MACOS.finditer(code)]


def variables(kind, name):
    declared = rf"^(flat )?{kind} (\w+) (\w+)(?:\[\])?;"
    return set(re.findall(declared, (SHADERS / name).read_text("utf-8"), re.MULTILINE))


def test_every_shader_is_in_a_program():
    assert {name for program in programs() for name in program} == {file.name for file in FILES}


@pytest.mark.parametrize("program", programs(), ids="+".join)
def test_a_program_links_and_each_stage_reads_only_what_the_last_wrote(program):
    result = link(*(SHADERS / name for name in program))
    assert result.returncode == 0, result.stdout
    vertex, fragment, *geometry = program
    for writer, reader in pairwise([vertex, *geometry, fragment]):
        assert variables("in", reader) <= variables("out", writer)


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_a_shader_keeps_to_what_macos_accepts(file):
    source = file.read_text("utf-8")
    assert source.startswith("#version 330 core\n")
    assert refused_by_macos(source) == []


@pytest.mark.parametrize(
    "line",
    [
        "gl_FragColor = vec4(1);",
        "c = texture2D(t, uv);",
        "#extension GL_ARB_gpu_shader5 : enable",
        "// 2 × 2",
    ],
)
def test_the_search_finds_what_macos_refuses(line):
    assert refused_by_macos(f"// varying is only a word here\n{line}\n") not in ([], ["varying"])


def test_the_validator_refuses_later_glsl(tmp_path):
    shader = tmp_path / "later.frag"
    shader.write_text("#version 330 core\nout vec4 c;\nvoid main() { c = unpackUnorm4x8(1u); }\n")
    assert "unpackUnorm4x8" in link(shader).stdout
