"""Nothing overlaps, and the question is always in sight."""

import pytest
from playwright.sync_api import expect

SIZES = [(320, 454), (390, 380), (667, 331), (844, 390), (1366, 768)]
# Only the boxes that are meant to scroll may do so, to bring a control into view.
COVERED = """() => {
  const isOnTop = (control) => {
    if (control.closest(".held, #choices, #stage")) control.scrollIntoView({ block: "center" });
    for (const box of document.querySelectorAll("html, body, main, #dock")) box.scrollTo(0, 0);
    const { x, y, width, height } = control.getBoundingClientRect();
    return [0.2, 0.5, 0.8].every((part) =>
      control.contains(document.elementFromPoint(x + width * part, y + height * part)));
  };
  return [...document.querySelectorAll("button, input, .asked p, [data-pile] .face")]
    .filter((each) => each.checkVisibility() && !isOnTop(each.closest("[data-pile]") ?? each))
    .map((each) => each.ariaLabel ?? each.textContent);
}"""


def covered(visitor):
    found = {}
    for width, height in SIZES:
        visitor.page.set_viewport_size({"width": width, "height": height})
        expect(visitor.waits().page.locator(".asked")).to_be_in_viewport(ratio=0.99)
        if controls := visitor.page.evaluate(COVERED):
            found[width, height] = controls
    return found


def test_with_twenty_two_cards(pair):
    mover, other = pair("laps off")
    for _ in range(17):
        mover.types("pass")
        other.types("pass")
    expect(mover.cards).to_have_count(22)
    assert covered(mover) == covered(other) == {}
    assert covered(mover.taps("Guess")) == covered(mover.taps("Back", "Change rule")) == {}


@pytest.mark.parametrize(
    ("game", "others"), [("abide", 3), ("shoes", 3), ("eights", 9), ("gofish", 5), ("hearts", 3)]
)
def test_at_the_first_questions_of_a_game(visit, game, others):
    deal = "deal ann" if game == "shoes" else "deal"
    ann = visit().types(f"new {game} Ann; bot {others}; {deal}")
    for _ in range(3 if others > 3 else 5):
        assert covered(ann) == {}
        ann.moves()


def test_an_invitation_held_sideways_shows_the_name_field_and_join(visit):
    bob = visit(visit().opens("Abide by the Rules").link, size=(667, 331)).waits()
    for control in (bob.page.get_by_label("Your name"), bob.button("Join")):
        expect(control).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("others", [5, 38])
def test_in_a_village(visit, others):
    ann = visit().types("new werewolf Ann; set timer 5s")
    bob = visit(ann.link).joins()
    ann.types(f"bot {others}; deal; set timer 10m")
    expect(bob.page.locator(".village.night count-down")).to_be_visible()
    expect(bob.page.locator(".village.day")).to_be_visible(timeout=15_000)
    assert covered(ann) == {}
    ann.moves()
    expect(bob.page.locator(".facts")).to_contain_text("(1 vote): Ann")
