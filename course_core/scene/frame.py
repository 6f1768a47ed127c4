"""Le cadre d’un panneau : il fait passer des coordonnées des données à celles du dessin."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from course_core.scene.axis import Axis
from course_core.scene.errors import SceneError
from course_core.scene.geometry import Array

Function: TypeAlias = Callable[[Array], ArrayLike]
INFINITY = 1e150  # son carré est encore un nombre


class Frame:
    """`low` et `high` sont les coins du cadre ; `pixels`, la taille habituelle d’une unité sur chaque axe."""

    def __init__(self, axes: tuple[Axis, ...], low: ArrayLike, high: ArrayLike, pixels: ArrayLike) -> None:
        self.axes = axes
        self.dimension = len(axes)
        self.low, self.high = np.asarray(low, dtype=float), np.asarray(high, dtype=float)
        self.pixels = np.asarray(pixels, dtype=float)
        self._origin = np.array([axis.low for axis in axes], dtype=float)
        self._span = np.array([axis.high - axis.low for axis in axes], dtype=float)
        scales = [(axis.low, axis.high, axis.log) for axis in axes]
        self.key = scales, self.low.tobytes(), self.high.tobytes(), self.pixels.tobytes()
        self.samples: dict[tuple[Function, int], Array] = {}

    def place(self, points: Array) -> Array:
        """Les points, de forme (…, d), dans le repère du dessin. L’infini devient « très loin »."""
        if points.shape[-1] != self.dimension:
            raise SceneError(
                f"ses points ont {points.shape[-1]} coordonnées, mais ce panneau en attend {self.dimension} "
                "(Panel est plan, Space est en trois dimensions)."
            )
        placed: Array = (points - self._origin) / self._span
        for k, axis in enumerate(self.axes):
            if axis.log:
                placed[..., k] = axis.fraction(points[..., k])
        np.maximum(np.minimum(placed, INFINITY, out=placed), -INFINITY, out=placed)
        return placed if self.dimension == 2 else self.low + placed * (self.high - self.low)

    def contains(self, placed: Array) -> np.typing.NDArray[np.bool_]:
        inside = (placed >= self.low - 1e-6) & (placed <= self.high + 1e-6)
        return np.asarray(inside[..., 0] & inside[..., 1] & inside[..., -1])

    def grid(self, size: int) -> Array:
        """Une grille de `size` × `size` points qui couvre les deux premiers axes, de forme (size², 2)."""
        points = np.empty((size, size, 2))
        points[..., 0], points[..., 1] = self.axes[0].spread(size), self.axes[1].spread(size)[:, None]
        return points.reshape(-1, 2)

    def sample(self, function: Function, size: int, several: bool = False) -> Array:
        """Les valeurs de la fonction sur la grille. Les tracés qui la partagent ne l’évaluent qu’une fois."""
        if (function, size) not in self.samples:
            self.samples[function, size] = np.asarray(function(self.grid(size)), dtype=float)
        values = self.samples[function, size]
        if values.shape[:1] != (size * size,) or values.ndim > 1 + several:
            raise SceneError(
                f"sa fonction reçoit un tableau de forme ({size * size}, 2) et doit renvoyer "
                f"une valeur par ligne, pas un tableau de forme {values.shape}."
            )
        return values.reshape(size, size, *values.shape[1:])
