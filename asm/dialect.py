"""What a source can change about the language itself: the processor, and ca65's features."""

from typing import Final, NamedTuple, Self

from usaaf.asm.errors import SourceError
from usaaf.asm.opcodes import PROCESSORS, Opcodes

# Those that change how text becomes tokens.
SPELLING_FEATURES: Final = frozenset(
    (
        *("at_in_identifiers", "dollar_in_identifiers", "leading_dot_in_identifiers"),
        *("c_comments", "dollar_is_pc", "labels_without_colons", "line_continuations"),
        *("loose_char_term", "loose_string_term", "missing_char_term"),
        *("string_escapes", "underline_in_numbers"),
    )
)
FEATURES: Final = SPELLING_FEATURES | {
    *("addrsize", "bracket_as_indirect", "force_range", "long_jsr_jmp_rts", "org_per_seg"),
    *("pc_assignment", "ubiquitous_idents"),
}
IGNORE_CASE: Final = "ignore case"  # kept among the features, but set by .case


def outside_subset(what: str) -> SourceError:
    """The error for something that ca65 takes and this assembler does not."""
    return SourceError(f"{what} is outside the subset of ca65 that this assembler takes")


class Spelling(NamedTuple):
    """The part of a dialect that the tokeniser heeds."""

    features: frozenset[str] = frozenset()
    cheap_mark: str = "@"  # what a cheap label begins with


class Dialect(NamedTuple):
    """Lines are tokenised and parsed once for each dialect that they are met in."""

    processor: str = "6502"
    features: frozenset[str] = frozenset()
    cheap_mark: str = "@"

    @property
    def opcodes(self) -> Opcodes:
        """The processor's, by mnemonic and then by addressing mode."""
        return PROCESSORS[self.processor].opcodes

    @property
    def spelling(self) -> Spelling:
        """What the tokeniser needs."""
        return Spelling(self.features & (SPELLING_FEATURES | {IGNORE_CASE}), self.cheap_mark)

    def for_processor(self, name: str) -> Self:
        """As `.setcpu`."""
        if name.upper() not in PROCESSORS:
            raise outside_subset(f'the processor "{name}"')
        return self._replace(processor=name.upper())

    def with_feature(self, name: str, is_on: bool = True) -> Self:
        """As `.feature`."""
        if name not in FEATURES and name != IGNORE_CASE:
            raise SourceError(
                f"'{name}' is not a feature: choose from {', '.join(sorted(FEATURES))}"
            )
        return self._replace(features=self.features | {name} if is_on else self.features - {name})

    def reserves(self, name: str) -> bool:
        """Whether a name is an instruction's, and so cannot be a symbol's or a macro's."""
        return name.lower() in self.opcodes and "ubiquitous_idents" not in self.features


PLAIN: Final = Dialect()
