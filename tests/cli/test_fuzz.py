"""A short, seeded run of `build/fuzz.py`."""

import random

import pytest

from fuzzing.damage import damaged
from fuzzing.readers import READERS


@pytest.mark.parametrize("name", READERS)
def test_damaged_files_give_a_result_or_a_refusal(name, tmp_path):
    chance = random.Random(name)
    with READERS[name](tmp_path) as reader:
        samples = chance.choices(list(reader.samples), k=20)
        files = {damaged(reader.samples[sample], chance): sample for sample in samples}
        assert len(files) > 14
        for data, sample in files.items():
            reader.attempt(sample, data)
