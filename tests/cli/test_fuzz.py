"""A short, seeded run of `build/fuzz.py`."""

import random

import pytest

from fuzz import READERS, damaged, try_file


@pytest.mark.parametrize("name", READERS)
def test_damaged_files_give_a_result_or_a_refusal(name, tmp_path):
    reader, chance = READERS[name], random.Random(name)
    samples = chance.choices(reader.samples, k=40)
    files = {damaged(sample.read_bytes(), chance): sample for sample in samples}
    assert len(files) > 30
    for data, sample in files.items():
        try_file(reader, sample.name, data, tmp_path)
