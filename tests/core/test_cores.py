import os
import threading
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import active_children
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sst_hf import cores
from sst_hf.errors import SSTError
from sst_hf.models.lexical.weights import WeightTable
from sst_hf.scoring import model as scoring
from sst_hf.scoring.chunks import chunks_of


@pytest.fixture
def two_cores(monkeypatch):
    monkeypatch.setattr(cores, "_thread", threading.local())
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")


def test_only_the_allowed_thread_shares_and_only_enough_work(two_cores):
    assert cores.workers_for(1000, 8) == 1
    cores.allow()
    assert [cores.workers_for(tasks, 8) for tasks in (0, 15, 16, 1000)] == [1, 1, 2, 2]
    with ThreadPoolExecutor() as threads:
        assert threads.submit(cores.workers_for, 1000, 8).result() == 1


def test_scores_are_the_same_on_several_cores(two_cores, packaged, monkeypatch):
    probes = pd.read_csv(Path(__file__).parent.parent / "data" / "probes.csv", keep_default_na=False)
    monkeypatch.setattr(scoring, "CHUNK_CHARACTERS", 50)
    alone, workers = packaged.score(probes), []
    others = set(active_children())  # those of other tests' fixtures
    cores.allow()
    shared = packaged.score(probes, progress=lambda *_: workers.append(len(set(active_children()) - others)))
    pd.testing.assert_frame_equal(shared, alone, check_exact=True)
    assert max(workers) == 2 and set(active_children()) <= others


def test_tasks_are_taken_as_needed_and_stopping_early_leaves_no_process():
    tasks, others = iter(range(0, -1000, -1)), set(active_children())
    results = cores.map_on_cores(abs, tasks, 2)
    assert [next(results), next(results)] == [0, 1]
    results.close()
    assert next(tasks) > -10 and set(active_children()) <= others


def test_a_worker_that_dies_gives_a_message():
    with pytest.raises(SSTError, match="was stopped"):
        list(cores.map_on_cores(os._exit, [1], 2))


def test_chunks_follow_characters_and_cover_every_answer():
    assert chunks_of([1, 1, 1, 25, 1, 1], 10) == [slice(0, 3), slice(3, 6)]
    assert len(chunks_of([1000] * 100, 10_000)) == 11
    assert chunks_of([], 10) == [slice(0, 0)]


def test_weights_are_the_same_before_and_after_a_table_gets_busy():
    keys = np.arange(10, 110, 10, dtype=np.uint32)
    table = WeightTable(keys, keys[:, None].astype(np.float16))
    for _ in range(3):
        assert table.weights_of(np.array([5, 10, 55, 100, 200], np.uint32)).ravel().tolist() == [0, 10, 0, 100, 0]
