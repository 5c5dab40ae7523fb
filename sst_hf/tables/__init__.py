"""Users' files in and out. One reader serves every command, the Python API and the app."""

from sst_hf.tables.answers.judging import Judge
from sst_hf.tables.answers.reading import Reading, read, with_participant_columns
from sst_hf.tables.answers.sources import Paths
from sst_hf.tables.formats.exports import read_sheets
from sst_hf.tables.instruments.instrument_file import read_rubric
from sst_hf.tables.instruments.training import read_training_files
from sst_hf.tables.options import ReadOptions
from sst_hf.tables.writing import check_not_an_input, check_output, check_unedited, write_tables

__all__ = [
    "Judge",
    "Paths",
    "ReadOptions",
    "Reading",
    "check_not_an_input",
    "check_output",
    "check_unedited",
    "read",
    "read_rubric",
    "read_sheets",
    "read_training_files",
    "with_participant_columns",
    "write_tables",
]
