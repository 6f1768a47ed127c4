"""Chaque exemple tire les poids de son côté ; un lot indique à peu de frais la direction moyenne (données synthétiques).

À gauche, la descente stochastique titube vers le minimum, puis erre autour de lui. À droite, l’éventail des
directions individuelles, leur moyenne et celle du lot tiré. En bas, à calcul égal, les petits lots mènent d’abord.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.checks import Array, Indices
from course_core.optimize import gradient_descent, sgd
from course_core.regression import least_squares, squared_error, squared_error_gradient
from course_core.scene import (
    Arrow,
    Button,
    Ellipse,
    Line,
    Panel,
    Player,
    Points,
    Scene,
    Slider,
    Steps,
    Switch,
)

N, STEPS, START = 24, 150, (-2.5, 2.0)
RNG = np.random.default_rng(3)
ANGLES = np.pi * (np.arange(N) + RNG.random(N)) / N
PHI = np.column_stack([1.4 * np.cos(ANGLES), 1.1 * np.sin(ANGLES)])
Y = PHI @ (1.0, -0.5) + RNG.normal(size=N)
BEST, GRAM = least_squares(PHI, Y), PHI.T @ PHI / N
TIMES = np.arange(STEPS + 1)
SHUFFLES = np.argsort(RNG.random((120, N)), axis=1)  # pour montrer d’autres lots possibles
ONE_BY_ONE = np.arange(N)[:, None]  # N lots d’un seul exemple

risk = squared_error.on(PHI, Y)
gradient = squared_error_gradient.on(PHI, Y)
LOWEST = risk(BEST)
LEVELS = Ellipse(BEST, np.arange(1, 12) * 0.5, np.linalg.inv(GRAM), role="field", width=0.6)


def excess(path: Array) -> Array:
    """R̂(w) − R̂(w*), relevé d’un rien : zéro n’a pas sa place sur une échelle logarithmique."""
    return np.maximum(risk(path) - LOWEST, 1e-15)


@lru_cache(maxsize=32)
def complete(eta: float) -> Array:
    """La descente sur tous les exemples."""
    return gradient_descent(gradient, START, eta=eta, steps=STEPS)


@lru_cache(maxsize=16)
def stochastic(size: int, eta: float, decay: bool, seed: int) -> tuple[Array, Indices]:
    """La trajectoire et ses lots, tirés indépendamment : chacun est le début d’un nouveau mélange."""
    shuffles = np.argsort(np.random.default_rng(seed).random((STEPS + 1, N)), axis=1)
    batches = shuffles[:, :size]
    path = sgd(gradient, START, list(batches[:-1]), eta=eta, decay=10 if decay else np.inf)
    return path, batches


def figure(
    size: Annotated[int, Steps("Taille du lot $B$", [1, 2, 3, 4, 6, 8, 12, 24])] = 4,
    eta: Annotated[float, Slider(r"Pas $\eta$", 0.02, 0.3, step=0.01)] = 0.1,
    decay: Annotated[bool, Switch("Pas décroissant")] = False,
    seed: Annotated[int, Button("Autres lots")] = 0,
    t: Annotated[int, Player("Itération", 0, STEPS, speed=5)] = 1,
) -> Scene:
    path, batches = stochastic(size, eta, decay, seed)
    full = complete(eta)
    pulls = -np.array([gradient(path[t], example) for example in ONE_BY_ONE])
    mean = pulls.mean(axis=0)
    dispersion = pulls.var(axis=0).sum()  # σ²
    variance = (N - size) / (N - 1) * dispersion / size
    plane = Panel(
        LEVELS,
        Line(full, role="truth", label="Tous les exemples"),
        Line(path, role="model", opacity=0.8, width=1.3),
        Line(path[: t + 1], dots=True, role="model", label="Le lot"),
        Points([BEST], role="truth", marker="star", size=13),
        Points(path[t : t + 1], role="accent", size=11, label="Itéré courant"),
        x=(-3, 2.5),
        y=(-2.5, 3),
        labels=("$w_1$", "$w_2$"),
        title="Trajectoires",
        equal=True,
    )
    # Le cadre suit la taille des flèches, qui fond à l’approche du minimum.
    reach = 1.08 * np.abs(pulls - mean).max()
    fan = Panel(
        Arrow(0 * pulls, pulls, role="muted", width=1, opacity=0.6, label="Un exemple"),
        Points(
            pulls[SHUFFLES[:, :size]].mean(axis=1), role="model", size=4, opacity=0.45, label="Lots possibles"
        ),
        Arrow(0 * pulls[:size], pulls[batches[t]], role="model", width=1, dash="dashed"),
        Arrow((0, 0), mean, role="truth", width=3.5, label="Tous les exemples"),
        Arrow((0, 0), pulls[batches[t]].mean(axis=0), role="model", width=3, label="Le lot"),
        x=(mean[0] - reach, mean[0] + reach),
        y=(mean[1] - reach, mean[1] + reach),
        labels=("$-g_1$", "$-g_2$"),
        title="Directions à l’itéré courant",
        equal=True,
    )
    costs = Panel(
        Line(N * TIMES[1:], excess(full[1:]), role="truth", label="Tous les exemples"),
        Line(size * TIMES[1:], excess(path[1:]), role="model", width=1.4, label="Le lot"),
        x=(1, N * STEPS),
        y=(1e-4, 100),
        log="xy",
        labels=("Gradients individuels calculés", "Excès"),
        aspect=2.8,
    )
    if size == N:
        note = "Le lot contient tous les exemples : il n’y a plus de hasard."
    elif variance > mean @ mean:
        note = "Ici, le bruit l’emporte : la direction du lot doit plus au hasard qu’au gradient."
    else:
        note = "Ici, le signal l’emporte : la plupart des lots indiquent une bonne direction."
    readouts = {r"Signal $\norm{\nabla J}$": np.hypot(*mean), "Bruit du lot (écart-type)": np.sqrt(variance)}
    return Scene(plane, fan, costs, rows=(2, 1), readouts=readouts, note=note)
