import json
import pickle
import shutil

import numpy as np
import pytest
import torch
from safetensors.torch import load_file, save_file
from transformers import BertJapaneseTokenizer, pipeline

import sst_hf
from sst_hf.errors import InputError, ModelError
from sst_hf.instrument import SST
from sst_hf.training.transformer.fit import predict_answers
from sst_hf.training.transformer.network import load_base_model
from sst_hf.training.transformer.recipe import load_recipe
from tests.tiny_encoder import SPECIAL_TOKENS, save_tiny_network

BIRD = "鳥-飛行機"


def test_whoever_may_read_a_models_configuration_may_read_its_weights(folder):
    assert len({path.stat().st_mode for path in folder.iterdir()}) == 1


def test_the_networks_input_is_given_for_any_spelling_of_an_item(trained):
    assert trained.scorer.reader.texts([BIRD, "飛行機と鳥"], ["飛ぶ", "飛ぶ"]) == ["鳥飛行機:飛ぶ"] * 2
    with pytest.raises(InputError, match="is not an item"):
        trained.scorer.reader.texts(["犬-猫"], ["飛ぶ"])


def test_the_documented_pipeline_call_gives_the_same_probabilities(folder, trained, data):
    answers = data.answers.head(40)
    texts = [f"{item.replace('-', '')}:{text}" for item, text in zip(answers["item"], answers["response"], strict=True)]
    results = pipeline("text-classification", model=str(folder), top_k=None, device="cpu")(texts)
    plain = [[found["score"] for found in sorted(result, key=lambda found: found["label"])] for result in results]
    assert {found["label"] for found in results[0]} == {"0", "1", "2"}
    for model in (trained, sst_hf.load(folder)):
        np.testing.assert_allclose(predict_answers(model.scorer, answers).probabilities, plain, atol=1e-5)


def test_the_folder_holds_no_pickle_and_no_local_path(folder, encoder):
    assert {path.suffix for path in folder.iterdir()} == {".json", ".safetensors"}
    assert not any(str(encoder.parent) in path.read_text(encoding="utf-8") for path in folder.glob("*.json"))


@pytest.mark.parametrize("typed", ["形[SEP]形", "［ＳＥＰ］", "[CLS][MASK][PAD]", "[[SEP]SEP]"])
def test_special_tokens_in_an_answer_stay_text(trained, typed):
    reader = trained.scorer.reader
    [tokens] = reader.tokens([BIRD], [typed])
    assert not set(tokens) & set(reader.tokenizer.all_special_ids)


def test_a_control_character_cannot_hide_a_special_token(trained):
    assert trained.scorer.reader.texts([BIRD], ["[\x01SEP]"]) == ["鳥飛行機:[ \x01SEP]"]


def test_an_answer_that_is_not_read_whole_is_flagged(trained):
    scored = trained.score([BIRD] * 3, ["形を保つ", "形を保つ" * 200, "形を保つ鸚鵡"])
    assert (scored["note"] == "unfamiliar").tolist() == [False, True, True]
    assert scored["needs_review"][1:].all()


def test_no_answers_give_no_rows(trained):
    assert trained.scorer.predict([], []).probabilities.shape == (0, 3)


def test_a_scorer_can_be_sent_to_another_process(trained, data):
    sent = pickle.loads(pickle.dumps(trained))
    assert sent.score(data.answers).equals(trained.score(data.answers))


def test_quantising_changes_little_and_leaves_the_original(trained, data, tmp_path):
    before = predict_answers(trained.scorer, data.answers).probabilities
    quantised = trained.scorer.quantised()
    assert 0 < np.abs(predict_answers(quantised, data.answers).probabilities - before).mean() < 0.02
    np.testing.assert_array_equal(predict_answers(trained.scorer, data.answers).probabilities, before)
    with pytest.raises(ModelError, match="cannot be saved"):
        quantised.save(tmp_path)


def _edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes), encoding="utf-8")


@pytest.fixture
def altered(folder, tmp_path):
    """A copy without checksums, as a stranger could publish."""
    copy = shutil.copytree(folder, tmp_path / "copy")
    _edit(copy / "sst_hf.json", checksums={})
    return copy


def test_code_in_a_folder_is_not_run(altered):
    (altered / "custom.py").write_text(f"open({str(altered / 'ran')!r}, 'w')", encoding="utf-8")
    _edit(altered / "config.json", model_type="custom", auto_map={"AutoConfig": "custom.Config"})
    with pytest.raises(ModelError):
        sst_hf.load(altered)
    assert not (altered / "ran").exists()


def test_a_folder_cannot_choose_an_attention_kernel(altered):
    _edit(altered / "config.json", attn_implementation="no_such_kernel", _attn_implementation="no_such_kernel")
    assert sst_hf.load(altered).scorer.network.config._attn_implementation == "sdpa"


@pytest.mark.parametrize("fault", ["pickled", "headless", "truncated"])
def test_unsafe_or_incomplete_weights_are_refused(altered, fault):
    path = altered / "model.safetensors"
    weights = {name: tensor.clone() for name, tensor in load_file(path).items()}
    path.unlink()
    if fault == "pickled":
        torch.save(weights, altered / "pytorch_model.bin")
    elif fault == "headless":
        save_file({name: tensor for name, tensor in weights.items() if "classifier" not in name}, path)
    else:
        path.write_bytes(b"short")
    with pytest.raises(ModelError, match="damaged"):
        sst_hf.load(altered)


@pytest.fixture(scope="module")
def japanese_bert(tmp_path_factory):
    """Like tohoku's first BERT, it names no dictionary."""
    folder = tmp_path_factory.mktemp("japanese")
    words = [*SPECIAL_TOKENS, "鳥", "飛行機", "飛行", "機", "飛ぶ", ":", "[", "SEP", "]"]
    (folder / "vocab.txt").write_text("\n".join(words), encoding="utf-8")
    BertJapaneseTokenizer(str(folder / "vocab.txt"), word_tokenizer_type="mecab").save_pretrained(folder)
    save_tiny_network(folder, len(words))
    return folder


@pytest.mark.parametrize(
    ("recipe", "expected"),
    [
        ("paper", "[CLS] 鳥 [SEP] 飛行機 [SEP] 飛ぶ [ SEP ] [SEP]"),
        ("tohoku-v3", "[CLS] 鳥 [SEP] 飛行 機 [SEP] 飛ぶ [ SEP ] [SEP]"),
        ("default", "[CLS] 鳥 飛行機 : 飛ぶ [ SEP ] [SEP]"),
    ],
)
def test_japanese_berts_get_their_own_dictionary_and_keep_it(japanese_bert, recipe, expected, tmp_path):
    scorer = load_base_model(load_recipe(recipe, base_model=japanese_bert), SST)
    [tokens] = scorer.reader.tokens([BIRD], ["飛ぶ[SEP]"])
    assert " ".join(scorer.reader.tokenizer.convert_ids_to_tokens(list(tokens))) == expected
    scorer.save(tmp_path)
    [text] = scorer.reader.texts([BIRD], ["飛ぶ[SEP]"])
    [plain] = pipeline("text-classification", model=str(tmp_path), device="cpu")(text, function_to_apply="none")
    assert plain["score"] == pytest.approx(float(scorer.logits([tokens]).max()), abs=1e-5)
    assert not any(str(japanese_bert) in path.read_text(encoding="utf-8") for path in tmp_path.glob("*.json"))
