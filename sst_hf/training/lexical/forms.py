"""The form reader: fitted once for a language and packaged, and trusted as far as a test's raters agree with it."""

from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from safetensors.numpy import load, save
from scipy import sparse
from scipy.special import log_softmax

from sst_hf.instrument import Instrument
from sst_hf.models.lexical.forms import FORMS, FormReader, form_features
from sst_hf.statistics.agreement import Floats
from sst_hf.text.language import language_for
from sst_hf.text.words import find_words
from sst_hf.training.frames import FOLDER
from sst_hf.training.lexical.form_examples import form_examples
from sst_hf.training.lexical.solvers import Singles, descend

PENALTY = 0.3
STEPS = 150
LEAST_USES = 3  # of a feature that gets weights
ANSWER_ODDS = 1.0  # added to the log-odds of a proper answer, which is commoner in a study than among the examples
TRUST = 0.97
TRUST_WEIGHT = 20  # in human scores


def fit_form_reader(code: str) -> FormReader:
    """Softmax regression on the model-written examples of the language with this code. It sees no one's answers."""
    language = language_for(code)
    examples = form_examples(code, language)
    features = form_features(examples["item"].tolist(), find_words(examples["prepared"].tolist(), language))
    answer = np.arange(len(examples)).repeat(np.diff(features.starts, append=features.keys.shape[1]))
    answer = np.tile(answer, len(features.keys))
    keys, column = np.unique(features.keys.ravel(), return_inverse=True)
    matrix = sparse.csr_array((features.value[answer], (answer, column)))
    kept = matrix.astype(bool).sum(0) >= LEAST_USES
    matrix = sparse.hstack([matrix[:, kept], np.ones((len(examples), 1), dtype=np.float32)], format="csr")
    weight = examples["weight"].to_numpy(np.float32)[:, None]
    mass = weight * (examples["form"].to_numpy(str)[:, None] == FORMS)
    scale = (matrix.power(2).T @ weight + 20) ** -0.5  # frequent features take smaller steps

    def objective(scaled: Singles) -> tuple[float, Singles]:
        weights = scaled * scale
        logs = log_softmax(matrix @ weights, axis=1)
        loss = PENALTY / 2 * float(np.vdot(weights, weights)) - float((mass * logs).sum(dtype=float))
        return loss, (matrix.T @ (weight * np.exp(logs) - mass) + PENALTY * weights) * scale

    weights = scale * descend(objective, np.zeros((matrix.shape[1], len(FORMS)), dtype=np.float32), STEPS)
    weights[-1, 0] += ANSWER_ODDS
    trust = np.array([0, *[TRUST] * (len(FORMS) - 1)], dtype=np.float32)
    return FormReader(keys[kept], weights.astype(np.float16), trust)


def package_form_readers() -> None:
    """Fit each language's reader again, and write it into the package."""
    for frames in sorted(FOLDER.glob("*.yaml")):
        frames.with_suffix(".safetensors").write_bytes(save(fit_form_reader(frames.stem).tensors()))


def packaged_form_reader(instrument: Instrument) -> FormReader | None:
    """The reader for a test's language, or None if there is none or the test has no word pairs."""
    files = {path.stem: path for path in FOLDER.glob("*.safetensors")}
    if instrument.language not in files or not any(item.words for item in instrument.items):
        return None
    return FormReader.from_tensors(load(files[instrument.language].read_bytes()))


def trusted(reader: FormReader, forms: Floats, pointless: NDArray[np.bool_] | pd.Series) -> FormReader:
    """`reader`, trusted less for each form to which people gave points. `forms` is what it read in their answers."""
    found = forms > 0.5
    trust = (TRUST_WEIGHT * reader.trust + np.asarray(pointless, dtype=float) @ found) / (TRUST_WEIGHT + found.sum(0))
    return replace(reader, trust=np.minimum(trust, reader.trust).astype(np.float32))
