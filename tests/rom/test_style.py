"""All the assembly says what its routines take, give and destroy, and what its zero page holds."""

import pytest

from support import style
from usaaf.rom.recipe import ROM

FOLDERS = {
    "/".join(parts[: 2 if parts[0] == "games" else 1])
    for parts in (path.relative_to(ROM).parts for path in style.sources(ROM))
}


@pytest.mark.parametrize("folder", sorted(FOLDERS))
def test_nothing_is_amiss(folder):
    assert style.faults(ROM / folder) == []


CLEAN = """\
.global Fill
.zeropage
count:  .res 1          ; of bytes left
.code
; Fill a page.
; In:       A = the byte, X = the page
; Clobbers: Y
.proc Fill
        ldy     #0
        stx     store+2
store:  sta     $FF00,y
        sta     table,x
        sta     table+3
        rts
.endproc
table:  .res 4
"""


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", None),
        (".proc", "\n.proc", "9: Fill has no header"),
        ("; Clobbers: Y", "; Out: Y", "8: the header of Fill has no Clobbers"),
        ("A = the byte, ", "", "8: Fill takes A, which its header has not under In"),
        (", X = the page", "", "8: Fill takes X, which its header has not under In"),
        (
            "table:",
            "jsr Fill\nbcs Fill\ntable:",
            "8: a caller tests a flag that Fill gives, but its header has no Out",
        ),
        ("; of bytes left", "", "3: zero-page count does not say what it holds"),
        (".code", "row = $25\n.code", "4: zero-page row does not say what it holds"),
        ("store+2", "store+5", "10: store+5 patches an operand that has no label of its own"),
        ("store+2", "Fill+2,y", "10: Fill+2,y patches an operand that has no label of its own"),
        (
            "stx     store+2",
            "run:\n.repeat 2\nstx FIRST+2\n.endrepeat\nFIRST = Fill::run + 4",
            "12: FIRST+2 patches an operand that has no label of its own",
        ),
    ],
)
def test_each_kind_of_lapse_is_found(tmp_path, old, new, fault):
    (tmp_path / "fill.s").write_text(CLEAN.replace(old, new))
    assert style.faults(tmp_path, root=tmp_path) == ([f"fill.s:{fault}"] if fault else [])
