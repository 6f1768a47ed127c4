"""Les fonctions qui ne dépendent d’aucune commande : une figure n’a pas à les recalculer à chaque image."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from course_core.scene.geometry import Array


class Remembered:
    def __init__(self, f: Callable[[Array], ArrayLike]) -> None:
        @lru_cache(maxsize=4)
        def at(points: bytes, shape: tuple[int, ...]) -> Array:
            return np.asarray(f(np.frombuffer(points).reshape(shape).copy()))

        self._at = at

    def __call__(self, points: ArrayLike) -> Array:
        points = np.asarray(points, dtype=float)
        return self._at(points.tobytes(), points.shape).copy()[()]


def remembered(f: Callable[[Array], ArrayLike]) -> Remembered:
    """Promet que `f` ne dépend que de son argument. Tant que leur cadre est le même, ses tracés sont gardés."""
    return Remembered(f)
