"""Scripts and `.env` files, as editors save them."""

import codecs

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from facedown.files import read_text
from facedown.problem import Problem

ENCODINGS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16 little-endian": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "cp1252": lambda text: text.encode("cp1252"),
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


@pytest.mark.parametrize("encoding", [name for name in ENCODINGS if name != "cp1252"])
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
    assert read(text.encode()) == read(text.encode("cp1252")) == text


@pytest.mark.parametrize("data", [b"a b\rc\r", b"a b\r\nc\r\n", b"a\xa0b\nc\n", b"a b\r\nc\n\x1a"])
def test_line_ends_hard_spaces_and_an_end_of_file_mark_are_tidied(read, data):
    assert read(data) == "a b\nc\n"


@pytest.mark.parametrize(
    ("comment", "encoding"), [("設定、です", "shift_jis"), ("šťastný", "cp1250")]
)
def test_a_comment_in_another_code_page_spoils_only_itself(read, comment, encoding):
    assert read(f"# {comment}\nFACEDOWN_PORT=80".encode(encoding)).endswith("\nFACEDOWN_PORT=80")


@pytest.mark.parametrize(
    "data",
    [b"SQLite format 3\0\x10\0\1\1", bytes(range(256)), "ann> hand".encode("utf-32")],
    ids=["database", "every byte", "utf-32"],
)
def test_anything_else_is_refused_with_the_remedy(read, data):
    with pytest.raises(Problem, match="not a text file; save it as UTF-8"):
        read(data)
