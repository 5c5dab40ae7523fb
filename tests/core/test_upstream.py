import hashlib
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from sst_hf.corpus import source, upstream
from sst_hf.errors import InputError, NetworkError
from sst_hf.instrument import SST
from sst_hf.statistics import agreement as metrics


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A loopback stand-in for the authors' repository, and the one file in it."""
    file = tmp_path / "remote" / "資料" / "key.xlsx"
    file.parent.mkdir(parents=True)
    file.write_bytes(b"made up")
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path / "remote"))
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.delenv("SST_JA_SOURCE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(source, "BASE_URL", f"http://127.0.0.1:{server.server_port}")
    monkeypatch.setitem(
        source.FILES, "rubric", {"path": "資料/key.xlsx", "sha256": hashlib.sha256(b"made up").hexdigest()}
    )
    yield file
    server.shutdown()
    server.server_close()


def test_a_download_is_cached_and_a_damaged_cache_is_replaced(served):
    source.fetch("rubric").write_bytes(b"damaged")
    assert source.fetch("rubric").read_bytes() == b"made up"
    served.unlink()
    assert source.fetch("rubric").read_bytes() == b"made up"


@pytest.mark.parametrize(("content", "cause"), [(b"changed", "SHA-256"), (None, "404")])
def test_a_failed_download_says_how_to_fetch_by_hand(served, content, cause):
    served.write_bytes(content) if content else served.unlink()
    with pytest.raises(NetworkError, match=f"{cause}.*by hand.*SST_JA_SOURCE"):
        source.fetch("rubric")
    assert upstream.rubric_on_this_machine() is None


def test_no_more_than_the_limit_is_kept(served, monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 4)
    with pytest.raises(NetworkError, match="SHA-256"):
        source.fetch("rubric")


def test_a_download_goes_through_the_proxy(served, monkeypatch, capsys):
    monkeypatch.setenv("http_proxy", source.BASE_URL)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(NetworkError, match="404"):
        source.fetch("rubric")
    assert f"GET {source.BASE_URL}/" in capsys.readouterr().err  # only a proxy is sent the whole address


def test_a_wrong_local_copy_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("SST_JA_SOURCE", str(tmp_path))
    with pytest.raises(InputError, match="SST_JA_SOURCE is set"):
        upstream.load_rubric()
    source.local_path("rubric").parent.mkdir(parents=True)
    source.local_path("rubric").write_text("not a workbook")
    with pytest.raises(InputError, match="not the authors' rubric"):
        upstream.load_rubric()


def test_pinned_checksums_are_those_of_the_real_files(upstream_folder):
    for file in source.FILES.values():
        assert hashlib.sha256((upstream_folder / file["path"]).read_bytes()).hexdigest() == file["sha256"]


def test_cohorts_are_clean(real_answers, real_rubric):
    assert real_answers["cohort"].value_counts().to_dict() == {"pilot": 1600, "study1": 2000, "study2": 1600}
    assert set(real_answers["item"]) == set(real_rubric["item"]) == set(SST.by_id)
    assert set(real_answers["human_score"]) == {0, 1, 2}
    assert real_rubric["points"].value_counts().to_dict() == {1: 259, 2: 154}
    assert len(upstream.load_answers(retired=True)) == 5200 + 320


def test_each_person_has_one_pseudonym_across_cohorts(real_answers):
    people = real_answers.groupby("cohort")["participant"].agg(set)
    assert set(real_answers["participant"]) == {f"P{number:03}" for number in range(1, 183)}
    assert len(people["study1"] & people["study2"]) == 77


@pytest.mark.parametrize(("cohort", "kappa"), [("pilot", 0.67), ("study1", 0.72)])
def test_raters_agree_as_the_paper_reports(real_answers, cohort, kappa):
    double = real_answers[real_answers["cohort"] == cohort].dropna(subset="rater2")
    assert round(metrics.agreement(double["rater1"], double["rater2"], SST.scale).measures["fleiss_kappa"], 2) == kappa
