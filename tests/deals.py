"""Games dealt from stacked decks."""

NAMES = ("ann", "bob", "cat", "dan", "eve")
HANDS = ["7H 2C 3C 4C 5C", "7D 2D 3D 4D 5D", "7S 2S 3S 4S 5S"]
RULES = ["banned ks", "banned kh", "banned kd"]
"""For a game of Abide with three players, in which nobody holds a banned card."""
EIGHTS = ["7H 8C 2D QD AD", "2C 4S 9S JC 5H", "3C 6C 6D 10S AH"]
GO_FISH = ["5H 5C 9D QS AC", "5D 5S 7H KS 10C", "9S 9C 3D 4H JD", "QH 6C 8D 2S 10H"]
HEARTS = [
    "2C 7C KC 3D 9D AD 4S QS KS 5H 10H JH AH",
    "3C 4C 8C 2D 4D 10D 2S 3S 5S 2H 3H 4H QH",
    "5C 9C 10C 5D 6D JD 6S 7S 8S 6H 7H 8H KH",
    "6C JC QC AC 7D 8D QD KD 9S 10S JS AS 9H",
]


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


def dealt(table, game, hands, stock="", **settings):
    """Ann has the first of `hands`, and starts unless the game says otherwise."""
    table.open(game, *NAMES[: len(hands)], **{"timer": "off", **settings})
    table.stack(" ".join([*hands, stock]))
    table.ann.says("deal")


def in_turn(table, moves):
    """Each move, of those split by commas, is sent by the first player who is awaited."""
    for move in moves.split(", "):
        step = table.peek()[0].saved.step
        answer = table.phone(awaited(table)[0]).says(move)
        assert table.peek()[0].saved.step > step, answer


def awaited(table):
    return [seat.name.lower() for seat in table.peek()[0].seats if seat.wait]


def everything(phone):
    return "\n".join(phone.texts)


def problems(table):
    """What health would report."""
    return table.run(table.runtime.problems())
