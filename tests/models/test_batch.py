import random

import numpy as np
import pytest

from keyboard_app.models.batch import Batch
from keyboard_app.models.training import train


@pytest.mark.parametrize("order", range(1, 5))
def test_a_batch_agrees_with_asking_one_context_at_a_time(order, random_text):
    model, generator = train([random_text(order)], order), random.Random(order)
    ids = range(len(model.vocabulary))
    contexts = [generator.choices(ids, k=3) for _ in range(200)]
    singly = [model.distribution([model.vocabulary.keys[id_] for id_ in context]) for context in contexts]
    assert Batch(model, contexts).probabilities(np.array(ids)) == pytest.approx(np.array(singly), rel=1e-5)
