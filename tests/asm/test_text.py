"""Sources and linker files as people save them."""

import pytest

from usaaf.asm.text import MAX_FILE_BYTES, TextError, read_text

SOURCE = '; Départ\nstart: lda #\'A\'\n .byte "HI"\n .include "données.inc"\n'
CONFIG = (
    '# Mémoire\nMEMORY { M: start = 1, size = 9, file = "%O"; }\nSEGMENTS { CODE: load = M; }\n'
)


def curly(text):
    for straight, pair in (('"', "\u201c\u201d"), ("'", "\u2018\u2019")):
        while straight in text:
            text = text.replace(straight, pair[0], 1).replace(straight, pair[1], 1)
    return text


WAYS = {
    "UTF-8": str.encode,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 high byte first": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "tabs": lambda text: text.replace(" ", "\t").encode(),
    "hard spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "a DOS end mark": lambda text: text.encode() + b"\x1a",
    "curly quotes": lambda text: curly(text).encode("cp1252"),
}


@pytest.mark.parametrize("save", WAYS.values(), ids=WAYS)
def test_however_it_is_saved_it_builds_the_same(workshop, save):
    workshop.write("données.inc", save("rts\n"))
    assert workshop.bytes(save(SOURCE), config=save(CONFIG)) == b"\xa9AHI\x60"
    assert workshop.error(save(SOURCE + "lda #256\n")).startswith("main.s:5: error: ")


def test_an_accent_in_data_is_refused_since_its_bytes_depend_on_the_editor(workshop):
    assert "U+00E9 (latin small letter e with acute) is not ASCII" in workshop.error('.byte "é"')


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\xa9\x00\x8d\x00\x00\x60", "is not a text file"),
        ("nop".encode("utf-16")[:-1], "is not a text file, or is damaged"),
        (b" " * (MAX_FILE_BYTES + 1), "over the limit of 16 MB"),
    ],
    ids=["binary", "cut off", "huge"],
)
def test_what_is_not_text_is_refused(workshop, content, cause):
    with pytest.raises(TextError, match=cause):
        read_text(workshop.write("main.s", content))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(TextError, match=r"cannot read .*absent\.s"):
        read_text(tmp_path / "absent.s")
