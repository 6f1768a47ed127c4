"""Ce que plusieurs figures du chapitre ont en commun."""

import numpy as np

from course_core.checks import Array

LEVELS = {0.5: "50 %", 0.8: "80 %", 0.9: "90 %", 0.95: "95 %", 0.99: "99 %"}


def histogram(values: Array, low: float, high: float, bins: int = 40) -> tuple[Array, Array]:
    """Les centres des classes, et leurs densités rapportées à toutes les valeurs, même hors du cadre."""
    width = (high - low) / bins
    seen = values[(values >= low) & (values < high)]
    counts = np.bincount(((seen - low) / width).astype(np.intp), minlength=bins)[:bins]
    return low + width * (np.arange(bins) + 0.5), counts / (len(values) * width)
