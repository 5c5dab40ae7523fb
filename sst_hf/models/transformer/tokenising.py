"""From an item and an answer to the text, tokens and batches that an encoder reads."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn.utils.rnn import pad_sequence

from sst_hf.instrument import Instrument

Tokens = tuple[int, ...]
MAX_TOKENS = 512


@dataclass(frozen=True)
class AnswerTokenizer:
    """A tokenizer, with the way in which an item and its answer are put to it."""

    tokenizer: Any
    instrument: Instrument
    input_format: str  # "compact" (鳥飛行機:飛ぶ) or "paper" (鳥[SEP]飛行機[SEP]飛ぶ)
    max_tokens: int

    @classmethod
    def for_network(cls, network: Any, tokenizer: Any, instrument: Instrument, input_format: str) -> "AnswerTokenizer":
        """A tokenizer that cuts its texts to the length that `network` can take."""
        positions = getattr(network.config, "max_position_embeddings", MAX_TOKENS) - 2  # RoBERTa reserves two
        return cls(tokenizer, instrument, input_format, min(MAX_TOKENS, tokenizer.model_max_length, positions))

    @cached_property
    def _special(self) -> re.Pattern[str]:
        gap = r"[\x00-\x1f\x7f-\x9f]*"  # a tokenizer may drop control characters, and so join what they part
        spellings = (gap.join(map(re.escape, token)) for token in self.tokenizer.all_special_tokens)
        return re.compile("|".join(spellings), re.IGNORECASE)

    def _as_plain_text(self, text: str) -> str:
        """Break up a typed special token with a space. NFKC comes first, as it turns ＜/s＞ into one."""
        return self._special.sub(lambda found: f"{found[0][0]} {found[0][1:]}", unicodedata.normalize("NFKC", text))

    def texts(self, items: Sequence[str], responses: Sequence[str]) -> list[str]:
        """What to give `pipeline("text-classification")` for these answers."""
        if self.input_format == "paper":
            between = after = self.tokenizer.sep_token
        else:
            between, after = ("", ":") if self.instrument.language == "ja" else (" ", ": ")
        named = {name: self.instrument.resolve(name) for name in set(items)}
        prompts = {
            name: between.join(map(self._as_plain_text, item.words or [item.question or item.id])) + after
            for name, item in named.items()
        }
        return [prompts[item] + self._as_plain_text(text) for item, text in zip(items, responses, strict=True)]

    def tokens(self, items: Sequence[str], responses: Sequence[str]) -> list[Tokens]:
        """The token IDs of each answer with its item."""
        if not items:
            return []
        encoded = self.tokenizer(self.texts(items, responses), truncation=True, max_length=self.max_tokens)
        return [tuple(ids) for ids in encoded["input_ids"]]

    def is_cut(self, tokens: Tokens) -> bool:
        return len(tokens) >= self.max_tokens

    def is_unreadable(self, tokens: Tokens) -> bool:
        """Whether the answer holds characters that the encoder has no token for, beyond any in the item itself."""
        return tokens.count(self.tokenizer.unk_token_id) > self._unknown_in_items

    @cached_property
    def _unknown_in_items(self) -> int:
        items = list(self.instrument.by_id)
        return max(tokens.count(self.tokenizer.unk_token_id) for tokens in self.tokens(items, [""] * len(items)))

    def batch(self, sequences: Sequence[Tokens], device: torch.device) -> dict[str, torch.Tensor]:
        """The network's padded inputs for these sequences."""
        rows = [torch.tensor(tokens) for tokens in sequences]
        ids = pad_sequence(rows, batch_first=True, padding_value=self.tokenizer.pad_token_id)
        mask = torch.arange(ids.shape[1]) < torch.tensor([len(tokens) for tokens in sequences])[:, None]
        return {"input_ids": ids.to(device), "attention_mask": mask.long().to(device)}


def batches_by_length(sequences: Sequence[Tokens], device: torch.device) -> Iterator[NDArray[np.intp]]:
    """Indices of sequences of like length, so that little is padding. A CPU is fastest on what fits its cache."""
    budget = 1024 if device.type == "cpu" else 16_384
    lengths = np.array([len(tokens) for tokens in sequences])
    order, start = np.argsort(-lengths, kind="stable"), 0
    while start < len(order):
        size = max(1, budget // lengths[order[start]])
        yield order[start : start + size]
        start += size
