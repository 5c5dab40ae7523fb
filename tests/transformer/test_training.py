import shutil
from dataclasses import replace

import huggingface_hub.constants
import numpy as np
import pandas as pd
import pytest
import torch
from scipy.special import softmax
from transformers import AutoModelForSequenceClassification

import sst_hf
from sst_hf.errors import InputError, ModelError
from sst_hf.instrument import SST, Instrument, Item
from sst_hf.models import Prediction
from sst_hf.training.assessment import HeldOut
from sst_hf.training.data import TrainingData
from sst_hf.training.ensemble import lexical_share
from sst_hf.training.examples import given_examples
from sst_hf.training.fit import fit
from sst_hf.training.negations import conjugated_negations
from sst_hf.training.transformer import loop as transformer_loop
from sst_hf.training.transformer.curriculum import Curriculum, TokenisedExamples, split_off_validation
from sst_hf.training.transformer.extra_rows import extra_rows
from sst_hf.training.transformer.fit import log_likelihood, predict_answers
from sst_hf.training.transformer.network import TrainableNetwork, load_base_model, only_embeddings_of
from tests.tiny_encoder import build_tiny_encoder


def _probabilities(model, answers):
    return predict_answers(model.scorer, answers).probabilities


def test_it_learns_and_is_calibrated_on_the_validation_people(trained, many_answers):
    assert (trained.score(many_answers)["score"] == many_answers["human_score"]).mean() > 0.8
    assert trained.manifest.estimate.reliable and not trained.manifest.settings["collapsed"]
    logits = np.log(_probabilities(trained, many_answers))
    fits = [log_likelihood(softmax(logits / t, axis=1), many_answers, SST.scale) for t in (0.97, 1, 1.03)]
    assert np.argmax(fits) == 1


@pytest.mark.parametrize("model_type", ["bert", "xlm-roberta", "mpnet", "distilbert"])
def test_the_shortcuts_change_neither_logits_nor_gradients(model_type, data, recipe_with, tmp_path):
    encoder = build_tiny_encoder(tmp_path / "encoder", data.answers["response"], model_type)
    recipe = recipe_with(base_model=str(encoder), layers=3, trained_layers=None, dropout=0.0)
    scorer = load_base_model(recipe, SST)
    for name, weights in scorer.network.named_parameters():
        if name.endswith("bias"):  # they start at 0, which would hide a forgotten one
            weights.data.normal_(std=0.1)
    scorer.save(tmp_path)
    plain = AutoModelForSequenceClassification.from_pretrained(tmp_path)
    trainable = TrainableNetwork(scorer, recipe).train()
    sequences = TokenisedExamples.of(data.examples().head(12), scorer.reader, False).sequences
    sequences += scorer.reader.tokens(["鳥-飛行機"], [""])
    ours, theirs = trainable(sequences), plain(**scorer.reader.batch(sequences, plain.device)).logits
    torch.testing.assert_close(ours, theirs)
    (ours.square().sum() + theirs.square().sum()).backward()
    for name, weights in scorer.network.named_parameters():
        torch.testing.assert_close(weights.grad, plain.get_parameter(name).grad, atol=1e-4, rtol=1e-4)


def test_only_the_top_layers_are_trained_when_the_recipe_says_so(recipe_with):
    recipe = recipe_with(trained_layers=1)
    trainable = TrainableNetwork(load_base_model(recipe, SST), recipe)
    trained = {name for name, weights in trainable.named_parameters() if weights.requires_grad}
    assert any("layer.3." in name for name in trained)
    assert all("layer.3." in name or "pooler" in name or "classifier" in name for name in trained)


def test_training_some_embeddings_changes_those_and_no_others(recipe_with):
    recipe = recipe_with(trained_layers=None)
    scorer = load_base_model(recipe, SST)
    trainable, sequences = TrainableNetwork(scorer, recipe), scorer.reader.tokens(["鳥-飛行機"], ["abc"])
    table, logits = scorer.network.get_input_embeddings().weight.clone(), trainable(sequences)
    with only_embeddings_of(sequences, trainable):
        torch.testing.assert_close(trainable(sequences), logits)
        trainable(sequences).sum().backward()
        torch.optim.SGD(trainable.parameters(), lr=0.1).step()
    changed = (scorer.network.get_input_embeddings().weight != table).any(1).nonzero()[:, 0]
    assert set(changed.tolist()) == set(sequences[0])


def _interrupt_after_first_epoch(monkeypatch, *arguments):
    def interrupt(message):
        if message.startswith("Epoch"):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(transformer_loop, "say", interrupt)
        fit("transformer", *arguments)


def test_an_interrupted_run_resumes_to_the_same_model(data, recipe_with, tmp_path, monkeypatch, capsys):
    recipe, checkpoints = recipe_with(epochs=3, dropout=0.1, patience=2, extra_examples=8), tmp_path / "checkpoints"
    _interrupt_after_first_epoch(monkeypatch, data, recipe, checkpoints)
    fit("transformer", data, replace(recipe, epochs=1), checkpoints)
    assert "Resuming" not in capsys.readouterr().err
    resumed = fit("transformer", data, recipe, checkpoints)
    printed = capsys.readouterr().err
    assert "Resuming after epoch 1" in printed and "Epoch 1 " not in printed
    assert not checkpoints.exists()
    whole = fit("transformer", data, recipe)
    np.testing.assert_allclose(_probabilities(resumed, data.answers), _probabilities(whole, data.answers), atol=1e-6)


def test_a_damaged_checkpoint_is_named(data, recipe_with, tmp_path, monkeypatch):
    _interrupt_after_first_epoch(monkeypatch, data, recipe_with(), tmp_path)
    next(tmp_path.glob("*.pt")).write_bytes(b"broken")
    with pytest.raises(ModelError, match="Delete it"):
        fit("transformer", data, recipe_with(), tmp_path)


def test_early_stopping_keeps_the_best_epoch(data, recipe_with, capsys):
    contrary = data.answers.assign(human_score=(data.answers["human_score"] + 1) % 3)  # learning makes these worse
    model = fit("transformer", data, recipe_with(epochs=12, patience=2, merge_duplicates=False), None, contrary)
    losses = [float(part[:5]) for part in capsys.readouterr().err.split("validation loss ")[1:]]
    assert model.manifest.settings["epochs_run"] == len(losses) == np.argmin(losses) + 3 < 12
    kept = -log_likelihood(_probabilities(model, contrary), contrary, SST.scale) / len(contrary)
    assert kept == pytest.approx(min(losses), abs=1e-3)


def test_class_weights_give_inverse_frequency_cross_entropy(data, recipe_with):
    recipe = recipe_with("paper", dropout=0.0, validation_share=0)
    scorer = load_base_model(recipe, SST)
    curriculum = Curriculum.of(split_off_validation(data, recipe, None), scorer.reader, recipe)
    loop, batch = transformer_loop.Loop(TrainableNetwork(scorer, recipe), curriculum, None), next(curriculum.batches(0))
    shares = data.examples()["label"].value_counts(normalize=True).sort_index()
    weights = torch.tensor((1 / shares).tolist())
    expected = torch.nn.functional.cross_entropy(scorer.logits(batch.sequences), batch.mass.argmax(1), weights)
    assert loop._loss(batch).item() == pytest.approx(expected.item(), abs=1e-5)


def test_a_collapse_is_reported(data, recipe_with, capsys):
    model = fit("transformer", data, recipe_with(learning_rate=3.0, trained_layers=None))
    assert model.manifest.settings["collapsed"]
    assert "collapsed to one class" in capsys.readouterr().err


def test_mixed_precision_trains_every_weight_and_saves_full_precision(data, recipe_with):
    recipe = recipe_with()
    scorer = load_base_model(recipe, SST)
    trainable = TrainableNetwork(scorer, recipe)
    with torch.autocast("cpu", torch.bfloat16):
        logits = trainable(TokenisedExamples.of(data.examples().head(4), scorer.reader, False).sequences)
    logits.float().sum().backward()
    assert logits.dtype == torch.bfloat16
    assert all(weights.grad.dtype == torch.float32 for weights in trainable.parameters() if weights.requires_grad)


def test_held_out_people_and_what_is_derived_from_them_are_not_trained_on(data, recipe_with):
    recipe = recipe_with(validation_share=0.25, extra_examples=10_000, epochs=1)
    marked = data.answers.assign(response=data.answers["response"] + data.answers["participant"])
    split = split_off_validation(replace(data, answers=marked), recipe, None)
    held = set(split.validation["participant"])
    assert len(held) == 6 and len(split.validation) + len(split.training.answers) == len(marked)
    reader = load_base_model(recipe, SST).reader
    curriculum = Curriculum.of(split, reader, recipe)
    batches = list(curriculum.batches(0))
    assert len(batches) == curriculum.steps(1) and len(curriculum.extra) > 100
    text = "".join(reader.tokenizer.decode(tokens) for batch in batches for tokens in batch.sequences)
    assert {person for person in marked["participant"] if person in text.replace(" ", "")}.isdisjoint(held)
    assert split.training.answers["participant"].iloc[0] in text.replace(" ", "")


def test_extra_examples_are_fresh_each_epoch(data, recipe_with, trained):
    recipe = recipe_with(extra_examples=50, validation_share=0)
    curriculum = Curriculum.of(split_off_validation(data, recipe, None), trained.scorer.reader, recipe)
    first, second = ({tokens for batch in curriculum.batches(epoch) for tokens in batch.sequences} for epoch in (0, 1))
    assert first & second >= set(curriculum.given.sequences)
    assert len(first - second) > 20 and len(second - first) > 20


def test_the_lexical_scorer_softens_the_extra_examples_and_labels_sentence_frames(data, recipe_with):
    known = ["鳥-飛行機", "剣-拳銃"]
    data = replace(data, answers=data.answers.query("item in @known"), rubric=data.rubric.query("item in @known"))
    given = given_examples(data, written=False)
    plain, taught = (
        extra_rows(data, given, recipe_with(extra_examples=10_000, teacher_share=share)) for share in (0, 0.4)
    )
    assert plain.targets is None and "frame" not in set(plain.rows["origin"])
    assert (taught.targets.argmax(1) == taught.rows["label"]).all() and taught.targets.max(1).min() < 0.8
    np.testing.assert_allclose(taught.targets.sum(1), 1, atol=1e-6)
    assert taught.rows.merge(given, on=["item", "response"]).empty

    denied = taught.rows[taught.rows["response"].str.endswith("飛ばない") & (taught.rows["origin"] == "negated")]
    assert set(denied["label"]) == {0}

    frames = taught.rows.query("origin == 'frame'")
    assert set(frames["item"]) == set(known) and not frames["response"].str.contains("[①②{]").any()
    assert set(frames.loc[frames["response"].str.contains("って何ですか"), "label"]) == {0}
    assert set(frames.loc[frames["response"].str.endswith("点で似ている"), "label"]) >= {1, 2}


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("空を飛ぶ", ["空を飛ばない", "空を飛びません"]),
        ("光る", ["光らない", "光りません"]),
        ("流れる", ["流れない", "流れません"]),
        ("依存する", ["依存しない", "依存しません"]),
        ("羽がある", ["羽がない", "羽がありません"]),
        ("丸い", ["丸くない", "丸くありません"]),
        ("乗り物", []),
        ("飛ばない", []),
        ("", []),
    ],
)
def test_a_phrase_is_denied_by_conjugating_it(phrase, expected):
    assert conjugated_negations(phrase) == expected


def test_made_up_zeros_do_not_make_a_model_expect_zeros(data, recipe_with, trained):
    def correction(count, extra_examples):
        scores = [0, *[1, 2] * 10] * 20
        texts = [f"answer {row}" for row in range(len(scores))]
        answers = pd.DataFrame({"participant": "a", "item": "鳥-飛行機", "response": texts, "human_score": scores})
        recipe = recipe_with(extra_examples=extra_examples, validation_share=0)
        split = split_off_validation(replace(data, answers=answers[:count]), recipe, None)
        return Curriculum.of(split, trained.scorer.reader, recipe).prior_correction(answers[:count], SST.scale)

    zero, one, two = correction(400, 1000)
    assert zero < -0.5 and min(one, two) > 0
    assert not correction(400, 0).any()
    assert not correction(40, 1000).any()  # too few answers to tell how common zeros are


def test_duplicates_merge_into_one_weighted_example(trained):
    rows = pd.DataFrame({"item": "鳥-飛行機", "response": ["形"] * 4 + ["色"], "label": [2, 2, 2, 1, 0]})
    assert TokenisedExamples.of(rows, trained.scorer.reader, True).mass.tolist() == [[0, 0.5, 1.5], [1, 0, 0]]


@pytest.mark.parametrize("name", ["default", "paper"])
def test_a_rubric_alone_trains_and_claims_no_estimate(data, recipe_with, name):
    model = fit("transformer", TrainingData(SST, rubric=data.rubric), recipe_with(name, extra_examples=20, epochs=1))
    assert model.manifest.estimate is None and model.manifest.review_threshold > 0.9


@pytest.mark.parametrize("nobody", ["", None])
def test_answers_without_participants_are_held_out_singly(data, recipe_with, nobody):
    model = fit("transformer", replace(data, answers=data.answers.assign(participant=nobody)), recipe_with(epochs=1))
    assert model.manifest.estimate.method == "18 held-out people or answers"


def test_one_score_alone_is_refused_before_any_download(data, recipe_with):
    with pytest.raises(InputError, match="nothing to learn"):
        fit(
            "transformer", TrainingData(SST, data.answers.assign(human_score=2)), recipe_with(base_model="never loaded")
        )


def test_a_hub_models_commit_is_recorded(data, recipe_with, encoder, tmp_path, monkeypatch):
    cached, commit = tmp_path / "models--lab--tiny", "ab" * 20
    shutil.copytree(encoder, cached / "snapshots" / commit)
    (cached / "refs").mkdir()
    (cached / "refs" / "main").write_text(commit, encoding="utf-8")
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    manifest = fit("transformer", data, recipe_with(base_model="lab/tiny", epochs=1)).manifest
    assert (manifest.base_model, manifest.base_revision) == ("lab/tiny", commit)


def test_a_folder_that_is_no_model_is_explained(data, recipe_with, tmp_path):
    with pytest.raises(ModelError, match="Cannot load the base model"):
        fit("transformer", data, recipe_with(base_model=str(tmp_path)))


def test_english_questions_on_another_scale(recipe_with, tmp_path):
    instrument = Instrument("a quiz", (Item("q1", question="Why?"), Item.pair("cat", "dog")), (1, 3, 5, 9), "en")
    given = {"zzz": 1, "big": 3, "fur": 5, "pets": 9}
    rows = [(f"p{n}", item, text, given[text]) for n in range(4) for item in instrument.by_id for text in given]
    answers = pd.DataFrame(rows, columns=["participant", "item", "response", "human_score"])
    fit("transformer", TrainingData(instrument, answers), recipe_with(epochs=40)).save(tmp_path)
    model = sst_hf.load(tmp_path)
    assert model.scorer.reader.texts(["q1", "cat-dog"], ["a", "b"]) == ["Why?: a", "cat dog: b"]
    assert list(model.scorer.network.config.id2label.values()) == ["1", "3", "5", "9"]
    assert model.score(answers)["score"].tolist() == answers["human_score"].tolist()


def test_an_ensemble_is_saved_and_loaded_like_any_model(data, recipe_with, tmp_path):
    fitted = fit("ensemble", data, recipe_with(epochs=1, validation_share=0.3)).save(tmp_path)
    loaded = sst_hf.load(tmp_path)
    lexical, transformer = loaded.manifest.settings["member_weights"]
    assert lexical > 0.7 and lexical + transformer == pytest.approx(1)  # one epoch teaches the encoder little
    assert loaded.manifest.kind == "ensemble" and loaded.manifest.estimate.method == "7 held-out people"
    np.testing.assert_allclose(_probabilities(loaded, data.answers), _probabilities(fitted, data.answers), atol=1e-6)
    change = _probabilities(loaded.quantised(), data.answers) - _probabilities(loaded, data.answers)
    assert 0 < np.abs(change).max() < 0.02


def test_the_better_member_earns_its_weight_with_evidence():
    def share(count):
        sure, unsure = (Prediction(np.tile(p, (count, 1)), np.zeros(count, bool)) for p in ([0.9, 0.1], [0.6, 0.4]))
        return lexical_share(unsure, HeldOut(pd.DataFrame({"human_score": [0] * count}), sure, ""), (0, 1))

    assert share(200) < 0.05 < 0.45 < share(1) < 0.5


@pytest.mark.parametrize(
    ("warmup", "shares"),
    [(0, [1, 0.8, 0.6, 0.4, 0.2]), (0.2, [1, 1, 0.75, 0.5, 0.25]), (0.6, [1 / 3, 2 / 3, 1, 1, 0.5])],
)
def test_the_learning_rate_rises_and_then_falls(warmup, shares):
    optimiser = torch.optim.SGD([torch.zeros(1, requires_grad=True)], lr=2)
    schedule = transformer_loop._schedule(optimiser, len(shares), warmup)
    for share in shares:
        assert optimiser.param_groups[0]["lr"] == pytest.approx(2 * share)
        optimiser.step()
        schedule.step()
