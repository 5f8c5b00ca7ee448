"""The workflow and the readmes, which nothing else here reads."""

import re

from tooling.shell import ROOT

FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "actions/download-artifact": 7,
    "mamba-org/setup-micromamba": 3,
}


def test_no_action_targets_node_20():
    workflow = (ROOT / ".github/workflows/build.yml").read_text(encoding="utf-8")
    used = re.findall(r"uses: (\S+)@v(\d+)", workflow)
    assert len(used) == workflow.count("uses:")
    assert [name for name, version in used if int(version) < FIRST_ON_NODE_24[name]] == []


def test_the_server_readme_says_how_to_lift_the_quarantine_on_macos():
    readme = (ROOT / "build/freezing/readmes/server.txt").read_text(encoding="utf-8")
    assert "xattr -dr com.apple.quarantine ." in readme
