"""Ce que tous les tracés ont en commun."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import ClassVar

import numpy as np
from numpy.typing import ArrayLike

from course_core.scene.axis import Axis
from course_core.scene.errors import SceneError
from course_core.scene.frame import Frame, Function
from course_core.scene.geometry import Array, Indices
from course_core.scene.geometry.meshes import clip_mesh
from course_core.scene.geometry.paths import clip_path, clip_polygons, joined
from course_core.scene.primitives import Area, Dots, Primitive, Stroke, Triangles
from course_core.scene.remembering import Remembered
from course_core.scene.style import DASHES, Style, check_style


class Mark:
    """Un tracé. Il sait se ramener à des primitives dans le cadre qu’on lui donne."""

    dimensions: ClassVar[tuple[int, ...]] = (2, 3)
    points: Array | None = None

    def __init__(self, style: Style, role: str) -> None:
        self.name = type(self).__name__
        check_style(self.name, style)
        self.style = style
        self.role = str(style.get("role", role))
        self.label = style.get("label", "")

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        raise NotImplementedError

    def inputs(self, frame: Frame) -> Iterable[object]:
        """Tout ce dont `lower` dépend, hormis le cadre : tant que rien n’y change, on ne le rappelle pas."""
        return vars(self).values()

    def extent(self, known: Sequence[Axis]) -> Array | None:
        """Les valeurs que ce tracé occupe sur le prochain axe, les précédents étant connus."""
        if self.points is None or self.points.shape[-1] <= len(known):
            return None
        return self.points[..., len(known)].ravel()

    def coordinates(self, *arrays: ArrayLike) -> Array:
        """Des points de forme (…, d), donnés par un seul tableau ou par un tableau par coordonnée."""
        try:
            columns = [np.asarray(array, dtype=float) for array in arrays]
        except (TypeError, ValueError) as error:
            raise SceneError(f"{self.name} attend des tableaux rectangulaires de nombres.") from error
        points = columns[0]
        if len(columns) > 1:
            points = np.empty((*self.common_shape(*columns), len(columns)))
            for k, column in enumerate(columns):
                points[..., k] = column
        if points.ndim == 0 or points.shape[-1] not in (2, 3):
            raise SceneError(
                f"{self.name} attend des points, de forme (N, 2) ou (N, 3), ou bien x puis y ; "
                f"il a reçu un tableau de forme {points.shape}."
            )
        return points

    def matched(self, *arrays: Array) -> Sequence[Array]:
        shape = self.common_shape(*arrays)
        return [array if array.shape == shape else np.full(shape, array) for array in arrays]

    def common_shape(self, *arrays: Array) -> tuple[int, ...]:
        try:
            return np.broadcast(*arrays).shape
        except ValueError as error:
            shapes = " et ".join(str(array.shape) for array in arrays)
            raise SceneError(f"{self.name} : les formes {shapes} ne s’accordent pas.") from error

    def checked(self, function: Function) -> Function:
        if not callable(function):
            raise SceneError(f"{self.name} attend une fonction, qu’il évalue lui-même sur le panneau.")
        return function

    def stroke(self, frame: Frame, paths: Array, width: float, opacity: float | None = None) -> Stroke:
        """Le trait de lignes déjà placées, de forme (…, N, d). `width` vaut à défaut de celle de l’auteur."""
        width = float(self.style.get("width", width))
        return Stroke(
            points=clip_path(joined(paths), frame.low, frame.high)
            if width
            else np.empty((0, frame.dimension)),
            role=self.role,
            layer=self.label,
            opacity=self.opacity(1.0) if opacity is None else opacity,
            width=width,
            dash=tuple(length * max(width, 1.5) for length in DASHES[self.style.get("dash", "solid")]),
        )

    def area(self, frame: Frame, rings: Array, opacity: float) -> Area:
        """L’intérieur de polygones déjà placés, de forme (…, N, 2)."""
        points = clip_polygons(joined(closed(rings)), frame.low, frame.high)
        return Area(points=points, role=self.role, layer=self.label, opacity=opacity)

    def markers(self, points: Array, marker: str, size: float, hollow: bool = False) -> Dots:
        """Les symboles de points déjà placés, et tous dans le cadre."""
        return Dots(
            points=points,
            role=self.role,
            layer=self.label,
            opacity=self.opacity(1.0),
            marker=marker,
            size=size,
            hollow=hollow,
        )

    def mesh(self, frame: Frame, points: Array, faces: Indices, opacity: float) -> Triangles:
        points, faces = clip_mesh(points, faces, frame.low, frame.high)
        return Triangles(points=points, faces=faces, role=self.role, layer=self.label, opacity=opacity)

    def opacity(self, default: float) -> float:
        return float(self.style.get("opacity", default))


class Sampled(Mark):
    """Un tracé qui évalue sa fonction `f` sur une grille de `resolution` nœuds de côté."""

    f: Function
    resolution: int
    several: ClassVar[bool] = False

    def values(self, frame: Frame) -> Array:
        return frame.sample(self.f, self.resolution, self.several)

    def inputs(self, frame: Frame) -> Iterable[object]:
        return (vars(self) | {"f": self.f if isinstance(self.f, Remembered) else self.values(frame)}).values()


def closed(rings: Array) -> Array:
    """Répète le premier sommet de chaque polygone après le dernier."""
    return np.concatenate([rings, rings[..., :1, :]], axis=-2)


def square_root(covariance: Array) -> Array:
    """La matrice symétrique qui change la sphère unité en l’ellipsoïde de cette covariance."""
    return _square_root(covariance.tobytes(), len(covariance))


@lru_cache(maxsize=16)  # une ellipse bouge plus souvent qu’elle ne change de forme
def _square_root(data: bytes, size: int) -> Array:
    covariance = np.frombuffer(data).reshape(size, size)
    if not np.isfinite(covariance).all():
        return np.full(covariance.shape, np.nan)
    variances, directions = np.linalg.eigh(covariance)
    return np.asarray(directions * np.sqrt(np.maximum(variances, 0)) @ directions.T)
