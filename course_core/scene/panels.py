"""Les panneaux d’une scène : `Panel` pour le plan, `Space` pour l’espace."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np

from course_core.scene.axis import Axis, Ticks, fitted_limits
from course_core.scene.errors import SceneError, check_choice
from course_core.scene.marks.base import Mark
from course_core.scene.marks.fields import Image
from course_core.scene.memory import snapshot

Marks: TypeAlias = Mark | Iterable["Marks"] | None
Limits: TypeAlias = tuple[float, float] | None

_axis = lru_cache(maxsize=32)(Axis)  # d’une image à la suivante, un même objet se compare plus vite


def _flattened(marks: Iterable[Marks]) -> Iterator[Mark]:
    for mark in marks:
        if isinstance(mark, Mark):
            yield mark
        elif isinstance(mark, Iterable) and not isinstance(mark, str | np.ndarray):
            yield from _flattened(mark)
        elif mark is not None:
            raise SceneError(
                f"Un panneau contient des tracés (Points, Line, Curve…), pas un objet {type(mark).__name__}."
            )


def _is_range(limits: Limits) -> bool:
    try:
        return limits is None or len([*map(float, limits)]) == 2
    except (TypeError, ValueError):
        return False


class BasePanel:
    def __init__(
        self,
        marks: Iterable[Marks],
        limits: Sequence[Limits],
        ticks: Sequence[Ticks | None],
        labels: Sequence[str],
        title: str,
        log: str,
        equal: bool,
        aspect: float | None,
    ) -> None:
        name, self.names = type(self).__name__, "xyz"[: len(limits)]
        self.marks = list(_flattened(marks))
        self.limits, self.ticks, self.labels = list(limits), ticks, labels
        self.title, self.log, self.equal, self.aspect = title, log, equal, aspect
        if isinstance(labels, str) or len(labels) != len(limits):
            raise SceneError(f"{name} : labels contient {len(limits)} textes, un par axe.")
        if not isinstance(log, str) or not set(log) <= set(self.names) or (log and equal):
            raise SceneError(f'{name} : log nomme des axes, par exemple log="y", et exclut equal=True.')
        if not all(map(_is_range, limits)):
            raise SceneError(f"{name} : les bornes d’un axe s’écrivent x=(début, fin).")
        if aspect is not None and not 0.2 <= aspect <= 10:
            raise SceneError(f"{name} : aspect, la largeur divisée par la hauteur, va de 0,2 à 10.")
        for mark in self.marks:
            if len(limits) not in mark.dimensions:
                raise SceneError(f"{mark.name} n’a pas sa place dans un {name}.")

    @property
    def bounded(self) -> bool:
        """L’auteur a-t-il donné les bornes de tous les axes ?"""
        return all(limits is not None for limits in self.limits)

    def options(self) -> tuple[object, ...]:
        """Tout ce dont dépend le panneau vide, hormis ses axes."""
        return self.title, self.equal, self.aspect, self.bounded, snapshot(self.ticks)

    def resolved_axes(self) -> tuple[Axis, ...]:
        """Les axes ; ceux dont l’auteur n’a pas donné les bornes s’ajustent aux tracés."""
        axes: list[Axis] = []
        for name, limits, label in zip(self.names, self.limits, self.labels, strict=True):
            if limits is None:
                extents = [values for mark in self.marks if (values := mark.extent(axes)) is not None]
                if self.marks and not extents:
                    raise SceneError(
                        f"Donnez les bornes du panneau, {name}=(début, fin) : aucun tracé ne les fixe."
                    )
                limits = fitted_limits(np.concatenate([np.empty(0), *extents]), name in self.log)
            axes.append(_axis(float(limits[0]), float(limits[1]), name in self.log, label))
        return tuple(axes)


class Panel(BasePanel):
    """Un panneau plan. Les tracés sont dessinés dans l’ordre ; les listes sont dépliées, `None` est ignoré.

    `log` nomme les axes logarithmiques ("x", "y", "xy") ; `equal` rend le repère orthonormé ;
    `aspect` est la largeur divisée par la hauteur.
    """

    def __init__(
        self,
        *marks: Marks,
        x: Limits = None,
        y: Limits = None,
        labels: tuple[str, str] = ("", ""),
        title: str = "",
        log: str = "",
        equal: bool = False,
        aspect: float | None = None,
        x_ticks: Ticks | None = None,
        y_ticks: Ticks | None = None,
        grid: bool = True,
    ) -> None:
        super().__init__(marks, (x, y), (x_ticks, y_ticks), labels, title, log, equal, aspect)
        self.grid = grid
        for mark in self.marks:
            if isinstance(mark, Image):
                rows, columns = mark.matrix.shape
                self.limits, self.grid = [x or (0.5, columns + 0.5), y or (rows + 0.5, 0.5)], False

    def options(self) -> tuple[object, ...]:
        return super().options(), self.grid


class Space(BasePanel):
    """Un panneau en trois dimensions, que le lecteur fait tourner.

    `view` donne l’azimut et l’élévation de départ, en degrés. `axes` vaut "box" (un sol quadrillé et des
    axes gradués), "origin" (trois axes qui se croisent en 0) ou "none".
    """

    def __init__(
        self,
        *marks: Marks,
        x: Limits = None,
        y: Limits = None,
        z: Limits = None,
        labels: tuple[str, str, str] = ("", "", ""),
        title: str = "",
        log: str = "",
        equal: bool = False,
        aspect: float | None = None,
        x_ticks: Ticks | None = None,
        y_ticks: Ticks | None = None,
        z_ticks: Ticks | None = None,
        view: tuple[float, float] = (-55.0, 24.0),
        axes: str = "box",
    ) -> None:
        super().__init__(marks, (x, y, z), (x_ticks, y_ticks, z_ticks), labels, title, log, equal, aspect)
        check_choice("Space, option axes", axes, ("box", "origin", "none"))
        self.view, self.axes = (float(view[0]), float(view[1])), axes

    def options(self) -> tuple[object, ...]:
        return super().options(), self.view, self.axes
