"""Scripts and `.env` files, as editors save them."""

import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from facedown.problem import Problem
from facedown.program.files import read_text

ENCODINGS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 little-endian": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
}


@pytest.fixture
def read(tmp_path):
    def save_and_read(data):
        (tmp_path / "file").write_bytes(data)
        return read_text(tmp_path / "file")

    return save_and_read


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize(
    "text",
    ["", "é", "ann> name Zoë", "ann> name Zoë\n", "A=“£5…”", "# coding: cp1252\nann> name Zoë"],
)
def test_a_short_file_is_read_as_it_was_written(read, encoding, text):
    assert read(ENCODINGS[encoding](text)) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["ann> 7♥", "ann> 👍", "ann> name 李雷", "# ═══ ★★★ ═══"])
def test_signs_and_other_scripts_are_not_taken_for_noise(read, encoding, text):
    assert read(ENCODINGS[encoding](text)) == text


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), max_size=12))
@example("s3cr€t")
@example("Ωmega")
def test_utf_8_is_never_taken_for_anything_else(tmp_path_factory, word):
    path, text = tmp_path_factory.mktemp("saved") / "file", f"A=postgresql://fd:{word}@db/fd"
    path.write_bytes(text.encode())
    assert read_text(path) == text


def test_one_accent_at_the_end_of_a_long_file_is_read(read):
    text = "ann> pass\n" * 5000 + "ann> name Zoë"
    assert read(text.encode()) == text


@pytest.mark.parametrize(
    "data", [b"a b\rc\r", b"a b\r\nc\r\n", b"a\xc2\xa0b\nc\n", b"a b\r\nc\n\x1a"]
)
def test_line_ends_hard_spaces_and_an_end_of_file_mark_are_tidied(read, data):
    assert read(data) == "a b\nc\n"


REFUSED = {
    "database": b"SQLite format 3\0\x10\0\1\1",
    "every byte": bytes(range(256)),
    "utf-32": "ann> hand".encode("utf-32"),
    "utf-16 with no mark": "ann> hand".encode("utf-16-le"),
    "cp1251": "FACEDOWN_SMS_BRAND=Карты".encode("cp1251"),
    "cp1252": "ann> name Zoë".encode("cp1252"),
    "shift_jis": "# 設定、です\nFACEDOWN_PORT=80".encode("shift_jis"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_anything_else_is_refused_with_the_remedy(read, kind):
    with pytest.raises(Problem, match="is not UTF-8 or UTF-16 text; save it as UTF-8"):
        read(REFUSED[kind])
