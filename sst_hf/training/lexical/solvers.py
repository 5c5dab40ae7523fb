"""The lexical scorer's three convex-or-nearly fits. Each takes time in proportion to the number of features."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from sst_hf.models.lexical.scorer import BASE_LOG_ODDS, reach_odds
from sst_hf.statistics.agreement import Floats
from sst_hf.training.lexical.design import Design

VOTE_PENALTY = 0.35
REACH_PENALTY = 0.08
LAST_LAYER_PENALTY = 0.3
VOTE_STEPS = 12
REACH_STEPS = 15

Singles = NDArray[np.float32]


def descend(objective: Callable[[Singles], tuple[float, Singles]], start: Singles, steps: int) -> Singles:
    """Limited-memory BFGS in single precision, with which a whole fit takes under half as long as with SciPy's."""
    point, (loss, gradient) = start, objective(start)
    history: list[tuple[Singles, Singles, float]] = []
    for _ in range(steps):
        direction, alphas = -gradient, []
        for move, change, curvature in reversed(history):
            alphas.append(np.vdot(move, direction) / curvature)
            direction -= alphas[-1] * change
        if history:
            direction *= history[-1][2] / np.vdot(history[-1][1], history[-1][1])
        else:
            direction /= max(float(np.abs(gradient).max(initial=0)), 1)
        for (move, change, curvature), alpha in zip(history, reversed(alphas), strict=True):
            direction += (alpha - np.vdot(change, direction) / curvature) * move
        for _ in range(12):
            new_point = point + direction
            new_loss, new_gradient = objective(new_point)
            if new_loss < loss:
                break
            direction /= 2
        else:
            break
        change = new_gradient - gradient
        curvature = float(np.vdot(direction, change))
        if curvature > 0:
            history = [*history[-3:], (direction, change, curvature)]
        point, loss, gradient = new_point, new_loss, new_gradient
    return point


def fit_weights(
    design: Design, mass: Floats, free: NDArray[np.bool_], prior: Singles | None = None, anchors: Floats | None = None
) -> Singles:
    """Votes by ridge regression, and reaches by ordinal logistic regression on the sum of the words' odds.

    `mass` is answers × classes: the weight of the evidence for each score. Only the keys marked `free` move.
    The penalty pulls towards `prior`, and `anchors` (answers × 1) is the weight with which each answer holds on to
    what `prior` makes of it.
    """
    classes, answer = mass.shape[1], design.features.words.answer
    counts = mass.astype(np.float32)
    weight = counts.sum(1, keepdims=True)
    reached = counts[:, ::-1].cumsum(1)[:, -2::-1]
    length = np.sqrt(np.maximum(design.features.word_count, 1), dtype=np.float32)[:, None]
    start = np.zeros((len(answer), 2 * classes - 1), dtype=np.float32) if prior is None else design.words @ prior

    def total_odds(odds: Singles) -> Singles:
        return np.asarray(design.membership @ odds + np.float32(np.exp(2 * BASE_LOG_ODDS)))

    if anchors is not None:
        held = anchors.astype(np.float32)
        total = total_odds(reach_odds(start[:, classes:]))
        weight, reached = weight + held, reached + held * total / (1 + total)
        counts += held * (design.membership @ start[:, :classes]) / length

    # NumPy is slow to stretch one column over a few, so that is done once.
    lengths, vote_weight, reach_weight = (
        length.repeat(classes, 1),
        weight.repeat(classes, 1),
        weight.repeat(classes - 1, 1),
    )
    reached = np.ascontiguousarray(reached)

    def vote_loss(outputs: Singles) -> tuple[float, Singles]:
        votes = design.membership @ outputs / lengths
        slope = vote_weight * votes - counts
        return float(((slope - counts) * votes).sum(dtype=float)) / 2, (slope / lengths).take(answer, axis=0)

    def reach_loss(outputs: Singles) -> tuple[float, Singles]:
        odds = reach_odds(outputs)
        total = total_odds(odds)
        loss = (reach_weight * np.log1p(total) - reached * np.log(total)).sum(dtype=float)
        return float(loss), odds * (reach_weight / (1 + total) - reached / total).take(answer, axis=0)

    # Frequent features take smaller steps, without which the search needs many times as many.
    frequency = design.merged.power(2).T @ weight[answer]
    moving = (frequency[:, 0] > 0) & (design.merging.T @ free > 0)
    words, step = design.merged[:, moving], (frequency[moving] + 4 * VOTE_PENALTY) ** -0.5

    def solve(loss: Callable[[Singles], tuple[float, Singles]], offset: Singles, penalty: float, steps: int) -> Singles:
        scale, offset, transposed = np.repeat(step, offset.shape[1], axis=1), offset.copy(), words.T

        def objective(scaled: Singles) -> tuple[float, Singles]:
            change = scaled * scale
            value, slope = loss(words @ change + offset)
            return value + penalty / 2 * float(np.vdot(change, change)), (transposed @ slope + penalty * change) * scale

        return np.asarray(scale * descend(objective, np.zeros_like(scale), steps))

    change = np.zeros((len(moving), 2 * classes - 1), dtype=np.float32)
    change[moving, :classes] = solve(vote_loss, start[:, :classes], VOTE_PENALTY, VOTE_STEPS)
    change[moving, classes:] = solve(reach_loss, start[:, classes:], REACH_PENALTY, REACH_STEPS)
    return np.asarray(design.merging @ change + (0 if prior is None else prior))


def fit_last_layer(evidence: Floats, mass: Floats) -> Singles:
    """Multinomial logistic regression. With little data it stays near the rule "follow the votes"."""
    prior = 4 * np.eye(evidence.shape[1], mass.shape[1])
    used = mass.any(1)
    evidence, mass = evidence[used], np.asfortranarray(mass[used])
    weight = mass.sum(1, keepdims=True)

    def objective(flat: Floats) -> tuple[float, Floats]:
        change = flat.reshape(prior.shape)
        log_probabilities = log_softmax((prior + change).T @ evidence.T, axis=0).T  # classes first is faster
        slope = evidence.T @ (weight * np.exp(log_probabilities) - mass) + LAST_LAYER_PENALTY * change
        return -(mass * log_probabilities).sum() + LAST_LAYER_PENALTY / 2 * flat @ flat, slope.ravel()

    found = minimize(objective, np.zeros(prior.size), jac=True, method="BFGS", options={"gtol": 1e-2})
    return np.asarray(prior + found.x.reshape(prior.shape), dtype=np.float32)
