import numpy as np
import pytest
import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast

from sst_hf.errors import ModelError
from sst_hf.experiments.conditions import all_conditions
from sst_hf.experiments.judge import Judge
from sst_hf.experiments.run import make_plan, reproduce
from sst_hf.training.splits import training_data
from tests.dataset.made_up import made_up_corpus

CORPUS = made_up_corpus()
RUBRIC = training_data(CORPUS.criteria)
TEMPLATE = "{% for m in messages %}{{ m.content }}<end>{% endfor %}{% if add_generation_prompt %}reply:{% endif %}"


def save_tiny_model(folder, chat_template):
    alphabet = {byte: index for index, byte in enumerate(sorted(pre_tokenizers.ByteLevel.alphabet()))}
    backend = Tokenizer(models.BPE(alphabet, []))
    backend.pre_tokenizer, backend.decoder = pre_tokenizers.ByteLevel(add_prefix_space=False), decoders.ByteLevel()
    tokenizer = PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="<end>", chat_template=chat_template)
    tokenizer.save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), initializer_range=0.3, **sizes)).save_pretrained(folder)
    return str(folder)


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return save_tiny_model(tmp_path_factory.mktemp("models") / "tiny-chat", TEMPLATE)


def test_sharing_the_prompts_cache_equals_reading_each_whole_prompt(tiny):
    judge = Judge.load(tiny, RUBRIC)
    items = ["鳥-飛行機", "剣-拳銃"] * 10
    responses = ["<end>2", *("あ" * (index % 7) + str(index) for index in range(19))]
    expected = []
    for item, response in zip(items, responses, strict=True):
        before, after = judge.prompt(item)
        answer = [token for character in response for token in judge.tokenizer.encode(character)]  # never special
        logits = judge.model(torch.tensor([before + answer + after], device=judge.model.device)).logits[0, -1]
        expected.append(logits[judge.tokenizer.convert_tokens_to_ids(list("012"))].softmax(0).tolist())
    assert np.ptp(expected, axis=0).min() > 0.01
    np.testing.assert_allclose(judge.predict(items, responses).probabilities, expected, atol=1e-4)


def test_the_prompt_holds_the_items_own_criteria(tiny):
    judge = Judge.load(tiny, RUBRIC)
    prompt = judge.tokenizer.decode(judge.prompt("剣-拳銃")[0])
    assert "Criteria for score 2: 形を保つ; 剣らしい力を伝える" in prompt
    assert "鳥" not in prompt


def test_a_judge_runs_alone_on_the_rubric_and_its_path_is_not_published(tiny, tmp_path):
    results = reproduce(CORPUS, make_plan(all_conditions(CORPUS), [], tiny, []), tmp_path, keep_models=True).to_json()
    assert {name: list(model["conditions"]) for name, model in results["models"].items()} == {
        "judge-tiny-chat": ["rubric-alone"]
    }
    assert results["models"]["judge-tiny-chat"]["settings"]["model"].startswith("tiny-chat (local")


def test_a_model_that_cannot_chat_is_refused(tmp_path):
    with pytest.raises(ModelError, match="no chat template"):
        Judge.load(save_tiny_model(tmp_path, None), RUBRIC)
