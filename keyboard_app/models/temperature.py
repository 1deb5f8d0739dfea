"""Making a distribution more or less predictable."""

from collections.abc import Sequence


def tempered(weights: Sequence[float], temperature: float) -> list[float]:
    """Shares that sum to one. At temperature 1 they follow the weights; at 0 the largest takes all."""
    largest = max(weights)
    raised = [(weight / largest) ** (1 / max(temperature, 0.001)) for weight in weights]
    whole = sum(raised)
    return [each / whole for each in raised]
