from facedown_highball import Highball

from facedown.testing import Room, check_game


def test_the_generic_checks():
    check_game(Highball(), seeds=range(10))


def test_matched_values_cancel_out():
    with Room([Highball()]) as table:
        table.open("highball", "ann", "bob", "cat")
        table.stack("AS 2C 3C 4C 5C  AH 2D 3D 4D 5D  9H 2H 3H 4H 5H")
        table.ann.says("deal")
        table.ann.says("as")
        table.bob.says("ah")
        assert "AS" not in "".join(table.cat.texts)
        assert "Ann AS, Bob AH, Cat 9H.\nCat scores." in table.cat.says("9h")
