"""A pretrained encoder, made ready for fine-tuning."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import try_to_load_from_cache
from torch import nn
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer

from sst_hf.errors import ModelError
from sst_hf.instrument import Instrument
from sst_hf.models.transformer.packed import BERT_TYPES
from sst_hf.models.transformer.scorer import TransformerScorer, batch_logits, quiet_transformers
from sst_hf.models.transformer.tokenising import AnswerTokenizer, Tokens
from sst_hf.training.transformer.recipe import Recipe
from sst_hf.training.transformer.vocabulary import with_item_tokens, with_trimmed_vocabulary

SPLITTABLE_TYPES = (*BERT_TYPES, "mpnet")  # `embeddings`, then `encoder.layer`, and nothing else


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
    reader = AnswerTokenizer.for_network(network, tokenizer, instrument, recipe.input_format)
    scorer = TransformerScorer(network, reader)
    if recipe.trim_vocabulary:
        scorer = with_trimmed_vocabulary(scorer)
    return with_item_tokens(scorer) if recipe.item_tokens else scorer


def public_name(base_model: str) -> str:
    """A Hub ID, or only the name of a folder: a path can hold the user's name."""
    return Path(base_model).resolve().name if Path(base_model).is_dir() else base_model


def downloaded_revision(base_model: str) -> str | None:
    """The commit of a Hub model that has just been loaded: the name of its folder in the cache."""
    config = None if Path(base_model).is_dir() else try_to_load_from_cache(base_model, "config.json")
    return Path(config).parent.name if isinstance(config, str) else None


def new_parameters(network: Any) -> list[nn.Parameter]:
    """Those above the encoder's layers, and the item tokens' embeddings while they are held apart."""
    encoder, pooler = set(network.base_model.parameters()), getattr(network.base_model, "pooler", None)
    outside = [parameter for parameter in network.parameters() if parameter not in encoder]
    embeddings = network.get_input_embeddings()
    if isinstance(embeddings, _SomeEmbeddings):
        outside.append(embeddings.items)
    return outside + (list(pooler.parameters()) if pooler is not None else [])


class TrainableNetwork(nn.Module):
    """Token sequences to logits, with the recipe's frozen layers and dropout."""

    def __init__(self, scorer: TransformerScorer, recipe: Recipe) -> None:
        super().__init__()
        self.network, self.reader = scorer.network, scorer.reader
        if recipe.trained_layers:
            self._freeze_below(recipe.trained_layers)
        for module in self.network.modules():
            if isinstance(module, nn.Dropout) and recipe.dropout is not None:
                module.p = recipe.dropout

    def _freeze_below(self, trained_layers: int) -> None:
        stacks = (module for module in self.network.base_model.modules() if isinstance(module, nn.ModuleList))
        layers = max(stacks, key=len)
        self.network.requires_grad_(False)
        for parameter in (*layers[-trained_layers:].parameters(), *new_parameters(self.network)):
            parameter.requires_grad_(True)

    def forward(self, sequences: Sequence[Tokens]) -> Any:
        return batch_logits(self.network, self.reader, sequences)


class _SomeEmbeddings(nn.Module):
    """A copy of some tokens' embeddings, which is looked up by the tokens' usual numbers."""

    def __init__(self, table: nn.Embedding, words: list[int], items: list[int]) -> None:
        super().__init__()
        self.tokens, is_trained = words + items, table.weight.requires_grad
        self.words = nn.Parameter(table.weight.detach()[words], is_trained)
        self.items = nn.Parameter(table.weight.detach()[items], is_trained and bool(items))
        self.rows = nn.Buffer(torch.full((table.num_embeddings,), -1), persistent=False)
        self.rows[self.tokens] = torch.arange(len(self.tokens))

    @property
    def weight(self) -> torch.Tensor:
        return torch.cat([self.words, self.items])

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return nn.functional.embedding(self.rows[tokens], self.weight)


@contextmanager
def only_embeddings_of(sequences: Iterable[Tokens], trainable: TrainableNetwork) -> Iterator[None]:
    """Within this, the network knows only these sequences' tokens, so no training step spends time on the others."""
    network, table = trainable.network, trainable.network.get_input_embeddings()
    if type(table) is not nn.Embedding:  # it does more than look tokens up
        yield
        return
    tokenizer = trainable.reader.tokenizer
    tokens = {tokenizer.pad_token_id, *chain.from_iterable(sequences)}
    items = tokens & (set(tokenizer.added_tokens_decoder) - set(tokenizer.all_special_ids))
    used = _SomeEmbeddings(table, sorted(tokens - items), sorted(items))
    network.set_input_embeddings(used)
    try:
        yield
    finally:
        table.to(used.weight.device).weight.data[used.tokens] = used.weight.data
        network.set_input_embeddings(table)
