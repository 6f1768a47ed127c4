"""Un panneau prêt à dessiner."""

import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from course_core.scene.axis import Axis
from course_core.scene.geometry import Array
from course_core.scene.primitives import Primitive


@dataclass(frozen=True)
class Camera:
    """Une projection orthogonale vers (0, 0, `target`). `reach` est la demi-hauteur du champ."""

    azimuth: float
    elevation: float
    reach: float = 1.0
    target: float = 0.0

    @cached_property
    def basis(self) -> Array:
        """En lignes : la droite de l’écran, son haut, et la direction de l’observateur."""
        a, e = math.radians(self.azimuth), math.radians(self.elevation)
        return np.array(
            [
                [-math.sin(a), math.cos(a), 0.0],
                [-math.sin(e) * math.cos(a), -math.sin(e) * math.sin(a), math.cos(e)],
                [math.cos(e) * math.cos(a), math.cos(e) * math.sin(a), math.sin(e)],
            ]
        )

    def project(self, points: Array, aspect: float) -> Array:
        """La position à l’écran, dans le carré unité."""
        seen = (points - (0, 0, self.target)) @ self.basis[:2].T
        return np.asarray(0.5 + seen / (2 * self.reach * aspect, 2 * self.reach))

    def project_point(self, point: tuple[float, ...], aspect: float) -> tuple[float, float]:
        """`project` pour un seul point, sans passer par numpy."""
        x, y, z = point
        u, v, _ = (a * x + b * y + c * (z - self.target) for a, b, c in self.basis.tolist())
        return 0.5 + u / (2 * self.reach * aspect), 0.5 + v / (2 * self.reach)


class Grip(NamedTuple):
    """Une poignée. `control` nomme la commande qu’elle déplace ; il est vide pour un tracé `Handle`."""

    control: str
    rank: int
    label: str
    point: tuple[float, float]
    role: str
    axis: str
    dot: bool


@dataclass
class View:
    """`ticks` donne, pour un panneau plan, la position et le texte des graduations de chaque axe."""

    title: str
    aspect: float
    equal: bool
    axes: tuple[Axis, ...]
    primitives: list[Primitive]
    ticks: tuple[tuple[tuple[float, str], ...], ...] = ()
    grips: list[Grip] = field(default_factory=list)
    camera: Camera | None = None
    narrowest: float = 1.0  # en trois dimensions, la forme à laquelle un téléphone peut rogner le panneau

    @property
    def setting(self) -> dict[str, object]:
        """Tout le panneau, sauf ce que l’on y dessine."""
        return vars(self) | {"primitives": None, "grips": None}
