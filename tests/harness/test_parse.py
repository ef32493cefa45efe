"""Scripts as people save them, and the limits on them."""

from pathlib import Path
from unittest.mock import MagicMock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from usaaf.asm.text import TextError
from usaaf.harness import HarnessError
from usaaf.harness.machine import keys
from usaaf.harness.script.commands import COMMANDS, ScriptContext
from usaaf.harness.script.parse import parse_script, read_script
from usaaf.harness.script.run import run_script
from usaaf.harness.script.words import Words, quote

SEEDED = settings(derandomize=True, deadline=None, database=None, max_examples=150)
CLEAN = """# Défense du Reich
boot
wait "YESTERDAY'S # RAIDS" within 1.5s
type "A B"
press RETURN
insert side2 drive 2
expect not "LOST"
"""
CLEAN_CALLS = [
    ("boot", (), {}),
    ("wait", ("YESTERDAY'S # RAIDS",), {"within": 1.5}),
    ("type", ("A B",), {}),
    ("press", ("RETURN", False), {}),
    ("insert", ("side2", 2), {}),
    ("expect_not", ("LOST",), {}),
    ("settle", (), {}),
]


def calls_of(script):
    apple = MagicMock()
    run_script(script, ScriptContext(apple))
    return [tuple(call) for call in apple.method_calls]


def parse(text):
    return parse_script(text, Path("s.keys"))


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        CLEAN.encode("utf-16"),
        CLEAN.rstrip().encode(),
        CLEAN.replace("\n", " \t\n\n\t").replace(" within ", "\twithin\u00a0").encode(),
        CLEAN.upper().encode(),
        CLEAN.replace("YESTERDAY", "yesterday").replace("1.5s", "1500 ms").encode(),
        CLEAN.replace(' "', " \u201c")
        .replace('"', "\u201d")
        .replace("'", "\u2019")
        .encode("cp1252"),
    ],
    ids=["clean", "windows", "mac", "utf-16", "no end", "spaces", "upper", "lower", "curly"],
)
def test_a_script_means_the_same_however_it_was_saved(tmp_path, saved):
    path = tmp_path / "Défense aérienne.keys"
    path.write_bytes(saved)
    assert calls_of(read_script(path)) == CLEAN_CALLS


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('wait "READY', "a quote is not closed"),
        ("wait READY", "expected text in double quotes, not READY"),
        ('wait ""', "there is no text to look for"),
        (f'wait "{"X" * 41}"', "longer than a row of 40"),
        ('expect "KÖLN"', "cannot show 'Ö'"),
        ('type "é"', "no key for 'é'"),
        ('wait "A" within 90', "expected a time such as 2s, 0.5s or 100ms, not 90"),
        ("run 1,5s", "not 1,5s"),
        ("run 10000001s", "over the limit"),
        ("press", "expected a key"),
        ("press #", 'write press "#"'),
        ("press F1", "unknown key 'F1'"),
        ("press A B", "unexpected B"),
        ("insert save.dsk", "a file name in double quotes, not save.dsk"),
        ("insert blank drive 3", "there is no drive 3"),
        ('screenshot "side1.dsk"', "must end in .png"),
        ('snapshot "side1.dsk"', "must end in .snapshot"),
        ("poke count < 3", "expected =, not <"),
        ("expect count = 1.5", "expected a number or a constant"),
        ('include "gone.keys"', "cannot read gone.keys"),
        ("version 2", "this usaaf reads version 1"),
        ("#" * 4097, "over the limit of 4,096 characters"),
    ],
)
def test_a_slip_is_refused_with_its_line_and_cause(line, message):
    with pytest.raises(HarnessError) as caught:
        parse(f"boot\n{line}")
    assert str(caught.value).startswith("s.keys:2: ")
    assert message in str(caught.value)


def test_a_script_cannot_include_itself(tmp_path):
    (tmp_path / "a.keys").write_text('include "b.keys"')
    (tmp_path / "b.keys").write_text('boot\ninclude "a.keys"')
    with pytest.raises(HarnessError, match=r"b\.keys:2: .*a\.keys includes itself"):
        read_script(tmp_path / "a.keys")


def chain(folder, depth, fan):
    for level in range(depth):
        (folder / f"{level}.keys").write_text(f'include "{level + 1}.keys"\n' * fan)
    (folder / f"{depth}.keys").write_text("boot")
    return folder / "0.keys"


def test_includes_nest_sixteen_deep_and_no_deeper(tmp_path):
    assert calls_of(read_script(chain(tmp_path, 16, 1)))[0][0] == "boot"
    with pytest.raises(HarnessError, match="over the limit of 16 deep"):
        read_script(chain(tmp_path, 17, 1))


def test_a_script_too_long_is_refused_even_if_includes_make_it_so(tmp_path):
    with pytest.raises(HarnessError, match="over the limit of 250,000 lines"):
        read_script(chain(tmp_path, 12, 10))
    with pytest.raises(HarnessError, match="over the limit of 250,000 lines"):
        parse("boot\n" * 250_001)


def test_every_key_s_name_leads_back_to_it():
    assert [keys.key_code(keys.key_name(code)) for code in range(128)] == list(range(128))


@SEEDED
@given(st.text(st.characters(min_codepoint=32, max_codepoint=126)))
def test_quoted_text_comes_back_as_it_was(text):
    words = Words(f"{quote(text)} # comment")
    assert words.quoted("text") == text
    assert not words


WORDS = [*COMMANDS, "include", "version", "within", "at", "not", "word", "until", "drive"]
WORDS += ["=", "<=", "!", "2s", ".5ms", "1", "$FF", "a+1", "side1", '"A"', '"a.png"', '"', "#"]


@SEEDED
@given(st.lists(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=5), max_size=3))
def test_any_words_are_a_script_or_a_one_line_error(lines):
    try:
        script = parse("\n".join(" ".join(words) for words in lines))
    except HarnessError as error:
        assert str(error).startswith("s.keys:")
        assert "\n" not in str(error)
    else:
        assert all(callable(step.action) for step in script.steps)


@SEEDED
@given(st.binary(max_size=40))
def test_any_bytes_are_a_script_or_an_error_that_names_the_file(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "bytes.keys"
    path.write_bytes(data)
    try:
        assert read_script(path).path == path
    except (HarnessError, TextError) as error:
        assert str(path) in str(error)
