"""Bounds far above real use, so that a runaway source is refused quickly."""

from typing import Final

INCLUDE_DEPTH: Final = 16  # as ca65
MACRO_DEPTH: Final = 250  # macros and .repeat blocks within one another
SEGMENTS: Final = 256  # of a module, as ca65
SCOPE_DEPTH: Final = 64
REPEAT_COUNT: Final = 65536
EXPRESSION_NESTING: Final = 64  # brackets, prefix operators and functions
EXPRESSION_OPERATORS: Final = 256
FILE_LINES: Final = 500_000
CONFIG_LENGTH: Final = 200_000  # characters of a linker file
LINE_LENGTH: Final = 100_000
LINE_TOKENS: Final = 10_000  # also after macro arguments are put in
STRING_LENGTH: Final = 2048
OUTPUT_BYTES: Final = 16 * 1024 * 1024  # of a module, and of a linked program

# What macros, .define, .repeat and repeated includes may add to a module.
EXPANDED_TOKENS: Final = 500_000
EXPANDED_TOKENS_PER_LINE: Final = 100  # more for each line of source
