"""Fitting an encoder's vocabulary to one test: without other languages' words, and with a token for each item."""

import json
import re
from dataclasses import replace
from typing import Any

import torch
from tokenizers import AddedToken, Tokenizer, normalizers, pre_tokenizers, processors
from transformers import PreTrainedTokenizerFast

from sst_hf.models.transformer.scorer import TransformerScorer

WORD_START = "▁"  # how SentencePiece writes a space
JAPANESE_PIECE = re.compile(r"[\W\d々〆〇ぁ-ヿ㐀-鿿]*")  # kana, kanji, digits and punctuation
ASCII_PIECES = 8000  # the commonest stay, for the English words and romaji among Japanese answers
ITEM_SPREAD = 2  # of an item token's random part, in embeddings' SDs. Items that start far apart are learnt sooner


def _is_japanese_unigram(scorer: TransformerScorer) -> bool:
    """Whether this is a Japanese test under a SentencePiece vocabulary, as XLM-R's and its descendants' are."""
    tokenizer = scorer.reader.tokenizer
    is_unigram = tokenizer.is_fast and type(tokenizer.backend_tokenizer.model).__name__ == "Unigram"
    return bool(is_unigram) and scorer.reader.instrument.language == "ja"


def _with_vocabulary(scorer: TransformerScorer, backend: Tokenizer, embeddings: torch.Tensor) -> TransformerScorer:
    """The scorer with another tokenizer, and with these embeddings put into its network."""
    original, network = scorer.reader.tokenizer, scorer.network
    # A model's own tokenizer class would rebuild its steps when it is loaded. This one keeps them as they are saved.
    tokenizer = PreTrainedTokenizerFast(
        tokenizer_object=backend, model_max_length=original.model_max_length, **original.special_tokens_map
    )
    table = network.get_input_embeddings()
    table.weight, table.num_embeddings = torch.nn.Parameter(embeddings), len(embeddings)
    network.config.vocab_size = len(embeddings)
    return replace(scorer, reader=replace(scorer.reader, tokenizer=tokenizer))


def _kept_pieces(pieces: list[tuple[str, float]], tokenizer: Any) -> list[int]:
    """The indices of the pieces (text, log probability) that Japanese answers can use, in order."""
    texts = [piece.removeprefix(WORD_START) for piece, _ in pieces]
    japanese = [index for index, text in enumerate(texts) if len(text) == 1 or JAPANESE_PIECE.fullmatch(text)]
    in_ascii = sorted((index for index, text in enumerate(texts) if text.isascii()), key=lambda i: -pieces[i][1])
    # The configuration and the tokenizer's steps name these by number, so their numbers must not move.
    fixed = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id, tokenizer.unk_token_id
    unmoved = range(max(index for index in fixed if index is not None) + 1)
    return sorted({*unmoved, *tokenizer.added_tokens_decoder, *japanese, *in_ascii[:ASCII_PIECES]})


def with_trimmed_vocabulary(scorer: TransformerScorer) -> TransformerScorer:
    """A Japanese test's scorer without other languages' words, which are most of a multilingual encoder's weights.

    Kana and kanji are split exactly as before, and every single character stays. The network is changed in place.
    Any other kind of test or vocabulary comes back as it is.
    """
    if not _is_japanese_unigram(scorer):
        return scorer
    state = json.loads(scorer.reader.tokenizer.backend_tokenizer.to_str())
    pieces = state["model"]["vocab"]
    kept = _kept_pieces(pieces, scorer.reader.tokenizer)
    state["model"]["vocab"] = [pieces[index] for index in kept if index < len(pieces)]
    for token in state["added_tokens"]:
        token["id"] = kept.index(token["id"])
    embeddings = scorer.network.get_input_embeddings().weight.detach()[kept]
    return _with_vocabulary(scorer, Tokenizer.from_str(json.dumps(state)), embeddings)


def with_item_tokens(scorer: TransformerScorer) -> TransformerScorer:
    """The scorer with one new token for each item's prompt, such as 鳥飛行機: in the compact format.

    It replaces the start and end tokens too, so the classifier reads it, and a short answer costs half as much.
    The network is changed in place. A tokenizer that is written in Python, as MeCab's are, comes back as it is.
    """
    reader, tokenizer = scorer.reader, scorer.reader.tokenizer
    if not tokenizer.is_fast or reader.input_format != "compact":
        return scorer
    items = list(reader.instrument.by_id)
    prompts = list(dict.fromkeys(text.rstrip() for text in reader.texts(items, [""] * len(items))))
    backend = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
    backend.add_tokens([AddedToken(prompt, normalized=False) for prompt in prompts])
    backend.post_processor = processors.TemplateProcessing(single="$A", pair="$A $B:1")
    if _is_japanese_unigram(scorer):  # no WORD_START before the answer: a word then has one spelling, wherever it is
        backend.pre_tokenizer = pre_tokenizers.Metaspace(WORD_START, prepend_scheme="never")
        backend.normalizer = normalizers.Sequence([*filter(None, [backend.normalizer]), normalizers.Strip()])
    known = scorer.network.get_input_embeddings().weight.detach()
    embeddings = known.new_zeros(max(len(known), backend.get_vocab_size()), known.shape[1])
    embeddings[: len(known)] = known
    spread = known.std()
    for prompt in prompts:
        start, *words, _ = tokenizer(prompt)["input_ids"]
        own = torch.randn(known.shape[1]) * ITEM_SPREAD * spread
        embeddings[backend.token_to_id(prompt)] = known[start] + known[words].mean(0) + own
    return _with_vocabulary(scorer, backend, embeddings)
