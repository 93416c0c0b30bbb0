"""Phrases, as a plugin's author writes them."""

import pytest

from facedown import Card, Rank, joined, phrase, plural

CARDS = [Card.named(name) for name in ("2C", "7H", "AS")]


@pytest.mark.parametrize(
    ("text", "english"),
    [
        (phrase("{cards}", cards=CARDS), "2C, 7H and AS"),
        (phrase("{cards:or}", cards=tuple(CARDS[:2])), "2C or 7H"),
        (phrase("{cards}", cards=(card for card in CARDS[:1])), "2C"),
        (
            phrase("{PASS} on {card} {{or}} {rank}", card=CARDS[0], rank=Rank.KING),
            "PASS on 2C {or} K",
        ),
        (phrase("{words}", words="{PASS} %s {0}"), "{PASS} %s {0}"),
        (plural("{count} card", "{count} cards", count=1), "1 card"),
        (plural("{count} card", "{count} cards", count=0), "0 cards"),
        (joined(", ", ["", phrase("a"), 0]), "a, 0"),
    ],
)
def test_as_a_string_it_is_english(text, english):
    assert f"{text}" == english


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{who} got {card}", "needs a value for card"),
        ("Oh :-{", "brace twice"),
        ("Took {}.", "needs a name"),
    ],
)
def test_a_mistake_is_raised_at_once_with_its_template(template, message):
    with pytest.raises((TypeError, ValueError), match=message) as caught:
        phrase(template, who="Ann")
    assert template in str(caught.value)
