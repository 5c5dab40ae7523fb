"""The forward pass of a BERT or RoBERTa classifier, without the work that cannot change its logits.

`transformers` pads a batch to its longest row, and computes every token in every layer. Here the rows lie end to end,
and the last layer computes only each row's first token, which is all that the classifier reads.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import torch
from torch.nn.functional import scaled_dot_product_attention

from sst_hf.models.transformer.tokenising import Tokens

BERT_TYPES = ("bert", "roberta", "xlm-roberta")


def can_pack(network: Any) -> bool:
    """Whether `packed_logits` knows this network's layers."""
    return network.config.model_type in BERT_TYPES and not network.config.is_decoder


@dataclass(frozen=True)
class _Layout:
    """Where each row's tokens lie, when the rows are end to end."""

    is_token: torch.Tensor  # rows × longest: False for padding
    places: torch.Tensor  # rows × longest: the token's place. Padding repeats the row's first token
    cells: torch.Tensor  # per token: its cell in the flattened rows × longest

    @classmethod
    def of(cls, sequences: Sequence[Tokens], device: torch.device) -> Self:
        lengths = torch.tensor([len(tokens) for tokens in sequences])
        positions = torch.arange(int(lengths.max()))
        is_token = positions < lengths[:, None]
        places = (lengths.cumsum(0) - lengths)[:, None] + positions * is_token
        cells = is_token.flatten().nonzero()[:, 0]
        return cls(is_token.to(device), places.to(device), cells.to(device))

    def padded(self, states: torch.Tensor) -> torch.Tensor:
        return states.index_select(0, self.places.flatten()).view(*self.places.shape, -1)


def _attend(attention: Any, states: torch.Tensor, layout: _Layout) -> torch.Tensor:
    """Self-attention within each row. Only this step needs padding."""
    query, key, value = (
        layout.padded(projection(states)).view(*layout.places.shape, attention.num_attention_heads, -1).transpose(1, 2)
        for projection in (attention.query, attention.key, attention.value)
    )
    dropout = attention.dropout.p if attention.training else 0.0
    attended = scaled_dot_product_attention(query, key, value, layout.is_token[:, None, None], dropout)
    return attended.transpose(1, 2).reshape(-1, states.shape[1]).index_select(0, layout.cells)


def _attend_from_first(attention: Any, states: torch.Tensor, layout: _Layout) -> torch.Tensor:
    """What each row's first token attends to.

    The projections are linear, so the keys' can be applied to the one query, and the values' to the weighted sum,
    instead of both to every token.
    """
    heads, rows = (attention.num_attention_heads, -1), layout.padded(states)
    query = attention.query(rows[:, 0]).unflatten(1, heads) * attention.attention_head_size**-0.5
    sought = torch.einsum("rhd,hdw->rhw", query, attention.key.weight.unflatten(0, heads))
    scores = sought @ rows.transpose(1, 2) + (query * attention.key.bias.unflatten(0, heads)).sum(2, keepdim=True)
    shares = attention.dropout(scores.masked_fill(~layout.is_token[:, None], -torch.inf).softmax(2))
    values = torch.einsum("rhw,hdw->rhd", shares @ rows, attention.value.weight.unflatten(0, heads))
    bias = shares.sum(2, keepdim=True) * attention.value.bias.unflatten(0, heads)  # under dropout, the sum is not 1
    return (values + bias).flatten(1)  # type: ignore[no-any-return]


def _feed_forward(layer: Any, attended: torch.Tensor, states: torch.Tensor) -> Any:
    states = layer.attention.output(attended, states)
    return layer.output(layer.intermediate(states), states)


def packed_logits(network: Any, sequences: Sequence[Tokens]) -> Any:
    """The logits (sequences × scale) that `network` itself gives these token sequences, but for rounding."""
    base, is_bert = network.base_model, network.config.model_type == "bert"
    layout = _Layout.of(sequences, network.device)
    tokens = torch.tensor(list(chain.from_iterable(sequences)), device=network.device)
    positions = layout.cells % layout.places.shape[1] + (0 if is_bert else base.embeddings.padding_idx + 1)
    states = base.embeddings(input_ids=tokens[None], position_ids=positions[None])[0]
    *lower, last = base.encoder.layer
    for layer in lower:
        states = _feed_forward(layer, _attend(layer.attention.self, states, layout), states)
    attended = _attend_from_first(last.attention.self, states, layout)
    first = _feed_forward(last, attended, states[layout.places[:, 0]])[:, None]
    return network.classifier(network.dropout(base.pooler(first)) if is_bert else first)
