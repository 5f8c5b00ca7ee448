"""The examples in the manual are files that the game reads."""

import re
from pathlib import Path
from textwrap import dedent

from tasksorter.exchange.intake import read_file

PAGE = (Path(__file__).parents[2] / "docs" / "your-own-content.md").read_text(encoding="utf-8")


def test_the_pack_and_the_job_in_toml(saved):
    pack, job = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    assert [card.box for card in read_file(saved(pack)).pack.cards] == ["now", "later"]
    assert read_file(saved(job)).job.step_ids == ("dig", "pour", "lay")


def test_the_schedule(saved):
    job = read_file(saved(dedent(re.search(r"    ID,.*?\n\n", PAGE, re.DOTALL)[0]))).job
    assert (len(job.steps), len(job.links)) == (5, 5)
