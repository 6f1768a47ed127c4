"""Ce que plusieurs figures du chapitre ont en commun."""

import numpy as np

from course_core.checks import Array

LEVELS = {0.5: "50 %", 0.8: "80 %", 0.9: "90 %", 0.95: "95 %", 0.99: "99 %"}


def histogram(values: Array, low: float, high: float, bins: int = 40) -> tuple[Array, Array]:
    """Les centres des classes, et leurs densités rapportées à toutes les valeurs, même hors du cadre."""
    counts, edges = np.histogram(values, bins, (low, high))
    return (edges[:-1] + edges[1:]) / 2, counts * bins / (len(values) * (high - low))
