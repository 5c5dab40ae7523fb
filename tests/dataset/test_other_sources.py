from zipfile import ZipFile

import pandas as pd
import pytest

from sst_hf.corpus import guide, source
from sst_hf.corpus.mind_ca import load_mind_ca
from sst_hf.errors import InputError
from sst_hf.instrument import SST


@pytest.fixture
def guide_path(tmp_path, monkeypatch):
    monkeypatch.setenv("SST_JA_SOURCE", str(tmp_path))
    source.local_path("guide").parent.mkdir(parents=True)
    return source.local_path("guide")


def test_the_key_is_the_first_under_each_pair(guide_path):
    paragraphs = [
        ["2pt＝前書きの例"],
        ["鍵 – ", "答え（KEY - ANSWER）"],
        ["2", "pt＝（とても）大切/貴重, 小さい;"],
        ["1 pts = 無くす/"],
        ["2 pts = precious"],
        ["若者 – 鳥"],
        ["1pt = 早起き"],
    ]
    body = "".join("<p>" + "".join(f"<r><t>{run}</t></r>" for run in runs) + "</p>" for runs in paragraphs)
    with ZipFile(guide_path, "w") as archive:
        namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
        archive.writestr("word/document.xml", f'<document xmlns="{namespace}"><body>{body}</body></document>')
    assert guide.load_key().to_numpy().tolist() == [
        *(["鍵-答え", criterion, 2] for criterion in ("大切", "貴重", "小さい")),
        ["鍵-答え", "無くす", 1],
        ["若者-鳥", "早起き", 1],
    ]


def test_a_damaged_guide_is_refused(guide_path):
    guide_path.write_bytes(b"not a zip")
    with pytest.raises(InputError, match="not the authors' scoring guide"):
        guide.load_key()


def test_the_real_guide_has_both_scores_for_all_24_pairs_and_agrees_with_the_rubric(real_rubric):
    key = guide.load_key()
    assert key.groupby("item")["points"].agg(set).to_dict() == {item.id: {1, 2} for item in SST.items + SST.retired}
    shared = key.merge(real_rubric, on=["item", "criterion"])
    assert len(shared) > 200
    assert (shared["points_x"] == shared["points_y"]).mean() > 0.98


def test_mind_ca_is_read_from_the_repository_or_its_raw_folder(tmp_path):
    raw = tmp_path / "Data" / "raw"
    raw.mkdir(parents=True)
    sheet = pd.DataFrame({"Child_ID": [0, 1], "Answer": ["NA", "he hid"], "Score": [0, 2], "Age": 9})
    for name in ("SS_One", "SS_Two"):
        sheet.to_excel(raw / f"{name}_Text.xlsx", index=False)
    for folder in (tmp_path, raw):
        instrument, answers = load_mind_ca(folder)
        assert (list(instrument.by_id), instrument.language) == (["SS_One", "SS_Two"], "en")
        assert answers.iloc[2].tolist() == ["0", "SS_Two", "NA", 0]
    sheet.assign(Score=7).to_excel(raw / "SS_Two_Text.xlsx", index=False)
    with pytest.raises(InputError, match="scores other than"):
        load_mind_ca(tmp_path)
    with pytest.raises(InputError, match="no MIND-CA workbooks"):
        load_mind_ca(tmp_path / "elsewhere")
