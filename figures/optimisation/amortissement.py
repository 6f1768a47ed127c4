r"""Le long d’un axe, l’inertie se comporte comme un ressort : trop freiné il rampe, trop libre il oscille.

À gauche, l’écart avec inertie oscille autour de zéro en s’amortissant, bien avant l’écart sans inertie. À droite,
les deux racines, complexes conjuguées, sont sur un cercle de rayon racine de bêta, à l’intérieur du cercle unité.
"""

from typing import Annotated

import numpy as np

from course_core.scene import Ellipse, HLine, Line, Panel, Points, Scene, Slider, VLine
from figures.optimisation._inertia import iterations, rate, response

STEPS = 60
TIMES = np.arange(STEPS + 1)


def regime(eta_mu: float, beta: float) -> str:
    s = 1 + beta - eta_mu
    if eta_mu >= 2 * (1 + beta):
        return "Une racine réelle a atteint le bord du disque unité, ou l’a franchi : l’écart ne tend plus vers 0."
    if beta >= 1:
        return "Sans frottement, les racines sont sur le cercle unité : l’oscillation ne s’éteint jamais."
    if abs(np.sqrt(beta) - abs(1 - np.sqrt(eta_mu))) < 0.002:
        return "Régime critique : les deux racines se rejoignent, et le taux est le meilleur possible pour ce pas."
    if s**2 < 4 * beta:
        return r"Régime oscillant : les racines sont complexes, et le taux, $\sqrt\beta$, ne dépend plus de la courbure."
    if s < 0:
        return "Régime alterné : la racine dominante est négative, l’écart change de signe à chaque pas."
    return "Régime rampant : les racines sont réelles, et la plus proche de 1 retarde tout."


def figure(
    beta: Annotated[float, Slider(r"Inertie $\beta$", 0, 1, step=0.002)] = 0.86,
    eta_mu: Annotated[float, Slider(r"Pas $\times$ courbure, $\eta\mu$", 0.01, 4, log=True)] = 0.04,
) -> Scene:
    roots = np.roots([1, eta_mu - 1 - beta, beta])
    z, rho = response(eta_mu, beta, STEPS), float(rate(eta_mu, beta))
    motion = Panel(
        HLine(0, role="muted"),
        Line(TIMES, response(eta_mu, 0, STEPS), role="positive", width=1.2, label="Sans inertie"),
        Line(TIMES, z, role="model", width=1.4, label="Avec inertie"),
        Points(TIMES, z, role="model", size=4, label="Avec inertie"),
        x=(0, STEPS),
        y=(-1.3, 1.3),
        labels=("Itération $t$", "Écart $z_t$"),
        aspect=1.4,
    )
    plane = Panel(
        HLine(0, role="muted", width=1),
        VLine(0, role="muted", width=1),
        Ellipse((0, 0), 1, role="truth", opacity=0.08, label="Disque de convergence"),
        Ellipse((0, 0), np.sqrt(beta), role="model", dash="dashed", width=1, label=r"Rayon $\sqrt\beta$"),
        Points(roots.real, roots.imag, role="accent", size=10, label="Racines"),
        x=(-1.3, 1.3),
        y=(-1.3, 1.3),
        labels=("Partie réelle", "Partie imaginaire"),
        equal=True,
    )
    return Scene(
        motion,
        plane,
        readouts={r"Taux $\rho$": rho, r"Itérations pour $\rho^t < 10^{-3}$": iterations(rho)},
        note=regime(eta_mu, beta),
        buttons={"Régime critique": {"beta": (1 - np.sqrt(eta_mu)) ** 2}},
    )
