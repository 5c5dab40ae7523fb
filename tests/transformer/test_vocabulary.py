import json
from dataclasses import replace

import pytest
import torch
from transformers import XLMRobertaTokenizer, pipeline

from sst_hf.instrument import SST, Instrument, Item
from sst_hf.training.transformer import vocabulary
from sst_hf.training.transformer.network import load_base_model
from tests.tiny_encoder import save_tiny_network

BIRD = "鳥-飛行機"
FOREIGN = ["▁птица", "비행기", "▁voilà", "▁flugzeug"]


@pytest.fixture(scope="module")
def multilingual(tmp_path_factory):
    """An encoder with XLM-R's kind of vocabulary: its mask comes last, and foreign words lie among the Japanese."""
    folder = tmp_path_factory.mktemp("multilingual")
    characters = sorted(set("▁:空を飛ぶつばさ鸚鵡пfly" + "".join(SST.by_id)))
    pieces = ["▁fly", *FOREIGN[:2], "飛ぶ", "▁空を", "空を", *FOREIGN[2:], "つばさ", "飛行機", *characters]
    scored = [(piece, -1 - rank / 100) for rank, piece in enumerate(pieces)]
    special = [(token, 0.0) for token in ("<s>", "<pad>", "</s>", "<unk>")]
    XLMRobertaTokenizer([*special, *scored, ("<mask>", 0.0)]).save_pretrained(folder)
    save_tiny_network(folder, len(pieces) + 5, "xlm-roberta")
    config = json.loads((folder / "config.json").read_bytes()) | {"pad_token_id": 1}
    (folder / "config.json").write_text(json.dumps(config), encoding="utf-8")
    return str(folder)


def _pieces(scorer, answer, item=BIRD):
    return scorer.reader.tokenizer.convert_ids_to_tokens(list(scorer.reader.tokens([item], [answer])[0]))


def test_trimming_drops_foreign_words_and_changes_no_japanese_answer(multilingual, recipe_with, monkeypatch):
    monkeypatch.setattr(vocabulary, "ASCII_PIECES", 2)
    recipe = recipe_with(base_model=multilingual, item_tokens=False)
    whole, trimmed = (load_base_model(replace(recipe, trim_vocabulary=trim), SST) for trim in (False, True))
    dropped = set(whole.reader.tokenizer.get_vocab()) - set(trimmed.reader.tokenizer.get_vocab())
    assert dropped >= set(FOREIGN)
    assert trimmed.network.get_input_embeddings().num_embeddings == len(whole.reader.tokenizer) - len(dropped)
    answers = ["空を飛ぶ", "つばさ 空を飛ぶ", "鸚鵡", "п", "未知"]
    before, after = (scorer.predict([BIRD] * len(answers), answers) for scorer in (whole, trimmed))
    assert after.probabilities.tolist() == before.probabilities.tolist()
    assert after.unfamiliar.tolist() == [False, False, False, False, True]


def test_other_languages_keep_their_words(multilingual, recipe_with):
    instrument = Instrument("a quiz", (Item("q1", question="fly"),), (0, 1), "ru")
    scorer = load_base_model(recipe_with(base_model=multilingual), instrument)
    assert _pieces(scorer, "птица", "q1") == ["fly:", "▁птица"]


def test_an_item_is_one_token_here_and_under_plain_pipeline(multilingual, recipe_with, tmp_path):
    scorer = load_base_model(recipe_with(base_model=multilingual), SST)
    assert _pieces(scorer, "空を飛ぶ") == _pieces(scorer, " 空を飛ぶ ") == ["鳥飛行機:", "空を", "飛ぶ"]
    assert _pieces(scorer, "") == ["鳥飛行機:"]
    assert len({scorer.reader.tokens([item], [""])[0] for item in SST.by_id}) == len(SST.by_id)
    scorer.save(tmp_path)
    classify = pipeline("text-classification", model=str(tmp_path), device="cpu")
    answers = ["空を飛ぶ", "つばさ fly", "<mask>", ""]
    plain = classify(scorer.reader.texts([BIRD] * 4, answers), function_to_apply="none", batch_size=4)
    ours = scorer.logits(scorer.reader.tokens([BIRD] * 4, answers)).max(1).values
    torch.testing.assert_close(torch.tensor([found["score"] for found in plain]), ours)
