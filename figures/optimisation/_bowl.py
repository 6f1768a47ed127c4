"""La quadratique qui sert d’exemple (Deisenroth, Faisal et Ong), et ses éléments propres."""

import numpy as np

from course_core.checks import Array
from course_core.optimize import quadratic
from course_core.scene import remembered

A, B = np.array([[2.0, 1.0], [1.0, 20.0]]), np.array([5.0, 3.0])
BEST = np.linalg.solve(A, B)
MU, AXES = np.linalg.eigh(A)
AXES = AXES * np.sign(np.diag(AXES))


@remembered
def bowl(W: Array) -> Array:
    return quadratic(A, B, W)
