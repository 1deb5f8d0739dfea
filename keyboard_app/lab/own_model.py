"""A keyboard model that has read one text and nothing else."""

from keyboard_app.lab import corpus
from keyboard_app.languages.language import language_of
from keyboard_app.models.choice import Model
from keyboard_app.models.training import train
from keyboard_app.progress import Progress, quietly
from keyboard_app.text.sentences import unwrap


def model_of(text: str, progress: Progress = quietly) -> tuple[str, Model]:
    """The text's language, and its model."""
    corpus.check_size(text)
    language = language_of(corpus.language_code(text))
    ngrams = train([language.spaced(unwrap(each.text)) for each in corpus.documents(text)], progress=progress)
    return language.code, Model(ngrams, alone=True)
