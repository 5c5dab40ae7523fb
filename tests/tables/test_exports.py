import pytest

from sst_hf import read_answers
from tests.tables.exports import EXPORTS
from tests.tables.shapes import found, triples


@pytest.mark.parametrize("name", EXPORTS)
def test_an_export_reads_without_options(name, tmp_path):
    write, study = EXPORTS[name]
    answers = read_answers(write(tmp_path))
    assert sorted(found(answers)) == sorted(triples(study))
    assert list(answers) == ["participant", "item", "response"]
