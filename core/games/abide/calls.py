"""The call that the host makes for the owner of a broken rule."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from facedown import (
    Dealer,
    Event,
    Text,
    briefly,
    everyone,
    joined,
    phrase,
    plural,
    quote,
    when_typed,
)
from facedown.core.games.abide.insults import THEMES
from facedown.core.games.abide.verbs import MYINSULT


def _cry(dealer: Dealer, caller: int, offender: int) -> Text:
    insult = dealer.phrase(caller, THEMES)
    own = dealer.chairs[caller].preferences.get(MYINSULT.name, "").upper().rstrip("!. ")
    if dealer.is_kind:
        insult = quote(dealer.names[offender].upper(), phrase("MY FRIEND"))
    elif own == "NAME":
        insult = quote(dealer.names[offender].upper(), insult)
    elif own and own != "ANY":
        insult = quote(own, insult)
    return phrase('"ABIDE BY THE RULES, {insult}!"', insult=insult)


@dataclass(frozen=True)
class _Breach:
    names: Sequence[str]
    offender: int
    drawn: Mapping[int, int]
    """By caller, the number of cards that the offender drew for breaking their rule."""

    def of_one_rule(self, caller: int, reader: int | None) -> Text:
        player, owner, count = self.names[self.offender], self.names[caller], self.drawn[caller]
        if reader == self.offender:
            return phrase(
                "You broke {owner}'s secret rule and drew {count}.", owner=owner, count=count
            )
        if reader == caller:
            return phrase(
                "{player} broke your secret rule and drew {count}.", player=player, count=count
            )
        return phrase(
            "{player} broke {owner}'s secret rule and drew {count}.",
            player=player,
            owner=owner,
            count=count,
        )

    def of_them_all(self, reader: int | None) -> Text:
        """Sums up all the broken rules. The offender gets no count: their cards are listed next."""
        owners = [
            phrase("your") if caller == reader else phrase("{player}'s", player=self.names[caller])
            for caller in self.drawn
        ]
        if reader == self.offender:
            return plural(
                "You broke {owners} secret rule.",
                "You broke {owners} secret rules.",
                count=len(owners),
                owners=owners,
            )
        return plural(
            "{player} broke {owners} rule, drew {drawn}.",
            "{player} broke {owners} rules, drew {drawn}.",
            count=len(owners),
            player=self.names[self.offender],
            owners=owners,
            drawn=sum(self.drawn.values()),
        )


def call(dealer: Dealer, offender: int, drawn: Mapping[int, int]) -> Event:
    """Returns each caller's cry and its penalty. Where texts cost money, they merge into one."""
    breach = _Breach(dealer.names, offender, drawn)
    cries = {caller: _cry(dealer, caller, offender) for caller in drawn}
    # In the merged text, prefer a caller who has set their own insult.
    loudest = max(cries, key=lambda caller: MYINSULT.name in dealer.chairs[caller].preferences)

    # The page shows a call as one banner, which must hold every cry and the total drawn.
    banner = joined(" ", [*cries.values(), breach.of_them_all(None)]) if len(drawn) > 1 else None

    def told_to(reader: int | None) -> Text:
        lines = [joined(" ", [cry, breach.of_one_rule(by, reader)]) for by, cry in cries.items()]
        merged = joined(
            " ", [cries[reader if reader in cries else loudest], breach.of_them_all(reader)]
        )
        in_full = briefly(joined("\n", lines), merged)
        return when_typed(in_full, banner) if banner else in_full

    personal = {seat: told_to(seat) for seat in (offender, *drawn)}
    return everyone(
        told_to(None), aimed_at=[offender], emoji="📣", worded_for=personal, headline=True
    )
