"""Ce que plusieurs figures du chapitre ont en commun : douze étudiants fictifs."""

import numpy as np

from course_core.bases import with_constant
from course_core.checks import Array
from course_core.classification import cross_entropy, fit_logistic
from course_core.scene import remembered

HOURS = np.array([0.4, 0.9, 1.4, 1.9, 2.3, 2.8, 3.2, 3.7, 4.1, 4.6, 5.1, 5.6])  # heures de révision
PASSED = np.array([0.0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1])  # 1 : reçu
PHI = with_constant(HOURS)
BEST = fit_logistic(PHI, PASSED).w  # le biais, puis la pente


@remembered
def exam_risk(W: Array) -> Array:
    """L’entropie croisée moyenne des douze étudiants, pour chaque ligne (biais, pente) de W."""
    return cross_entropy(PHI, PASSED, W)
