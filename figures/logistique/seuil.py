"""Déplacer le seuil échange des faux négatifs contre des faux positifs, le long de la courbe ROC (données synthétiques).

Les histogrammes des positifs, vers le haut, et des négatifs, vers le bas, se chevauchent. Le seuil les coupe en
quatre parts, que compte la matrice de confusion. Il désigne aussi un point de la courbe ROC.
"""

from functools import lru_cache
from statistics import NormalDist
from typing import Annotated

import numpy as np

from course_core.checks import Array, Indices
from course_core.classification import logit, sigmoid
from course_core.metrics import Roc, binary_rates, confusion_matrix, precision_recall_curve, roc_curve
from course_core.scene import Bars, Choice, Handle, Line, Panel, Points, Scene, Slider, Table, Text, VLine

N, EDGES = 1000, np.linspace(-10, 10, 41)
TICKS = {-6.907: "0,001", -2.944: "0,05", 0: "0,5", 2.944: "0,95", 6.907: "0,999"}


@lru_cache
def bell(n: int) -> Array:
    """n valeurs réparties régulièrement selon la loi normale."""
    return np.array([NormalDist().inv_cdf((i + 0.5) / n) for i in range(n)])


@lru_cache(maxsize=1)
def population(distance: float, positives: int) -> tuple[Indices, Array, Roc, list[Indices]]:
    """Ce qui ne dépend pas du seuil : les étiquettes, les scores, la courbe ROC et les deux histogrammes."""
    y = np.repeat([0, 1], [N - positives, positives])  # codage {0, 1}
    x = np.append(bell(N - positives), bell(positives)) + distance * (y - 0.5)
    scores = distance * x + logit(positives / N)  # la vraie log-cote
    return y, scores, roc_curve(y, scores), [np.histogram(scores[y == k], EDGES)[0] for k in (0, 1)]


def figure(
    threshold: Annotated[float, Slider(r"Seuil $\tau$", 0.01, 0.99, step=0.01)] = 0.5,
    distance: Annotated[float, Slider("Écart entre les classes", 0.5, 3, step=0.1)] = 2.0,
    positives: Annotated[int, Choice("Part des positifs", {500: "50 %", 100: "10 %", 20: "2 %"})] = 500,
    view: Annotated[str, Choice("Courbe", ["ROC", "précision-rappel"])] = "ROC",
) -> Scene:
    y, scores, roc, (down, up) = population(distance, positives)
    cut = float(logit(threshold))
    predicted = scores > cut
    counts = confusion_matrix(y, predicted, 2)
    rates = binary_rates(y, predicted)
    centers = EDGES[:-1] + 0.25
    histograms = Panel(
        Bars(centers, up / up.max(), thickness=0.44, role="positive", label="Positifs, $y = 1$"),
        Bars(centers, -down / down.max(), thickness=0.44, role="negative", label="Négatifs, $y = 0$"),
        VLine(cut, role="accent"),
        Text([(cut - 0.2, 1.17), (cut - 0.2, -1.17)], ["FN", "VN"], side="left"),
        Text([(cut + 0.2, 1.17), (cut + 0.2, -1.17)], ["VP", "FP"], side="right"),
        Handle((cut, 0), "Seuil", lambda x, y: {"threshold": sigmoid(x)}, axis="x"),
        x=(-10, 10),
        y=(-1.35, 1.35),
        x_ticks=TICKS,
        y_ticks=[],
        labels=("Probabilité annoncée (échelle logit)", ""),
        aspect=1.3,
    )
    if view == "ROC":
        line = (roc.false_positive_rate, roc.true_positive_rate)
        chance = [(0.0, 0.0), (1.0, 1.0)]
        here = (rates.false_positive_rate, rates.recall)
        labels = ("Taux de faux positifs", "Rappel")
    else:
        tradeoff = precision_recall_curve(y, scores)
        line = (tradeoff.recall, tradeoff.precision)
        chance = [(0.0, positives / N), (1.0, positives / N)]
        here = (rates.recall, rates.precision)
        labels = ("Rappel", "Précision")
    curve = Panel(
        Line(chance, role="muted", dash="dotted"),
        Line(*line, role="model", label=f"Courbe {view}"),
        Points([here], role="accent", size=11),
        x=(-0.03, 1.03),
        y=(-0.03, 1.03),
        labels=labels,
        equal=True,
    )
    return Scene(
        histograms,
        curve,
        table=Table({"Vérité": ["$y = 0$", "$y = 1$"], "Prédit 0": counts[:, 0], "Prédit 1": counts[:, 1]}),
        readouts={
            "Exactitude": np.trace(counts) / N,
            "Rappel": rates.recall,
            "Précision": rates.precision if predicted.any() else None,
            "AUC": roc.auc,
        },
        note=""
        if predicted.any()
        else "Aucun exemple n’est déclaré positif : la précision n’est pas définie.",
    )
