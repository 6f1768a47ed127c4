"""La descente s’arrête dans le creux où son départ et son pas la conduisent, pas toujours dans le plus profond.

La courbe a deux creux séparés par une bosse. Partie de la droite, la descente s’immobilise dans le moins profond.
Un bandeau colore chaque départ selon son creux d’arrivée. Le second panneau suit la position au fil des itérations.
"""

from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core.checks import Array, Mask
from course_core.optimize import gradient_descent, sgd
from course_core.scene import Button, Curve, Handle, HLine, Line, Panel, Player, Points, Scene, Slider

DEEP, HUMP, SHALLOW = np.sort(np.roots([4, 21, 10, -17]).real)
STEPS = 150
STARTS = np.linspace(-6.3, 2.3, 345)
LOST = 100  # au-delà, un itéré ne revient plus
NEAR, STILL = 0.15, 0.05  # il s’est posé s’il est aussi près d’un minimum, et bouge aussi peu


def quartic(x: Array) -> Array:
    return x**4 + 7 * x**3 + 5 * x**2 - 17 * x + 3


def slope(x: Array) -> Array:
    """J′, annulée loin du cadre : un départ qui diverge s’y arrête, et laisse les autres continuer."""
    return np.where(abs(x) < LOST, ((4 * x + 21) * x + 10) * x - 17, 0)


@lru_cache(maxsize=16)
def noisy_descent(start: float, eta: float, noise: float, seed: int) -> Array:
    """Au pas t, la pente est faussée de errors[t], comme elle le serait par un mini-lot."""
    fading = np.clip(3 - 3.5 * np.arange(STEPS) / STEPS, 0, 1)  # le bruit s’éteint vers la fin
    errors = noise * fading * np.random.default_rng(seed).normal(size=STEPS)
    batches = list(np.arange(STEPS)[:, None])
    path = sgd(lambda x, batch: slope(x) + errors[batch[0]], start, batches, eta=eta)
    return path.clip(-10 * LOST, 10 * LOST)


@lru_cache(maxsize=64)
def fates(eta: float) -> tuple[Mask, Mask, Mask]:
    """Les départs qui, sans bruit, se posent au minimum global, au minimum local, ou nulle part."""
    before, end = gradient_descent(slope, STARTS, eta=eta, steps=STEPS)[-2:]
    still = abs(end - before) <= STILL
    deep = still & (abs(end - DEEP) <= NEAR)
    shallow = still & (abs(end - SHALLOW) <= NEAR)
    return deep, shallow, ~(deep | shallow)


def verdict(path: Array, noise: float) -> str:
    end = path[-1]
    if abs(end) >= LOST:
        return "La descente diverge : chaque saut retombe sur une pente plus raide que la précédente."
    if abs(end - path[-2]) > STILL:
        return "Le pas est trop grand pour que la descente se pose : elle rebondit d’un flanc à l’autre."
    if min(abs(end - DEEP), abs(end - SHALLOW)) > NEAR:
        return f"Après {STEPS} itérations, la descente n’est pas encore arrivée."
    place = "au minimum global" if end < HUMP else "dans un minimum local"
    if (path[0] < HUMP) != (end < HUMP):
        return (
            f"{'Le bruit' if noise else 'Un grand pas'} a fait franchir la bosse : la descente finit {place}."
        )
    return f"La descente finit {place}, du côté de la bosse où elle est partie."


def figure(
    start: Annotated[float, Slider(r"Départ $\theta_0$", -6, 2.2, step=0.05)] = 2.0,
    eta: Annotated[float, Slider(r"Pas $\eta$", 0.001, 0.06, step=0.001)] = 0.003,
    noise: Annotated[float, Slider("Bruit initial sur la pente", 0, 80, step=5)] = 0.0,
    seed: Annotated[int, Button("Autre tirage")] = 0,
    t: Annotated[int, Player("Itération", 0, STEPS, speed=15)] = STEPS,
) -> Scene:
    whole = noisy_descent(start, eta, noise, seed)
    path = whole[: t + 1]
    bands = [
        ("truth", "Mène au minimum global", -55),
        ("positive", "Mène au minimum local", -60),
        ("muted", "Ne s’est pas posé", -65),
    ]
    # Cent cinquante rebonds reliés par des traits pleins rempliraient tout le cadre.
    bouncing = np.median(np.abs(np.diff(whole))) > NEAR
    relief = Panel(
        Curve(quartic, role="muted", width=2.5),
        [
            Line(
                np.where(fate, STARTS, np.nan), y, role=role, width=5, label=label
            )  # NaN interrompt le trait
            for fate, (role, label, y) in zip(fates(eta), bands, strict=True)
        ],
        Line(path, quartic(path), width=1, opacity=0.3 if bouncing else 1, role="model", label="Itérés"),
        Points(path, quartic(path), size=4, role="model", label="Itérés"),
        Points(path[-1:], quartic(path[-1:]), role="model", size=12),
        Handle((start, float(quartic(path[0]))), "Départ", lambda x, y: {"start": x}, axis="x"),
        x=(-6.3, 2.3),
        y=(-68, 95),
        labels=(r"$\theta$", r"$J(\theta)$"),
        aspect=1.25,
    )
    history = Panel(
        HLine(DEEP, role="truth", dash="dashed"),
        HLine(SHALLOW, role="positive", dash="dashed"),
        HLine(HUMP, role="muted", dash="dotted", label="Sommet de la bosse"),
        Points(np.arange(t + 1), path, size=3.5, role="model", label="Itérés")
        if bouncing
        else Line(np.arange(t + 1), path, role="model", label="Itérés"),
        x=(0, STEPS),
        y=(-6.3, 2.3),
        labels=("Itération $t$", r"$\theta_t$"),
        aspect=1,
    )
    lost = abs(path[-1]) >= LOST
    readouts = {
        r"$\theta_t$": None if lost else path[-1],
        r"$J(\theta_t)$": None if lost else quartic(path[-1]),
    }
    return Scene(
        relief, history, readouts=readouts, note=verdict(whole, noise), hide=[] if noise else ["seed"]
    )
