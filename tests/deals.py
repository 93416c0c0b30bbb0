"""Games dealt from stacked decks."""

NAMES = ("ann", "bob", "cat", "dan", "eve")
HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]
RULES = ["banned ks", "banned kh", "banned kd"]
"""For a game of Abide with three players, in which nobody holds a banned card."""


def abide(table, rules, hands, stock="", **settings):
    """Ann starts. `rules` are typed after RULE, and each of `hands` is five cards."""
    names = NAMES[: len(rules)]
    table.open("abide", *names, **{"timer": "off", **settings})
    table.stack("AS 2C 2D 2H 2S")
    table.stack(" ".join([*hands, stock]))
    table.ann.says("deal")
    for name, rule in zip(names, rules, strict=True):
        assert "Your secret rule" in table.phone(name).says(f"rule {rule}")


def shoes(table, hands, status, **settings):
    """Ann is the first Frenemy, and draws the first three of `status`."""
    table.open("shoes", *NAMES[:4], **{"timer": "off", **settings})
    table.stack(" ".join([*hands, status]))
    table.ann.says("deal ann")


def awaited(table):
    return [seat.name.lower() for seat in table.peek()[0].seats if seat.wait]


def everything(phone):
    return "\n".join(phone.texts)


def problems(table):
    """What health would report."""
    return table.run(table.runtime.problems())
