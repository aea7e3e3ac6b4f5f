"""Several texts, run together as one paragraph."""

from dataclasses import dataclass

from calculators.text.active import readers
from calculators.text.lookup import Phrase


@dataclass(frozen=True, slots=True)
class Paragraph:
    """A text that an editor has made into a list, or into several paragraphs, stays so."""

    phrases: tuple[Phrase, ...]

    def __str__(self) -> str:
        return readers().sentence_space.join(map(str, self.phrases))

    def __html__(self) -> str:
        return "".join(phrase.__html__() for phrase in self.phrases).replace(
            "</p><p>", readers().sentence_space
        )


def paragraph(*phrases: Phrase | None) -> Paragraph:
    return Paragraph(tuple(filter(None, phrases)))
