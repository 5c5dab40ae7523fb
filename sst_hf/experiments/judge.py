"""The zero-shot baseline: a local instruction-tuned model, with the rubric in its prompt."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import pandas as pd
import torch
from jinja2 import Template
from numpy.typing import NDArray
from tqdm import tqdm
from transformers import AutoModelForCausalLM, AutoTokenizer

from sst_hf.errors import ModelError
from sst_hf.models import Prediction, Scorer
from sst_hf.training.data import TrainingData

BATCH_SIZE = 8
_SLOT = "\ue000"  # where the answer goes
_REPLY = "Score: "
_PROMPT = Template(Path(__file__).with_suffix(".j2").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Judge(Scorer):
    """A scorer that generates nothing: it reads how likely each score is as the reply's next token."""

    model: Any
    tokenizer: Any
    data: TrainingData

    @classmethod
    def load(cls, name: str, data: TrainingData) -> Self:
        """The chat model `name`, a Hub ID or a folder, as a judge by the rubric in `data`."""
        device, dtype = ("cuda", "auto") if torch.cuda.is_available() else ("cpu", torch.float32)
        try:
            tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            if not tokenizer.chat_template:
                raise ModelError(f"{name} has no chat template. The judge must be an instruction-tuned chat model.")
            model = AutoModelForCausalLM.from_pretrained(
                name, dtype=dtype, use_safetensors=True, trust_remote_code=False
            )
        except (OSError, ValueError) as error:
            raise ModelError(f"Cannot load the judge {name}: {error}") from error
        return cls(model.to(device).eval(), tokenizer, data)

    def _encode(self, text: str, *, as_plain_text: bool = False) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False, split_special_tokens=as_plain_text)["input_ids"])

    def prompt(self, item: str) -> tuple[list[int], list[int]]:
        """The tokens before and after an answer to `item`."""
        instrument, rubric = self.data.instrument, self.data.rubric
        criteria = rubric[rubric["item"] == item].groupby("points")["criterion"].agg("; ".join).iloc[::-1]
        words = instrument.by_id[item].words
        message = _PROMPT.render(words=words, criteria=criteria, scale=instrument.scale, answer=_SLOT)
        chat = self.tokenizer.apply_chat_template(
            [{"role": "user", "content": message}], tokenize=False, add_generation_prompt=True, enable_thinking=False
        )
        before, after = chat.rsplit(_SLOT, 1)
        return self._encode(before), self._encode(after + _REPLY)

    @torch.inference_mode()
    def _judge_item(self, item: str, responses: list[str]) -> NDArray[np.float64]:
        before, after = self.prompt(item)
        score_tokens = [self._encode(str(score))[-1] for score in self.data.instrument.scale]
        endings = [torch.tensor(self._encode(response, as_plain_text=True) + after) for response in responses]
        lengths, device = np.array([len(ending) for ending in endings]), self.model.device
        shared = self.model(torch.tensor([before], device=device), use_cache=True, logits_to_keep=1).cache
        probabilities = np.empty((len(responses), len(score_tokens)))
        for batch in np.split(lengths.argsort(), range(BATCH_SIZE, len(lengths), BATCH_SIZE)):
            cache = copy.deepcopy(shared)
            cache.batch_repeat_interleave(len(batch))
            # Padding on the right needs no mask: no token attends to those after it.
            tokens = torch.nn.utils.rnn.pad_sequence([endings[row] for row in batch], batch_first=True).to(device)
            last = torch.tensor(lengths[batch] - 1, device=device)
            logits = self.model(tokens, cache=cache, logits_to_keep=last).logits
            probabilities[batch] = logits.diagonal().T[:, score_tokens].float().softmax(1).cpu().numpy()
        return probabilities

    def predict(self, items: Sequence[str], responses: Sequence[str]) -> Prediction:
        probabilities = np.empty((len(items), len(self.data.instrument.scale)))
        by_item = pd.Series(responses).groupby(np.asarray(items))
        for item, texts in tqdm(by_item, desc="judging", unit="item", disable=None, leave=False):
            probabilities[texts.index] = self._judge_item(item, texts.tolist())
        return Prediction(probabilities, np.zeros(len(items), dtype=bool))

    def save(self, folder: Path) -> None:
        raise ModelError("The judge is a baseline, and has no weights of its own to save.")
