"""Encoders small enough to build and fine-tune within a test."""

import unicodedata
from collections.abc import Iterable
from pathlib import Path

SPECIAL_TOKENS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]


def save_tiny_network(folder: Path, vocabulary_size: int, model_type: str = "bert") -> None:
    import torch
    from transformers import AutoConfig, AutoModel

    from sst_hf.models.transformer.scorer import quiet_transformers

    sizes = {"hidden_size": 32, "num_hidden_layers": 4, "num_attention_heads": 2, "intermediate_size": 64}
    if model_type == "distilbert":
        sizes = {"dim": 32, "n_layers": 4, "n_heads": 2, "hidden_dim": 64}
    config = AutoConfig.for_model(
        model_type, vocab_size=vocabulary_size, max_position_embeddings=128, initializer_range=0.1, **sizes
    )
    config.pad_token_id = 0
    torch.manual_seed(0)
    with quiet_transformers():
        AutoModel.from_config(config).save_pretrained(folder)


def build_tiny_encoder(folder: Path, texts: Iterable[str], model_type: str = "bert") -> Path:
    """Save an untrained encoder that reads the characters of `texts`, ASCII and the SST's pairs. It takes 126 tokens.

    It learns a few dozen answers with `learning_rate: 0.003` and some 15 epochs.
    """
    from transformers import BertTokenizer

    from sst_hf.instrument import SST

    text = unicodedata.normalize("NFKC", "".join([*texts, *SST.by_id, *map(chr, range(33, 127))]))
    characters = sorted(set("".join(text.split())))
    tokens = [*SPECIAL_TOKENS, *characters, *(f"##{character}" for character in characters)]
    BertTokenizer({token: index for index, token in enumerate(tokens)}, do_lower_case=False).save_pretrained(folder)
    save_tiny_network(folder, len(tokens), model_type)
    return folder
