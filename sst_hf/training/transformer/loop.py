"""The `accelerate` training loop, on any number of devices, with a checkpoint after each epoch."""

import math
import pickle
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate import Accelerator
from accelerate.utils import AutocastKwargs, gather_object
from torch.nn.functional import cross_entropy
from torch.optim.lr_scheduler import LinearLR, LRScheduler, SequentialLR
from tqdm import tqdm

from sst_hf.errors import ModelError
from sst_hf.files import replacing_file
from sst_hf.models.transformer.tokenising import batches_by_length
from sst_hf.training.transformer.curriculum import Curriculum, TokenisedExamples
from sst_hf.training.transformer.network import TrainableNetwork, new_parameters
from sst_hf.training.transformer.processes import device_precision, say, warn_of_unused_gpu

CHECKPOINT_VERSION = 3
MAX_GRADIENT_NORM = 1.0


def _optimiser(trainable: TrainableNetwork, curriculum: Curriculum) -> torch.optim.AdamW:
    recipe, network = curriculum.recipe, trainable.network
    own_rates = dict.fromkeys(network.get_input_embeddings().parameters(), recipe.embedding_learning_rate)
    own_rates |= dict.fromkeys(new_parameters(network), recipe.head_learning_rate)
    groups: dict[tuple[float, float], list[torch.nn.Parameter]] = {}
    for parameter in trainable.parameters():
        if parameter.requires_grad:
            rate = own_rates.get(parameter)
            decay = recipe.weight_decay if parameter.ndim > 1 else 0.0  # not for biases and norms
            groups.setdefault((rate or recipe.learning_rate, decay), []).append(parameter)
    return torch.optim.AdamW(
        [{"params": group, "lr": rate, "weight_decay": decay} for (rate, decay), group in groups.items()],
        fused=True,
    )


def _schedule(optimiser: torch.optim.Optimizer, steps: int, warmup: float) -> LRScheduler:
    """The learning rate rises linearly for the `warmup` share of the steps, and then falls linearly to 0."""
    rising = int(warmup * steps)
    fall = LinearLR(optimiser, 1, 0, steps - rising)
    if not rising:
        return fall
    return SequentialLR(optimiser, [LinearLR(optimiser, 1 / rising, 1, rising - 1), fall], [rising])


@dataclass
class LoopState:
    epochs_run: int = 0
    best_epoch: int = 0
    best_loss: float = math.inf
    best_weights: dict[str, torch.Tensor] = field(default_factory=dict)  # only under early stopping


class Loop:
    def __init__(self, trainable: TrainableNetwork, curriculum: Curriculum, checkpoint: Path | None) -> None:
        self.trainable, self.checkpoint = trainable, checkpoint
        self.curriculum, self.recipe = curriculum, curriculum.recipe
        # A process can set its precision only once, so a recipe switches the casts off instead.
        casts = AutocastKwargs(enabled=self.recipe.mixed_precision)
        self.accelerator = Accelerator(mixed_precision=device_precision(), kwargs_handlers=[casts])
        trainable.to(self.accelerator.device)
        optimiser, self.steps = _optimiser(trainable, curriculum), curriculum.steps(self.recipe.epochs)
        self.schedule = _schedule(optimiser, self.steps, self.recipe.warmup)
        self.model, self.optimiser = self.accelerator.prepare(trainable, optimiser)
        self.class_weights = curriculum.class_weights
        self.progress = LoopState()

    def run(self) -> LoopState:
        """Train in place, from the checkpoint if there is one. It is deleted at the end."""
        processes = self.accelerator.num_processes
        precision = self.accelerator.mixed_precision if self.recipe.mixed_precision else "no"
        say(
            f"Training on {processes} process{'es' * (processes > 1)} ({self.accelerator.device.type}, "
            f"mixed precision: {precision}), {self.steps:,} steps."
        )
        warn_of_unused_gpu()
        self._resume()
        done = self.curriculum.steps(self.progress.epochs_run)
        hidden = None if self.accelerator.is_main_process else True  # None: shown on a terminal only
        with tqdm(desc="Training", total=self.steps, initial=done, unit="step", disable=hidden, leave=False) as bar:
            while not self._is_finished():
                self._finish_epoch(self._train_epoch(bar))
        self.trainable.load_state_dict(self.progress.best_weights, strict=False)
        self.trainable.eval().zero_grad()
        self.accelerator.wait_for_everyone()
        if self.checkpoint and self.accelerator.is_main_process:
            self.checkpoint.unlink(missing_ok=True)
            with suppress(OSError):  # it may hold other runs' checkpoints
                self.checkpoint.parent.rmdir()
        return self.progress

    def _is_finished(self) -> bool:
        progress, patience = self.progress, self.recipe.patience
        stalled = patience and progress.best_weights and progress.epochs_run - progress.best_epoch >= patience
        return bool(stalled) or progress.epochs_run == self.recipe.epochs

    def _train_epoch(self, bar: "tqdm[Any]") -> float:
        epoch, total = self.progress.epochs_run, torch.zeros((), device=self.accelerator.device)
        torch.manual_seed(hash((self.recipe.seed, epoch, self.accelerator.process_index)))  # for dropout
        self.model.train()
        steps = self.curriculum.steps(epoch + 1) - self.curriculum.steps(epoch)
        for batch in self.curriculum.batches(epoch):
            loss = self._loss(batch)
            self.accelerator.backward(loss)
            self.accelerator.clip_grad_norm_(self.model.parameters(), MAX_GRADIENT_NORM)
            self.optimiser.step()
            self.schedule.step()
            self.optimiser.zero_grad()
            total += loss.detach()
            bar.update()
        return float(self.accelerator.reduce(total, "mean")) / steps

    def _own_rows(self, examples: TokenisedExamples) -> TokenisedExamples:
        return examples[np.arange(self.accelerator.process_index, len(examples), self.accelerator.num_processes)]

    def _summed_loss(self, logits: torch.Tensor, examples: TokenisedExamples, smoothing: float) -> torch.Tensor:
        mass = (examples.mass * self.class_weights).to(logits.device)
        weight = mass.sum(1)
        losses = cross_entropy(logits, mass / weight[:, None], reduction="none", label_smoothing=smoothing)
        return (losses * weight).sum()

    def _loss(self, batch: TokenisedExamples) -> torch.Tensor:
        """This process's part of the batch's loss. The mean of the parts is what one process would find."""
        own, scale = self._own_rows(batch), self.accelerator.num_processes / (batch.mass * self.class_weights).sum()
        if not len(own):  # every process must join in the exchange of gradients
            own, scale = batch[np.arange(1)], 0
        return self._summed_loss(self.model(own.sequences), own, self.recipe.label_smoothing) * float(scale)

    @torch.no_grad()
    def _validate(self) -> tuple[float, float]:
        """Loss and accuracy."""
        everything, loss, right = self.curriculum.validation, 0.0, 0.0
        own = self._own_rows(everything)
        self.trainable.eval()
        for rows in batches_by_length(own.sequences, self.accelerator.device):
            batch = own[rows]
            logits = self.trainable(batch.sequences).cpu()
            loss += float(self._summed_loss(logits, batch, 0.0))
            right += float((logits.argmax(1) == batch.mass.argmax(1)).sum())
        loss, right = np.sum(gather_object([(loss, right)]), axis=0).tolist()
        return loss / float((everything.mass * self.class_weights).sum()), right / len(everything)

    def _finish_epoch(self, training_loss: float) -> None:
        if not math.isfinite(training_loss):
            raise ModelError("Training diverged: the loss is not a number. Lower the learning rate.")
        progress = self.progress
        progress.epochs_run += 1
        report = f"Epoch {progress.epochs_run} of {self.recipe.epochs}: loss {training_loss:.3f}"
        if len(self.curriculum.validation):
            loss, accuracy = self._validate()
            report += f", validation loss {loss:.3f}, validation accuracy {accuracy:.3f}"
            if self.recipe.patience and loss < progress.best_loss:
                progress.best_epoch, progress.best_loss = progress.epochs_run, loss
                progress.best_weights = {name: weights.cpu().clone() for name, weights in self._weights().items()}
        if self.checkpoint and self.accelerator.is_main_process and not self._is_finished():
            state = {"weights": self._weights(), "optimiser": self.optimiser.state_dict(), "progress": vars(progress)}
            with replacing_file(self.checkpoint) as draft, draft.open("wb") as file:
                torch.save({"version": CHECKPOINT_VERSION, "schedule": self.schedule.state_dict(), **state}, file)
        say(report)

    def _weights(self) -> dict[str, torch.Tensor]:
        return {name: weights.detach() for name, weights in self.trainable.named_parameters() if weights.requires_grad}

    def _resume(self) -> None:
        if not (self.checkpoint and self.checkpoint.is_file()):
            return
        try:
            state = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            if state["version"] != CHECKPOINT_VERSION:
                raise ValueError("another version of sst-hf wrote it")
            self.trainable.load_state_dict(state["weights"], strict=False)
            self.optimiser.load_state_dict(state["optimiser"])
            self.schedule.load_state_dict(state["schedule"])
        except (OSError, RuntimeError, ValueError, LookupError, EOFError, pickle.UnpicklingError) as error:
            raise ModelError(f"Cannot resume from {self.checkpoint}. Delete it to start afresh.") from error
        self.progress = LoopState(**state["progress"])
        say(f"Resuming after epoch {self.progress.epochs_run}.")
