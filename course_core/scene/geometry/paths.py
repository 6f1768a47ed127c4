"""Lignes brisées et polygones : les mettre bout à bout, les découper au cadre."""

import math
from itertools import pairwise, product

import numpy as np

from course_core.scene.geometry import Array, Indices

SLACK = 1e-9
FAR = 1e9  # au-delà, les arrondis d’un segment se verraient dans le cadre
BLURRED = 1e13  # une telle coordonnée n’est plus connue au pixel près
FEW = 12  # jusqu’à ce nombre de points, une boucle va plus vite que vingt appels à numpy


def joined(paths: Array) -> Array:
    """Met bout à bout des lignes de forme (…, N, d), chacune suivie d’une ligne de NaN."""
    *count, length, dimension = paths.shape
    rows = np.empty((*count, length + 1, dimension))
    rows[..., :-1, :], rows[..., -1, :] = paths, np.nan
    return rows.reshape(-1, dimension)


def pieces(points: Array) -> list[Array]:
    """Les morceaux d’au moins deux points que séparent les lignes de NaN."""
    gaps = [-1, *np.flatnonzero(np.isnan(points).any(axis=1)).tolist(), len(points)]
    return [points[a + 1 : b] for a, b in pairwise(gaps) if b - a > 2]


def leaves(points: Array, low: Array, high: Array) -> bool:
    return bool(np.count_nonzero(np.maximum(low - points, points - high) > SLACK))


def _brought_near(points: Array) -> Array:
    """La même ligne dans le cadre, mais sans aucune coordonnée au-delà de `FAR`.

    Rabattre un sommet lointain changerait la direction de ses segments : on les coupe d’abord.
    """
    for axis, sign in product(range(points.shape[1]), (1, -1)):
        depth = sign * points[:, axis] - FAR
        edges = np.flatnonzero(np.sign(depth[:-1]) * np.sign(depth[1:]) < 0)
        # On part du bout le plus proche de la coupure : l’autre a perdu ses derniers chiffres.
        second = np.abs(depth[edges + 1]) < np.abs(depth[edges])
        near, far = edges + second, edges + ~second
        shares = depth[near] / (depth[near] - depth[far])
        cuts = points[near] + shares[:, None] * (points[far] - points[near])
        cuts[:, axis] = sign * FAR
        points = np.insert(points, edges + 1, cuts, axis=0)
        points[:, axis] = sign * np.minimum(sign * points[:, axis], FAR)
    return points


def _without_blur(points: Array) -> Array:
    """Interrompt la ligne là où rien ne dit plus par où elle passe : entre deux sommets très loin sur deux axes."""
    blurred = np.count_nonzero(np.abs(points) > BLURRED, axis=1) > 1
    return np.insert(points, np.flatnonzero(blurred[:-1] & blurred[1:]) + 1, np.nan, axis=0)


def _goes_far(points: Array) -> bool:
    return bool(np.count_nonzero(np.abs(points) > FAR))


def clip_path(points: Array, low: Array, high: Array) -> Array:
    """La partie d’une ligne brisée contenue dans la boîte (méthode de Liang et Barsky)."""
    if not leaves(points, low, high):
        return points
    if _goes_far(points):
        points = _brought_near(_without_blur(points))
    if len(points) <= FEW:
        return _clip_short_path(points.tolist(), low.tolist(), high.tolist())
    # numpy parcourt bien plus vite d longues lignes que N lignes de d nombres.
    columns, low, high = np.ascontiguousarray(points.T), low[:, None], high[:, None]
    start, step = columns[:, :-1], columns[:, 1:] - columns[:, :-1]
    near, far = (low - SLACK - start) / step, (high + SLACK - start) / step
    enter = np.maximum.reduce(np.minimum(near, far), initial=0)
    leave = np.minimum.reduce(np.maximum(near, far), initial=1)
    # Chaque segment fournit sa sortie ; s’il ne prolonge pas le précédent, d’abord un NaN et son entrée.
    kept = (enter < leave).repeat(3).reshape(-1, 3)
    kept[1:, 0] = kept[1:, 1] = kept[1:, 2] & ~(kept[:-1, 2] & (enter[1:] == 0))
    rows = np.empty((len(columns), len(enter), 3))
    rows[..., 0], rows[..., 1], rows[..., 2] = np.nan, start + enter * step, start + leave * step
    visible = rows.reshape(len(columns), -1).compress(kept.ravel(), axis=1)
    return np.asarray(np.minimum(np.maximum(visible, low), high).T)


def _clip_short_path(points: list[list[float]], low: list[float], high: list[float]) -> Array:
    rows: list[list[float]] = []
    continued = False
    for start, end in pairwise(points):
        enter, leave = 0.0, 1.0 if math.isfinite(sum(start) + sum(end)) else 0.0
        for a, b, lowest, highest in zip(start, end, low, high, strict=True):
            if a != b:
                near, far = (lowest - SLACK - a) / (b - a), (highest + SLACK - a) / (b - a)
                enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
            elif not lowest - SLACK < a < highest + SLACK:
                leave = 0.0
        if enter < leave:
            if not (continued and enter == 0):
                rows += [math.nan] * len(low), _between(start, end, enter)
            rows.append(_between(start, end, leave))
        continued = enter < leave
    return _clamped(rows, low, high)


def _between(start: list[float], end: list[float], share: float) -> list[float]:
    return [a + share * (b - a) for a, b in zip(start, end, strict=True)]


def _clamped(rows: list[list[float]], low: list[float], high: list[float]) -> Array:
    return np.asarray(np.minimum(np.maximum(np.array(rows).reshape(-1, len(low)), low), high))


def clip_polygons(points: Array, low: Array, high: Array) -> Array:
    """Des polygones fermés, coupés là où ils croisent un bord, puis rabattus sur le cadre."""
    if not leaves(points, low, high):
        return points
    if _goes_far(points):
        points = _brought_near(points)
    if len(points) <= FEW:
        return _clip_small_polygons(points.tolist(), low.tolist(), high.tolist())
    columns, low, high = np.ascontiguousarray(points.T), low[:, None], high[:, None]
    start, step = columns[:, :-1], columns[:, 1:] - columns[:, :-1]
    shares = np.concatenate([(low - start) / step, (high - start) / step])
    sides, edges = ((shares > 0) & (shares < 1)).nonzero()
    shares = shares[sides, edges]
    added = start.take(edges, axis=1) + shares * step.take(edges, axis=1)
    order = np.lexsort((np.append(np.zeros(len(points)), shares), np.append(np.arange(len(points)), edges)))
    vertices = np.concatenate([columns, added], axis=1).take(order, axis=1)
    return np.asarray(np.minimum(np.maximum(vertices, low), high).T)


def _clip_small_polygons(points: list[list[float]], low: list[float], high: list[float]) -> Array:
    rows: list[list[float]] = []
    for start, end in pairwise(points):
        sides = zip(start * 2, end * 2, low + high, strict=True)
        shares = [(side - a) / (b - a) for a, b, side in sides if a < side < b or b < side < a]
        rows += start, *(_between(start, end, share) for share in sorted(shares))
    return _clamped(rows + points[-1:], low, high)


def loops(following: Indices) -> Indices:
    """Les cycles d’une permutation, chacun refermé sur son premier élément puis suivi de −1."""
    after, order = following.tolist(), []
    for first, current in enumerate(after):
        if current >= 0:
            order.append(first)
            while current != first:
                order.append(current)
                after[current], current = -1, after[current]
            order += (first, -1)
    return np.array(order, dtype=np.intp)


def link(starts: Indices, ends: Indices) -> Indices:
    """Enchaîne en boucles des arêtes orientées, données par les numéros de leurs extrémités."""
    following = np.empty(len(starts), dtype=np.intp)
    following[np.argsort(ends, kind="stable")] = np.argsort(starts, kind="stable")
    return loops(following)
