"""A lesson in which a network trains, beside the curve of its loss."""

from typing import Generic

from PySide6.QtWidgets import QBoxLayout

from keyboard_app.gui.lab.curves import Curves
from keyboard_app.gui.lab.training import Frame, L, TrainingLesson, V


class NetworkLesson(TrainingLesson[L, V], Generic[L, V]):
    def training_controls(self) -> QBoxLayout:
        self.curve = Curves(self.tr("rounds of practice"), self.tr("how wrong it is (loss)"))
        return super().training_controls()

    def show_losses(self, frame: Frame[V]) -> None:
        self.curve.draw({"": frame.losses}, frame.rounds)
