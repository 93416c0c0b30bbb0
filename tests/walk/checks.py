"""What must hold at every step of a walk."""

import re

from tests.storage.reading import stored
from tests.walk.spies import BRAND, LABEL

HAND = re.compile(r"^Hand: (empty|(?:\w{2,3} ?)+)$", re.MULTILINE)
MARK = re.compile("[\x00-\x08\x80-\x9f]")
OWN_WORD = re.compile(r"\b(?:word|brand|name)\d+x", re.IGNORECASE)


class Checks:
    def __init__(self, secrets):
        self.secrets = secrets
        self.erased, self._hands = set(), []
        self.hushed = {}
        """Chat that was typed while a secret was asked for, and who has yet to OK it."""

    def shown(self, address, text):
        """`text` has reached this address, in a message, a pop-up, a panel or a page."""
        assert not MARK.search(text), f"{address} is shown a mark"
        assert set(LABEL.findall(text)) <= {address}, f"{address} is shown another's secret"
        self._hands += [(address, hand) for hand in HAND.findall(text)]
        for brand in BRAND.findall(text):
            owner = self.secrets.brands.get(brand.lower(), address)
            assert owner == address, f"{address} is shown {owner}'s rule"
        for word in map(str.lower, OWN_WORD.findall(text)):
            assert word not in self.erased, f"{address} is shown {word}, which was erased"
            assert self.hushed.get(word, address) == address, f"{word} was sent without an OK"

    def hands_were_their_own(self):
        """This comes after a step, since taking over a seat gives a hand without any move."""
        for address, hand in self._hands:
            assert hand in self.secrets.hands[address], f"{address} is shown another's hand"
        self._hands.clear()

    def sent(self, person):
        if person.may_be_sent is not None:
            person.may_be_sent -= 1
            assert person.may_be_sent >= 0, f"{person.address} is sent a text after STOP"

    def forgotten(self, room, person):
        self.erased |= person.words
        left = person.words & set(OWN_WORD.findall(stored(room)))
        assert not left, f"{left} survived {person.address}'s FORGET ME"

    def lists_agree(self, table, batch):
        for id in {each.person for each in table.everyone if each.person}:
            assert table.has(id) == (table.code in batch.peek(id).at), f"{table.code} has a ghost"
        if any(seat.present for seat in table.seats):
            assert table.held_by(table.owner) is not None, f"{table.code} has no owner"

    def can_go_on(self, table, match):
        assert not table.faults and not table.parked, f"{table.code} has met a bug"
        assert table.deadline or not table.open, f"{table.code} would never close"
        if table.running and not table.is_deserted:
            asked = [seat for seat in match.awaited if table.seats[seat].wait]
            assert asked and asked == list(match.awaited), f"{table.code} is stuck"
            assert all(table.seats[seat].present for seat in asked), f"{table.code} is stuck"
