"""Placing segments in memory areas, and writing an area's bytes."""

from math import lcm

from usaaf.asm import limits
from usaaf.asm.config import Config, MemoryRule, SegmentRule
from usaaf.asm.errors import Findings, SourceError, count_of
from usaaf.asm.module import Module, Section
from usaaf.asm.symbols import ABSOLUTE
from usaaf.asm.values import Provider, Unit


class Part:
    """One module's section, within its segment."""

    def __init__(self, module: Module, unit: Unit, section: Section, offset: int) -> None:
        self.module = module
        self.unit = unit
        self.section = section
        self.offset = offset
        self.data = section.data  # until its fixups are filled in


class JoinedSegment:
    """Every module's part of one segment."""

    def __init__(self) -> None:
        self.parts: list[Part] = []
        self.size = 0
        self.alignment = 1

    def add(self, module: Module, unit: Unit, section: Section) -> None:
        """Put a part after the others, aligned as it asks."""
        offset = self.size + -self.size % section.alignment
        self.parts.append(Part(module, unit, section, offset))
        self.size = offset + len(section.data)
        self.alignment = lcm(self.alignment, section.alignment)

    def data(self, filler: int) -> bytes:
        """Its bytes, with `filler` in the gaps."""
        data = bytearray([filler]) * self.size
        for part in self.parts:
            data[part.offset : part.offset + len(part.data)] = part.data
            if filler:
                for offset, size in part.section.gaps:
                    start = part.offset + offset
                    data[start : start + size] = bytes([filler]) * size
        return bytes(data)


class PlacedArea:
    """A memory area, with the segments that are in it."""

    def __init__(self, rule: MemoryRule, start: int) -> None:
        self.rule = rule
        self.start = start
        self.size = 0
        self.used = 0
        self.contents: list[tuple[SegmentRule, JoinedSegment, int]] = []  # with padding before

    def writes(self, segment: SegmentRule) -> bool:
        """Whether the segment's bytes go in this area's file."""
        return segment.load == self.rule.name and segment.type not in ("bss", "zp")

    def file_size(self) -> int:
        """The bytes that it adds to its file."""
        if self.rule.fill:
            return self.size
        return sum(gap + joined.size for rule, joined, gap in self.contents if self.writes(rule))

    def data(self, config: Config) -> bytes:
        """As in ld65, what is only reserved takes no room in a file unless the area is filled."""
        padding = bytes([self.rule.fillval])
        data = bytearray()
        for rule, joined, gap in self.contents:
            filler = config.areas[rule.load].fillval if rule.fillval is None else rule.fillval
            if self.writes(rule):
                data += padding * gap + joined.data(filler)
            elif self.rule.fill:
                data += padding * gap + bytes([filler]) * joined.size
        return bytes(data.ljust(self.file_size(), padding))


class Layout:
    """Gives every area and segment its address."""

    def __init__(
        self, config: Config, segments: dict[str, JoinedSegment], unit: Unit, findings: Findings
    ) -> None:
        self.config = config
        self.segments = segments
        self.unit = unit  # the linker file's own
        self.findings = findings
        self.areas: list[PlacedArea] = []
        self.defined: list[str] = []
        self._file_sizes: dict[str, int] = {}

    def place(self) -> None:
        """In the order of MEMORY, since an area may depend on the one before."""
        for rule in self.config.areas.values():
            try:
                self._place_area(rule)
            except SourceError as error:
                self.findings.error(self.config.file, rule.line, str(error))
                break
        self.findings.raise_errors()

    def _define(self, rule: MemoryRule | SegmentRule, **values: int) -> None:
        if rule.define:
            for suffix, value in values.items():
                name = f"__{rule.name}_{suffix}__"
                provider = Provider(self.unit, value, ABSOLUTE, self.config.file, rule.line)
                self.unit.exports.add(name, provider)
                self.defined.append(name)

    def _place_area(self, rule: MemoryRule) -> None:
        area = PlacedArea(rule, self.unit.evaluate(rule.start))
        self._define(rule, START=area.start)
        area.size = self.unit.evaluate(rule.size)
        if area.start < 0 or area.size < 0:
            raise SourceError(f"area '{rule.name}' has a negative start or size")
        for segment in self.config.segments.values():
            if rule.name in (segment.load, segment.run) and segment.name in self.segments:
                self._place_segment(area, segment, self.segments[segment.name])
        if area.used > area.size:
            sizes = ", ".join(f"{s.name} {joined.size:,}" for s, joined, _ in area.contents)
            excess = count_of(area.used - area.size, "byte")
            cause = f"area '{rule.name}' overflows by {excess}: it has {area.size:,} for {sizes}"
            self.findings.error(self.config.file, rule.line, cause)
        file_offset = self._file_sizes.get(rule.file, 0)
        self._define(rule, SIZE=area.size, LAST=area.start + area.used, FILEOFFS=file_offset)
        self._file_sizes[rule.file] = file_offset + area.file_size()
        if sum(size for file, size in self._file_sizes.items() if file) > limits.OUTPUT_BYTES:
            raise SourceError(f"the output is over the limit of {limits.OUTPUT_BYTES >> 20} MB")
        self.areas.append(area)

    def _place_segment(self, area: PlacedArea, rule: SegmentRule, joined: JoinedSegment) -> None:
        free = address = area.start + area.used
        if rule.run == area.rule.name:
            address = self._run_address(area, rule)
            if address % joined.alignment:
                cause = f"segment '{rule.name}' needs align = {joined.alignment} for its .align"
                self.findings.warn(self.config.file, rule.line, cause)
            for part in joined.parts:
                part.unit.bases[rule.name] = address + part.offset
            self._define(rule, RUN=address, SIZE=joined.size)
        else:
            address += -address % (rule.align_load or 1)
        if rule.load == area.rule.name:
            self._define(rule, LOAD=address)
        area.contents.append((rule, joined, address - free))
        area.used = address + joined.size - area.start

    def _run_address(self, area: PlacedArea, rule: SegmentRule) -> int:
        free = area.start + area.used
        wanted = rule.start if rule.offset is None else area.start + rule.offset
        if wanted is None:
            return free + -free % (rule.align or 1)
        if wanted < free:
            cause = (
                f"segment '{rule.name}' cannot start at ${wanted:04X}: area '{area.rule.name}' "
                f"is free only from ${free:04X}, {count_of(free - wanted, 'byte')} further on"
            )
            self.findings.error(self.config.file, rule.line, cause)
        return max(wanted, free)
