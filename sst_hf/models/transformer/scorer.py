"""A fine-tuned encoder as a scorer. Its folder is also a plain `transformers` checkpoint."""

import copy
import os
import shutil
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from safetensors import SafetensorError
from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer, logging

from sst_hf.errors import ModelError
from sst_hf.models import Prediction, Scorer
from sst_hf.models.manifest import Manifest
from sst_hf.models.transformer.packed import can_pack, packed_logits
from sst_hf.models.transformer.tokenising import AnswerTokenizer, Tokens, batches_by_length
from sst_hf.text.language import language_for
from sst_hf.text.words import find_words

LEAST_DROP = 0.05  # in a score's probability when a word is left out, for that word to count as driving it


@contextmanager
def quiet_transformers() -> Iterator[None]:
    """Hide its progress bars, and its report that a new classifier is new."""
    verbosity, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if had_bars:
            logging.enable_progress_bar()


def batch_logits(network: Any, reader: AnswerTokenizer, sequences: Sequence[Tokens]) -> Any:
    """The network's logits (sequences × scale) for one batch, by the quickest way that suits its layers."""
    if can_pack(network):
        return packed_logits(network, sequences)
    return network(**reader.batch(sequences, network.device)).logits


def _in_int8(network: Any) -> Any:
    """A copy whose linear layers compute in int8. It shares the embeddings, which do not change."""
    if torch.backends.quantized.engine == "none":  # on Apple Silicon, torch has this engine but does not choose it
        torch.backends.quantized.engine = "qnnpack"
    embeddings = network.get_input_embeddings()
    network = copy.deepcopy(network, {id(embeddings): embeddings})
    linear = {name for name, module in network.base_model.named_modules() if isinstance(module, torch.nn.Linear)}
    if can_pack(network):  # `packed_logits` reads these weights itself
        last = f"encoder.layer.{network.config.num_hidden_layers - 1}.attention.self"
        linear -= {f"{last}.key", f"{last}.value"}
    chosen = dict.fromkeys(linear, torch.ao.quantization.per_channel_dynamic_qconfig)
    with warnings.catch_warnings(action="ignore"):  # torch is moving this to a package of its own
        torch.ao.quantization.quantize_dynamic(network.base_model, chosen, inplace=True)  # type: ignore[no-untyped-call]
    return network


def _device() -> torch.device:
    if not torch.cuda.is_available() or os.environ.get("ACCELERATE_USE_CPU", "").lower() in ("1", "true"):
        return torch.device("cpu")
    return torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))


def _read_network(folder: Path, scores: int) -> Any:
    # A config may name code, attention kernels from the Hub, another weights file or a quantiser: none is followed.
    trust = {"local_files_only": True, "trust_remote_code": False}
    config = AutoConfig.from_pretrained(folder, **trust)
    redirected = any(hasattr(config, key) for key in ("transformers_weights", "quantization_config"))
    if redirected or (folder / "adapter_config.json").exists() or not (folder / "model.safetensors").is_file():
        raise ValueError("its weights must be plain, and in model.safetensors")
    network, report = AutoModelForSequenceClassification.from_pretrained(
        folder, config=config, attn_implementation=None, dtype=torch.float32, output_loading_info=True, **trust
    )
    if report["missing_keys"] or config.num_labels != scores:
        raise ValueError("its weights do not fit its configuration and its score scale")
    return network


@dataclass(frozen=True)
class TransformerScorer(Scorer):
    network: Any
    reader: AnswerTokenizer
    is_quantised: bool = False

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> Self:
        with quiet_transformers():
            try:
                network = _read_network(folder, len(manifest.instrument.scale))
            except (RuntimeError, SafetensorError) as error:
                raise ValueError(error) from error
            tokenizer = AutoTokenizer.from_pretrained(folder, local_files_only=True, trust_remote_code=False)
        reader = AnswerTokenizer.for_network(network, tokenizer, manifest.instrument, manifest.settings["input_format"])
        return cls(network.to(_device()).eval(), reader)

    def save(self, folder: Path) -> None:
        if self.is_quantised:
            raise ModelError("A quantised model cannot be saved. Save the original, and quantise it after loading.")
        with quiet_transformers():
            self.network.save_pretrained(folder)
            self.reader.tokenizer.save_pretrained(folder)
        shutil.copymode(folder / "config.json", folder / "model.safetensors")  # which only its owner could read

    def quantised(self) -> Self:
        """A faster copy whose probabilities differ a little: int8 on a CPU, float16 on a GPU."""
        on_cpu = self.network.device.type == "cpu"
        network = _in_int8(self.network) if on_cpu else copy.deepcopy(self.network).half()
        return replace(self, network=network, is_quantised=True)

    @torch.no_grad()
    def logits(self, sequences: Sequence[Tokens]) -> torch.Tensor:
        logits, device = torch.empty(len(sequences), len(self.reader.instrument.scale)), self.network.device
        for rows in batches_by_length(sequences, device):
            logits[rows] = batch_logits(self.network, self.reader, [sequences[row] for row in rows]).float().cpu()
        return logits

    def predict(self, items: Sequence[str], responses: Sequence[str]) -> Prediction:
        """An answer that the encoder could not read whole is unfamiliar."""
        sequences = self.reader.tokens(items, responses)
        unfamiliar = [self.reader.is_cut(tokens) or self.reader.is_unreadable(tokens) for tokens in sequences]
        return Prediction(self.logits(sequences).double().softmax(1).numpy(), np.array(unfamiliar, dtype=bool))

    def pipeline_texts(self, items: Sequence[str], responses: Sequence[str]) -> list[str]:
        return self.reader.texts(items, responses)

    def driving_words(self, items: Sequence[str], responses: Sequence[str], classes: Sequence[int]) -> list[list[str]]:
        """Per answer, the words without which the given index into the scale is least likely."""
        language, driving = language_for(self.reader.instrument.language), []
        for item, text, index in zip(items, map(language.prepare, responses), classes, strict=True):
            words = find_words([text], language)
            surfaces = list(dict.fromkeys(words.tokens[token].surface for token in words.token))[:20]
            variants = [text, *(text.replace(surface, "") for surface in surfaces)]
            likelihood = self.predict([item] * len(variants), variants).probabilities[:, index]
            drops = likelihood[0] - likelihood[1:]
            driving.append([surfaces[word] for word in np.argsort(-drops)[:3] if drops[word] > LEAST_DROP])
        return driving
