"""Points, étiquettes et poignées."""

from collections.abc import Callable, Mapping, Sequence
from typing import Unpack

import numpy as np
from numpy.typing import ArrayLike

from course_core.scene.errors import SceneError, check_choice
from course_core.scene.frame import Frame
from course_core.scene.geometry import Array
from course_core.scene.marks.base import Mark
from course_core.scene.primitives import Label, Primitive
from course_core.scene.style import CLASS_MARKERS, CLASSES, MARKERS, Style

SIDES = (
    "center",
    "above",
    "below",
    "left",
    "right",
    "above-left",
    "above-right",
    "below-left",
    "below-right",
)


class Points(Mark):
    """Des points : `Points(X)` ou `Points(x, y)`. `size` est un diamètre en pixels, ou un par point.

    `hollow` les évide ; `ring` dessine un anneau, pour entourer des points déjà tracés.
    """

    points: Array

    def __init__(
        self,
        *coordinates: ArrayLike,
        size: ArrayLike | None = None,
        marker: str | None = None,
        hollow: bool = False,
        ring: bool = False,
        **style: Unpack[Style],
    ) -> None:
        super().__init__(style, "ink" if ring else "data")
        points = self.coordinates(*coordinates)
        self.points = points.reshape(-1, points.shape[-1])
        self.marker = marker or ("circle" if ring else CLASS_MARKERS.get(self.role, "circle"))
        check_choice("Points, option marker", self.marker, MARKERS)
        self.hollow = hollow or ring
        usual = 18 if ring else 9 if len(self.points) <= 60 else 6
        self.size = np.asarray(usual if size is None else size, dtype=float)
        if self.size.shape not in ((), (len(self.points),)):
            raise SceneError(f"Points : {self.size.size} tailles pour {len(self.points)} points.")

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        placed = frame.place(self.points)
        seen = frame.contains(placed)
        if self.size.ndim == 0:
            return [self.markers(placed.compress(seen, axis=0), self.marker, float(self.size), self.hollow)]
        sizes = np.round(np.minimum(self.size, 80) * 2) / 2
        distinct = sorted(set(sizes[sizes > 0].tolist()), reverse=True) or [9.0]
        return [
            self.markers(placed[seen & (sizes == size)], self.marker, size, self.hollow) for size in distinct
        ]


class Classes(Mark):
    """Des exemples étiquetés, avec une couleur et un symbole par classe.

    Les étiquettes sont ±1, ou 0, 1, 2, 3. `labels` nomme les classes dans cet ordre, la négative d’abord.
    """

    def __init__(
        self,
        X: ArrayLike,
        y: ArrayLike,
        labels: Sequence[str] = (),
        *,
        size: float | None = None,
        hollow: bool = False,
        opacity: float = 1.0,
    ) -> None:
        super().__init__({}, "data")
        self.points, classes = self.coordinates(X), np.asarray(y, dtype=float)
        if classes.shape != self.points.shape[:-1] or not set(classes.tolist()) <= {-1, 0, 1, 2, 3}:
            raise SceneError("Classes attend une étiquette par point : ±1, ou bien 0, 1, 2, 3.")
        classes = np.maximum(classes, 0)
        self.groups = [
            Points(
                self.points[classes == k],
                role=role,
                label=labels[k] if k < len(labels) else "",
                size=size or (9 if len(classes) <= 100 else 7),
                hollow=hollow,
                opacity=opacity,
            )
            for k, role in enumerate(CLASSES)
            if k < len(labels) or k in classes
        ]

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        return [dots for group in self.groups for dots in group.lower(frame)]


class Text(Mark):
    """Un texte, avec des formules entre dollars, placé du côté `side` d’un point.

    Avec plusieurs points, donnez un texte par point.
    """

    points: Array

    def __init__(
        self, at: ArrayLike, text: str | Sequence[str], side: str = "above", **style: Unpack[Style]
    ) -> None:
        super().__init__(style, "ink")
        check_choice("Text, option side", side, SIDES)
        self.points, self.side = np.atleast_2d(self.coordinates(at)), side
        self.texts = [text] if isinstance(text, str) else list(text)
        if len(self.texts) != len(self.points):
            raise SceneError(f"Text : {len(self.texts)} texte(s) pour {len(self.points)} point(s).")

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        placed = frame.place(self.points)
        return [
            Label(position=tuple(point), text=str(text), side=self.side, role=self.role, layer=self.label)
            for point, text, seen in zip(placed.tolist(), self.texts, frame.contains(placed), strict=True)
            if seen
        ]


class Handle(Mark):
    """Une poignée que la figure place elle-même, et qui règle d’autres commandes quand on la déplace.

    `move(x, y)` reçoit la position visée et renvoie les nouvelles valeurs, par exemple `{"w": y / x}`.
    `axis` vaut "x" ou "y" si une seule direction compte.
    """

    dimensions = (2,)
    points: Array

    def __init__(
        self,
        at: ArrayLike,
        label: str,
        move: Callable[[float, float], Mapping[str, object]],
        *,
        axis: str = "xy",
        role: str = "accent",
    ) -> None:
        super().__init__({"role": role, "label": label}, role)
        check_choice("Handle, option axis", axis, ("x", "y", "xy"))
        self.points, self.move, self.axis = self.coordinates(at), move, axis
        if self.points.shape != (2,) or not callable(move):
            raise SceneError("Handle attend un point (x, y), un nom, puis une fonction move(x, y).")

    def lower(self, frame: Frame) -> Sequence[Primitive]:
        return []
