"""Le sexe de manchots de l’archipel Palmer, d’après leur bec et leur masse (données de Kristen Gorman
et de Palmer Station LTER, CC0).

Les oiseaux forment trois groupes, un par espèce. Dans chacun, les mâles sont au-dessus et à droite des femelles. La
frontière de la SVM serpente pour couper chaque groupe en deux.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Annotated

import numpy as np

from course_core import bases, datasets, kernels, validation
from course_core.checks import Array
from course_core.scene import Classes, Panel, Regions, Scene, Slider, Steps, number, remembered
from course_core.svm import SvmFit, fit_svm

BIRDS = datasets.penguins("sexe")
KEPT = validation.train_test_split(len(BIRDS.y), 0.3, stratify=BIRDS.y).train  # le jeu de test reste fermé
X = BIRDS.select("longueur_bec_mm", "masse_g").X[KEPT] / (1, 1000)  # la masse en kilogrammes
Y = 2 * BIRDS.y[KEPT] - 1
FOLDS = validation.k_fold(len(Y), 5, stratify=Y)
SCALERS = [bases.fit_standardizer(X[fold.train]) for fold in FOLDS]


@lru_cache
def trained(C: float, h: float, k: int) -> SvmFit:
    train = FOLDS[k].train
    return fit_svm(SCALERS[k](X[train]), Y[train], C, kernels.gaussian(h))


@lru_cache
def scorer(C: float, h: float, k: int) -> Callable[[Array], Array]:
    """Le score de points donnés dans leurs unités d’origine."""
    return remembered(lambda P: trained(C, h, k).decision(SCALERS[k](P)))


def figure(
    C: Annotated[float, Steps("Paramètre $C$", [0.1, 1, 10, 100])] = 1,
    h: Annotated[float, Steps("Largeur $h$", [0.1, 0.3, 1, 3, 10])] = 1,
    fold: Annotated[int, Slider("Pli de validation", 1, 5)] = 1,
) -> Scene:
    fit, (train, held) = trained(C, h, fold - 1), FOLDS[fold - 1]
    score = scorer(C, h, fold - 1)
    plane = Panel(
        Regions(score, resolution=61 if h < 0.3 else 41, role="model", width=2),
        Classes(X[train], Y[train], labels=("Femelle", "Mâle"), size=7),
        Classes(X[held], Y[held], labels=("Femelle (validation)", "Mâle (validation)"), hollow=True),
        x=(31, 61),
        y=(2.5, 6.5),
        labels=("Longueur du bec (mm)", "Masse (kg)"),
        aspect=1.5,
    )
    return Scene(
        plane,
        readouts={
            "Erreur d’entraînement": number(float(np.mean(fit.margins <= 0)), ".0%"),
            "Erreur sur ce pli": number(float(np.mean(Y[held] * score(X[held]) <= 0)), ".0%"),
            "Vecteurs de support": f"{len(fit.support)} sur {len(train)}",
        },
    )
