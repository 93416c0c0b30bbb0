"""Three of the games, changed to label each secret with the one person who may read it."""

import re
from collections import defaultdict
from dataclasses import replace

from facedown import joined, show
from facedown.core.games.abide.game import Abide
from facedown.core.games.hearts.game import Hearts
from facedown.core.games.shoes.game import Shoes

LABEL = re.compile(r"eyes-(\w+)")
BRAND = re.compile(r"brand\d+x", re.IGNORECASE)


class Secrets:
    def __init__(self):
        self.addresses = {}
        """By the id that the host knows each person by."""
        self.hands = defaultdict(set)
        """By address: each hand that they have held."""
        self.brands = {}
        """The words of each own-brand rule that is still secret, and whose they are."""

    def owner(self, name):
        return self.addresses.get(name.person, "nobody")

    def labelled(self, text, name):
        return joined(" ", [text, f"eyes-{self.owner(name)}"])

    def note_hands(self, game, state, names):
        for seat, name in enumerate(names):
            self.hands[self.owner(name)].add(show(game.hand(game.view(state, seat))) or "empty")

    def publish(self, text):
        for brand in BRAND.findall(str(text)):
            self.brands.pop(brand.lower(), None)
        return text


class Spy:
    def __init__(self, secrets):
        self.secrets = secrets

    def _watched(self, events, state, names):
        for event in events:
            if event.seat is None:
                self.secrets.publish(event.text)
            else:
                event.text = self.secrets.labelled(event.text, names[event.seat])
            yield event
        self.secrets.note_hands(self, state, names)

    def start(self, dealer, settings):
        state, events = super().start(dealer, settings)
        return state, self._watched(events, state, dealer.names)

    def apply(self, state, seat, move, dealer):
        if move.verb.secret and (brand := BRAND.search(str(move.args))):
            self.secrets.brands[brand[0]] = self.secrets.owner(dealer.names[seat])
        return self._watched(super().apply(state, seat, move, dealer), state, dealer.names)

    def prompt(self, view, names):
        prompt = super().prompt(view, names)
        texts = {"text": prompt.text, "beside_buttons": prompt.beside_buttons}
        name = names[view.seat]
        return replace(prompt, **{k: self.secrets.labelled(v, name) for k, v in texts.items() if v})

    def reveal(self, state, names):
        return self.secrets.publish(super().reveal(state, names))


class SpiedAbide(Spy, Abide):
    pass


class SpiedShoes(Spy, Shoes):
    pass


class SpiedHearts(Spy, Hearts):
    pass
