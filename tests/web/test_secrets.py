"""The page makes no move that was not meant, and shows no secret on a watcher's screen."""

from playwright.sync_api import expect

ABIDE, SHOES = "Abide by the Rules", "Your Shoes Are Stupid"


def test_talk_and_a_new_name_are_not_taken_for_awaited_words(visit):
    ann = visit().opens(ABIDE)
    bob = visit(ann.link).joins()
    ann.types("set brand on; deal").types("rule brand")
    ann.taps("Talk", "Nice one!", "Menu", "Change your name")
    ann.sheet.get_by_role("textbox", name="Your name").fill("Sue")
    ann.taps("Save")
    expect(bob.log).to_contain_text('Ann says "Nice one!"')
    expect(bob.log).to_contain_text("Ann is now called Sue")
    ann.types("no humming")
    expect(ann.dock).to_contain_text("Your Own Brand (no humming)")


def test_typing_is_for_the_table_that_is_shown(pair):
    mover, other = pair()
    mover.taps("Menu", "New table", f"Play {SHOES}").types("pass")
    expect(mover.log).to_contain_text("haven't been dealt")
    mover.taps("Menu", "Abide with").types("pass")
    expect(other.log).to_contain_text("passed")
    assert other.log.inner_text().count("passed") == 1


def test_someone_who_leaves_a_game_and_watches_it_is_shown_none_of_their_secrets(pair):
    ann, _ = pair()
    expect(ann.log).to_contain_text("Your secret rule")
    ann.types("leave").types(f"watch {ann.code}")
    for _ in ("at once", "after a reload"):
        expect(ann.log).to_contain_text("You're watching")
        for secret in ("Your secret rule", "Hand:"):
            expect(ann.page.locator("body")).not_to_contain_text(secret)
        ann.page.reload()


def test_a_watchers_screen_shows_nothing_of_a_table_where_they_play(pair, visit):
    ann, _ = pair()
    ann.types(f"watch {visit().opens(SHOES, 'Cat').link[-5:]}")
    expect(ann.log).to_contain_text("You're watching")
    assert "Your secret rule" not in ann.log.inner_text()
