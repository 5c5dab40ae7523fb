"""A pretrained encoder, made ready for fine-tuning."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import try_to_load_from_cache
from torch import nn
from torch.nn.utils.rnn import pad_sequence
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from sst_hf.errors import ModelError
from sst_hf.instrument import Instrument
from sst_hf.models.transformer.scorer import BERT_TYPES, TransformerScorer, quiet_transformers, skip_unread_tokens
from sst_hf.models.transformer.tokenising import AnswerTokenizer, Tokens
from sst_hf.training.transformer.recipe import Recipe

SPLITTABLE_TYPES = (*BERT_TYPES, "mpnet")  # `embeddings`, then `encoder.layer`, and nothing else
CACHE_BYTES = 2**31


def _load_tokenizer(name: str, dictionary: str | None) -> Any:
    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
    if getattr(tokenizer, "word_tokenizer_type", None) != "mecab":
        return tokenizer
    # Checkpoints that name no dictionary were made with ipadic, but `transformers` would give them unidic-lite.
    options = (
        {"mecab_dic": "ipadic"} | (tokenizer.mecab_kwargs or {}) | ({"mecab_dic": dictionary} if dictionary else {})
    )
    return AutoTokenizer.from_pretrained(name, trust_remote_code=False, mecab_kwargs=options)


def load_base_model(recipe: Recipe, instrument: Instrument) -> TransformerScorer:
    """The recipe's encoder under a new classifier, whose labels are the scores."""
    name, labels = recipe.base_model_for(instrument.language), [str(score) for score in instrument.scale]
    os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")  # or a .bin checkpoint starts a job on the Hub
    torch.manual_seed(recipe.seed)
    try:
        with quiet_transformers():
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            config.id2label = dict(enumerate(labels))
            config.label2id = {label: index for index, label in enumerate(labels)}
            config.problem_type = "single_label_classification"
            if recipe.layers and config.model_type in SPLITTABLE_TYPES:
                config.num_hidden_layers = min(config.num_hidden_layers, recipe.layers)
            tokenizer = _load_tokenizer(name, recipe.mecab_dictionary)
            network = AutoModelForSequenceClassification.from_pretrained(
                name, config=config, dtype=torch.float32, ignore_mismatched_sizes=True, trust_remote_code=False
            )
    except (OSError, ValueError, ImportError) as error:
        raise ModelError(f"Cannot load the base model {name}: {str(error).strip().splitlines()[0]}") from error
    if tokenizer.pad_token is None or tokenizer.sep_token is None:
        raise ModelError(f"{name} is not a BERT-like encoder: its tokenizer has no padding or separator token.")
    skip_unread_tokens(network)
    return TransformerScorer(network, AnswerTokenizer.for_network(network, tokenizer, instrument, recipe.input_format))


def public_name(base_model: str) -> str:
    """A Hub ID, or only the name of a folder: a path can hold the user's name."""
    return Path(base_model).resolve().name if Path(base_model).is_dir() else base_model


def downloaded_revision(base_model: str) -> str | None:
    """The commit of a Hub model that has just been loaded: the name of its folder in the cache."""
    config = None if Path(base_model).is_dir() else try_to_load_from_cache(base_model, "config.json")
    return Path(config).parent.name if isinstance(config, str) else None


def head_parameters(network: Any) -> list[nn.Parameter]:
    """Those above the encoder's layers."""
    encoder, pooler = set(network.base_model.parameters()), getattr(network.base_model, "pooler", None)
    outside = [parameter for parameter in network.parameters() if parameter not in encoder]
    return outside + (list(pooler.parameters()) if pooler is not None else [])


@contextmanager
def _replaced(module: nn.Module, name: str, value: nn.Module | None) -> Iterator[None]:
    original = getattr(module, name)
    setattr(module, name, value)
    try:
        yield
    finally:
        setattr(module, name, original)


class TrainableNetwork(nn.Module):
    """Token sequences to logits. The frozen lower layers run once for each sequence, and their output is kept."""

    def __init__(self, scorer: TransformerScorer, recipe: Recipe) -> None:
        super().__init__()
        self.network, self.reader = scorer.network, scorer.reader
        self._frozen, self._cache_bytes = 0, 0
        self._cache: dict[Tokens, torch.Tensor] = {}
        if recipe.trained_layers:
            self._freeze_below(recipe.trained_layers)
        for module in self.network.modules():
            if isinstance(module, nn.Dropout) and recipe.dropout is not None:
                module.p = recipe.dropout

    def _freeze_below(self, trained_layers: int) -> None:
        stacks = (module for module in self.network.base_model.modules() if isinstance(module, nn.ModuleList))
        layers = max(stacks, key=len)
        self.network.requires_grad_(False)
        for parameter in (*layers[-trained_layers:].parameters(), *head_parameters(self.network)):
            parameter.requires_grad_(True)
        if self.network.config.model_type in SPLITTABLE_TYPES:
            self._frozen = max(0, len(layers) - trained_layers)

    @torch.no_grad()
    def _run_frozen_layers(self, sequences: Sequence[Tokens]) -> dict[Tokens, torch.Tensor]:
        base = self.network.base_model.eval()  # what is kept must be free of dropout
        with _replaced(base.encoder, "layer", base.encoder.layer[: self._frozen]), _replaced(base, "pooler", None):
            states = base(**self.reader.batch(sequences, self.network.device)).last_hidden_state
        base.train(self.training)
        return {tokens: row[: len(tokens)].clone() for tokens, row in zip(sequences, states, strict=True)}

    def _frozen_states(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        missing = [tokens for tokens in sequences if tokens not in self._cache]
        fresh = self._run_frozen_layers(missing) if missing else {}
        if self._cache_bytes < CACHE_BYTES:
            self._cache |= fresh
            self._cache_bytes += sum(states.nbytes for states in fresh.values())
        rows = [fresh[tokens] if tokens in fresh else self._cache[tokens] for tokens in sequences]
        return pad_sequence(rows, batch_first=True)

    def forward(self, sequences: Sequence[Tokens]) -> Any:
        batch, base = self.reader.batch(sequences, self.network.device), self.network.base_model
        if not self._frozen:
            return self.network(**batch).logits
        states = self._frozen_states(sequences)
        with (
            base.embeddings.register_forward_hook(lambda *_: states),
            _replaced(base.encoder, "layer", base.encoder.layer[self._frozen :]),
        ):
            return self.network(**batch).logits
