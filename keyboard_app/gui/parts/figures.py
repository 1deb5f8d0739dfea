"""Probabilities as people read them."""

import math

from PySide6.QtCore import QCoreApplication


def percent(probability: float) -> str:
    return "<1%" if probability < 0.005 else ">99%" if 0.995 <= probability < 1 else f"{probability:.0%}"


def fine_percent(probability: float) -> str:
    """With two figures, however small it is."""
    decimals = min(6, 1 - math.floor(math.log10(100 * probability))) if probability > 0 else 0
    return f"{probability:.{max(0, decimals)}%}"


def one_in(log10: float) -> str:
    if log10 == -math.inf:
        return QCoreApplication.translate("Lab", "impossible")
    return QCoreApplication.translate("Lab", "1 in {odds}").format(odds=power_of_ten(-log10))


def power_of_ten(log10: float) -> str:
    """To two figures, or as a power once it is too long to read."""
    power = str(round(log10)).translate(str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"))
    return f"{float(f'{10**log10:.2g}'):,.0f}" if log10 < 9 else f"10{power}"
