"""Maillages de triangles : les construire, les couper, en trouver le bord."""

from functools import lru_cache

import numpy as np

from course_core.scene.geometry import Array, Indices
from course_core.scene.geometry.paths import FAR, SLACK, leaves, link


@lru_cache(maxsize=16)
def grid_faces(rows: int, columns: int) -> Indices:
    """Deux triangles par case d’une grille rangée ligne par ligne."""
    corner = np.arange(rows * columns).reshape(rows, columns)[:-1, :-1].reshape(-1, 1)
    return np.reshape(corner + np.array([0, 1, columns + 1, 0, columns + 1, columns]), (-1, 3))


def cut(points: Array, faces: Indices, depth: Array) -> tuple[Array, Indices]:
    """La partie du maillage où `depth`, donnée aux sommets, est positive."""
    inside = (depth >= 0).view(np.uint8).take(faces)
    count = inside[:, 0] + inside[:, 1] + inside[:, 2]
    crossed = np.flatnonzero((count == 1) | (count == 2))
    whole, alone_inside = faces.compress(count == 3, axis=0), count[crossed] == 1

    # On fait tourner chaque triangle coupé pour que `a` soit le sommet seul de son côté.
    first = np.argmax(inside[crossed] == alone_inside[:, None], axis=1)
    a, b, c = np.take_along_axis(faces[crossed], (first[:, None] + np.arange(3)) % 3, axis=1).T
    ends = np.concatenate([a, a]), np.concatenate([b, c])
    keys = np.minimum(*ends).astype(np.int64) * len(points) + np.maximum(*ends)
    edges, number = np.unique(keys, return_inverse=True)
    p, q = np.divmod(edges, len(points))
    added = points[p] + (depth[p] / (depth[p] - depth[q]))[:, None] * (points[q] - points[p])
    ab, ac = number.reshape(2, -1) + len(points)
    parts = [
        whole,
        np.column_stack([a, ab, ac])[alone_inside],
        np.column_stack([ab, b, c, ab, c, ac])[~alone_inside].reshape(-1, 3),
    ]
    return np.vstack([points, added]), np.vstack(parts)


def clip_mesh(points: Array, faces: Indices, low: Array, high: Array) -> tuple[Array, Indices]:
    """La partie du maillage qui est définie et contenue dans la boîte, sans sommet inutile."""
    if np.isnan(points).any():
        faces = faces[~np.isnan(points.sum(axis=1)[faces].sum(axis=1))]
    outside = leaves(points, low, high)
    points = np.clip(points, -FAR, FAR) if outside else points
    for axis in (2, 0, 1) if outside else ():
        for sign, bound in ((1, low[axis]), (-1, high[axis])):
            # Avec tout le jeu permis, un arrondi mettrait le bord du maillage hors de la boîte.
            depth = sign * (points[:, axis] - bound) + SLACK / 2
            if (depth < 0).any():
                points, faces = cut(points, faces, depth)
    used = np.zeros(len(points), dtype=bool)
    used[faces] = True
    if used.all():
        return points, faces
    return points.compress(used, axis=0), (np.cumsum(used) - 1).take(faces)


def rim(points: Array, faces: Indices) -> Array:
    """Le bord du maillage : des boucles séparées par une ligne de NaN."""
    starts, ends = faces.ravel(), faces[:, [1, 2, 0]].ravel()
    keys = np.minimum(starts, ends).astype(np.int64) * len(points) + np.maximum(starts, ends)
    _, first, count = np.unique(keys, return_index=True, return_counts=True)
    starts, ends = starts[first[count == 1]], ends[first[count == 1]]
    order = link(starts, ends)
    return np.where(order[:, None] < 0, np.nan, points[starts[order]])


def vertex_normals(points: Array, faces: Indices) -> Array:
    """En chaque sommet, la moyenne unitaire des normales des triangles voisins."""
    a, b, c = points[faces.T]
    normals = np.repeat(np.cross(b - a, c - a), 3, axis=0)
    sums = np.column_stack([np.bincount(faces.ravel(), normals[:, k], len(points)) for k in range(3)])
    return np.asarray(sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-300))
