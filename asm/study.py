"""What is known of an expression so far: whether it is constant, and its address size.

The address size chooses between zero-page and absolute instructions, so every rule here is
ca65's, odd ones included.
"""

from collections.abc import Iterator, Mapping
from typing import Any, Final

from usaaf.asm.arithmetic import BINARY, UNARY, wrap
from usaaf.asm.errors import SourceError
from usaaf.asm.symbols import ABSOLUTE, FAR, IMPORT, LONG, UNKNOWN, ZERO_PAGE, Entry, Node

# How many times each segment or import is added in. Empty for a constant; None if the
# expression is no such sum, or uses a symbol that is not defined yet.
Terms = Mapping[Any, int] | None
Study = tuple[int, Terms, int]  # the constant part, the terms, the address size

_CONSTANT: Final[Mapping[Any, int]] = {}
_BYTE_OPERATORS: Final = ("=", "<>", "<", ">", "<=", ">=", "!", ".xor")
_RESULT_SIZES: Final = {
    **dict.fromkeys((*_BYTE_OPERATORS, ".lobyte", ".hibyte", ".bankbyte"), ZERO_PAGE),
    **dict.fromkeys((".loword", ".hiword"), ABSOLUTE),
}


def size_of_number(value: int) -> int:
    if 0 <= value <= 0xFFFF:
        return ZERO_PAGE if value <= 0xFF else ABSOLUTE
    return FAR if 0 <= value <= 0xFFFFFF else LONG


def study(node: Node) -> tuple[int | None, int]:
    """The value, if it is constant, and the address size."""
    value, terms, size = _study(node, {})
    if terms is None:
        return None, size
    if not terms:
        return value, max(size, size_of_number(value))
    if len(terms) == 1:
        return None, next(iter(terms)).address_size
    imports = [term for term in terms if isinstance(term, Entry)]
    segments = [term for term in terms if not isinstance(term, Entry)]
    return None, max(term.address_size for term in imports + segments[:1])  # ca65 sees only one


def undefined_entries(node: Node | None, seen: set[Entry]) -> Iterator[Entry]:
    if isinstance(node, tuple) and node[0] != "@":
        for operand in node[1:]:
            yield from undefined_entries(operand, seen)
    elif isinstance(node, Entry) and node not in seen:
        seen.add(node)
        if node.node is None:
            yield node
        yield from undefined_entries(node.node, seen)


def _study(node: Node, seen: dict[Entry, Study | None]) -> Study:
    if isinstance(node, Entry):
        known: Study | None = node.study
        return known or _study_entry(node, seen)
    if isinstance(node, int):
        return node, _CONSTANT, size_of_number(node)
    operator = node[0]
    if operator == "@":
        segment, offset = node[1], node[2]
        return offset, {segment: 1}, max(segment.address_size, size_of_number(offset))
    left = value, terms, size = _study(node[1], seen)
    if len(node) == 2:
        size = _RESULT_SIZES.get(operator, size)
        if terms is None or (terms and operator != "negate"):
            return 0, None, size
        return UNARY[operator](value), _scaled(terms, -1), size
    if operator in ("&&", "||"):
        if terms == _CONSTANT and bool(value) == (operator == "&&"):
            value, terms, _ = _study(node[2], seen)
        return int(bool(value)), _CONSTANT if terms == _CONSTANT else None, ZERO_PAGE
    return _combine(operator, left, _study(node[2], seen))


def _study_entry(entry: Entry, seen: dict[Entry, Study | None]) -> Study:
    size = entry.address_size
    if entry.node is None:
        if entry.sharing == IMPORT:
            entry.study = imported = (0, {entry: 1}, size)
            return imported
        if not size and entry.scope and entry.scope.parent:
            outer = entry.scope.parent.find(entry.name)
            size = outer.address_size if outer else UNKNOWN
        return 0, None, size
    if entry in seen:
        if earlier := seen[entry]:
            return earlier
        raise SourceError(f"'{entry.written}' is defined in terms of itself")
    seen[entry] = None
    value, terms, found_size = _study(entry.node, seen)
    seen[entry] = result = (value, terms, size or found_size)
    if terms is not None:
        entry.study = result  # no later line can change it
    return result


def _combine(operator: str, left: Study, right: Study) -> Study:
    left_value, left_terms, left_size = left
    right_value, right_terms, right_size = right
    if left_terms is not None and right_terms is not None:
        size = max(left_size, right_size)
        if operator in ("+", "-"):
            terms = _sum(left_terms, right_terms, 1 if operator == "+" else -1)
            return BINARY[operator](left_value, right_value), terms, size
        if operator == "*" and not (left_terms and right_terms):
            terms = _scaled(left_terms or right_terms, right_value if left_terms else left_value)
            return wrap(left_value * right_value), terms, size
        if not left_terms and not right_terms:
            size = _RESULT_SIZES.get(operator, left_size)
            return BINARY[operator](left_value, right_value), _CONSTANT, size
    unknown = not left_size or (not right_size and right_terms is None)
    return 0, None, _RESULT_SIZES.get(operator, UNKNOWN if unknown else max(left_size, right_size))


def _sum(left: Mapping[Any, int], right: Mapping[Any, int], sign: int) -> Mapping[Any, int]:
    if not right:
        return left
    total = dict(left)
    for term, count in right.items():
        total[term] = total.get(term, 0) + sign * count
        if not total[term]:
            del total[term]
    return total


def _scaled(terms: Mapping[Any, int], factor: int) -> Mapping[Any, int]:
    return {term: wrap(count * factor) for term, count in terms.items() if factor}
