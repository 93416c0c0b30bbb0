"""The page's table agrees with its news, and keeps what matters in sight."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.visitor import MOVES

ABIDE, SHOES = "Abide by the Rules", "Your Shoes Are Stupid"
# After every change to the page: the last card that the log says was played, and the top card.
TOP_CARDS = """
window.pairs = [];
new MutationObserver(() => {
  const lines = [...document.querySelectorAll("#log p")];
  const played = lines.findLast((line) => / played /.test(line.textContent));
  const top = document.querySelector("[data-pile] [role=img]");
  if (played && top) pairs.push([played.querySelector(".card").ariaLabel, top.ariaLabel]);
}).observe(document, { childList: true, subtree: true, attributes: true });
"""
TYPING_ADVICE = re.compile(r"\b(?!ABIDE|BY|THE|RULES|VIP|OK)[A-Z]{3,}\b(?![ A-Z,-]*!)|Reply|e\.g\.")


def first_move(visitor):
    return visitor.page.locator(MOVES).first


def test_the_top_card_is_always_the_last_one_that_the_news_has_played(visit):
    ann = visit(pace=0.2, before=lambda page: page.add_init_script(TOP_CARDS)).opens(ABIDE)
    ann.types("set laps 3; bot 4; deal").plays_to_the_end()
    pairs = ann.page.evaluate("pairs")
    assert len({top for _, top in pairs}) > 5 and all(told == top for told, top in pairs)


def test_a_scored_match_stays_until_it_is_dismissed_even_over_a_reload(visit):
    ann = visit().opens(SHOES).types("bot 3; deal")
    while not ann.sheet.count():
        ann.taps(first_move(ann))
    for _ in ("at once", "after a reload"):
        expect(ann.sheet).to_contain_text("Match 1 ends")
        expect(ann.sheet.get_by_role("row")).to_have_count(5)
        ann.page.reload()
    ann.taps("Continue").page.reload()
    expect(ann.waits().stage).to_contain_text(re.compile("Match 2.*Best run: [1-5] of 5"))
    expect(ann.sheet).to_have_count(0)


def test_your_last_moves_result_is_in_sight_at_your_next_turn_with_its_cards_marked(visit):
    ann = visit(size=(320, 454)).opens(ABIDE).types("bot 3; deal; rule banned 2c")
    for _ in range(3):
        while not ann.cards.count():
            ann.taps("Surprise me")
        ann.taps("Pass")
        line = ann.page.get_by_role("group", name="Your last move").get_by_text("You drew")
        if line.count():
            expect(line).to_be_in_viewport()
            card = line.get_by_role("img").get_attribute("aria-label")
            expect(ann.page.locator("#hand .drawn").get_by_label(card)).to_have_count(1)
            return
    pytest.fail("no pass drew a card")


def test_a_banner_names_every_caller_and_the_total(visit):
    ann = visit(pace=1).opens(ABIDE)
    bob, cat = visit(ann.link).joins("Bob"), visit(ann.link).joins("Cat")
    ann.types("deal").types("rule skip 2")
    bob.types("rule escalation")
    cat.types("rule mono")
    for _ in range(60):
        mover = next(each for each in (ann, bob, cat) if each.waits().cards.count())
        if mover is not ann:
            mover.taps(mover.cards.last)
            continue
        ann.cards.first.click()
        expect(bob.log.locator("> div").last).to_contain_text("Ann played")
        if "rules, drew" in bob.log.locator("> div").last.inner_text():
            break
    expect(ann.page.locator(".shout")).to_contain_text("Ann broke Bob's and Cat's rules, drew 4")


def test_the_end_says_who_won_and_why_even_if_someone_is_waiting(pair, visit, host):
    mover, other = pair("laps 1")
    visit(f"{host.url}/?join={mover.code}").joins("Eve")
    mover.taps(mover.cards.last)
    other.taps("Pass")
    for each in (mover, other):
        expect(each.sheet).to_contain_text(re.compile("Game over.*wins!.*Out of turns!", re.DOTALL))
    expect(mover.sheet).to_contain_text("You win!")
    expect(mover.taps("Continue").page.locator(".people")).to_contain_text("Eve")


def test_a_closed_table_says_why(visit):
    ann = visit().opens(ABIDE)
    bob = visit(ann.link).joins()
    ann.types("deal").taps("Menu", "Close the table", "Close the table")
    expect(bob.sheet).to_contain_text("Ann closed the table.")


def test_each_tab_keeps_its_own_table_and_log_and_names_one_that_needs_you(pair, host):
    mover, other = pair()
    first = other.code
    tab = other.new_tab().taps("Menu", "New table", f"Play {SHOES}").types("say in shoes")
    other.types("say in abide")
    mover.taps("Pass")
    for _ in ("at once", "after a reload"):
        expect(other.page.locator("header")).to_contain_text(first)
        expect(tab.page.locator("header")).to_contain_text(SHOES)
        assert "in shoes" not in other.log.text_content() and "abide" not in tab.log.text_content()
        expect(tab.button("Your turn at Abide with")).to_be_visible()
        expect(other.button("Your turn at")).to_have_count(0)
        for each in (other, tab):
            each.page.reload()
    other.taps("Menu", "Leave the table", "Leave the table")
    expect(other.page.locator("main.home")).to_be_visible()
    expect(other.taps("Go back to Abide").page.locator("#hand")).to_be_visible()
    expect(tab.page.locator("header")).to_contain_text(SHOES)


@pytest.mark.parametrize("size", [(360, 640), (320, 454)])
def test_the_bar_for_another_table_takes_a_tap_while_this_one_is_changing(visit, size):
    ann = visit(size=size).types("new shoes Ann; bot 3; deal ann").types("new abide; bot; deal")
    ann.page.wait_for_timeout(500)
    ann.page.evaluate("document.body.classList.add('settling')")
    ann.button("Your turn at Shoes").click()
    expect(ann.page.locator("header")).to_contain_text(SHOES)


def test_the_bar_for_another_table_takes_a_tap_while_results_are_shown(visit):
    ann = visit().types("new abide Ann; bot; deal").types("new shoes; bot 3; deal ann")
    while not ann.sheet.count():
        ann.taps(first_move(ann))
    ann.taps(ann.page.locator("#elsewhere button"))
    expect(ann.page.locator("header")).to_contain_text(ABIDE)
    expect(ann.sheet).to_have_count(0)


def test_at_another_table_your_clock_and_your_cover_stay_in_sight(visit):
    ann = visit().types("new abide Ann; bot; deal; rule evens").taps("Cover")
    ann.types("new shoes; bot 3; deal ann")
    expect(ann.page.locator("#elsewhere")).to_contain_text(re.compile(r"[23]:\d\d"))
    expect(ann.button("Show")).to_be_visible()


def test_words_outlast_the_closing_of_their_sheet_but_not_their_sending(visit):
    ann = visit().opens(ABIDE).taps("Talk")
    ann.sheet.get_by_role("textbox").fill("good luck")
    ann.taps("Close", "Talk")
    expect(ann.sheet.get_by_role("textbox")).to_have_value("good luck")
    ann.taps(ann.sheet.get_by_role("button", name="Send")).taps("Talk")
    expect(ann.sheet.get_by_role("textbox")).to_have_value("")


def test_with_no_room_for_the_log_a_move_against_you_is_still_in_sight(visit):
    ann = visit(size=(320, 454)).opens(ABIDE)
    bob = visit(ann.link).joins()
    ann.types("deal; rule evens")
    bob.types("rule black")
    guesser, victim = (ann, bob) if ann.waits().button("Pass").count() else (bob, ann)
    guesser.types("guess ann evens" if guesser is bob else "guess bob black")
    victim.page.set_viewport_size({"width": 320, "height": 454})
    expect(victim.dock).to_contain_text("Pick a new")
    expect(victim.page.locator("#log").get_by_text("Right!")).to_be_in_viewport()


def test_the_owner_calls_a_stand_in_for_a_player_by_taps(visit):
    ann = visit().opens(ABIDE)
    bob = visit(ann.link).joins()
    ann.types("deal").taps("Menu", "Players", "Stand-in for Bob")
    expect(bob.button("I'm back")).to_be_visible()


def test_the_frenemys_last_card_takes_own_words_and_a_refusal_keeps_them(visit):
    ann = visit().opens(SHOES).types("bot 3; deal ann")
    while "your last extra card" not in ann.dock.inner_text():
        ann.taps(first_move(ann))
    ann.taps("Your own words")
    expect(ann.sheet).to_contain_text("Up to 120 characters")
    ann.sheet.get_by_role("textbox").fill("ﷺ" * 20)
    ann.taps("Send")
    expect(ann.sheet).to_contain_text("the limit is 120")
    expect(ann.sheet.get_by_role("textbox")).to_have_value("ﷺ" * 20)
    ann.sheet.get_by_role("textbox").fill("hand; leave")
    expect(ann.taps("Send").log).to_contain_text('"hand; leave"')
    expect(ann.types("say " + "x" * 130).page.get_by_label("Message")).to_have_value(
        "say " + "x" * 130
    )


@pytest.mark.parametrize("title", [ABIDE, SHOES])
def test_it_speaks_of_taps(visit, title):
    ann = visit().opens(title)
    bob = visit(ann.link).joins()
    ann.taps("Settings", "10 minutes", *["10"] * (title == ABIDE), "Close", "Remove Bob")
    ann.taps("Remove Bob", "Add computer player", "Add computer player", "Add computer player")
    seen = [ann.taps("Rules").sheet.inner_text()]
    ann.taps("Close", "Deal").types("i want to leave").taps("No")
    ann.plays_to_the_end(lambda _: seen.append(ann.dock.inner_text()))
    seen += [ann.page.locator("main").inner_text(), bob.page.locator("main").inner_text()]
    assert "Ann changed a setting. Time for each move: 10 minutes." in ann.log.inner_text()
    assert set(TYPING_ADVICE.findall("\n".join(seen).replace(ann.code, ""))) <= {"BKTRW"}


def test_a_hint_lights_its_choice_and_the_rules_have_each_rules_whole_text(pair):
    mover, _ = pair()
    mover.taps("Hint")
    card = mover.log.get_by_text("I'd go for").get_by_role("img").first.get_attribute("aria-label")
    expect(mover.page.locator(".hinted")).to_have_accessible_name(card)
    expect(mover.taps("Rules").sheet).to_contain_text("until the value you pick closes it")


def test_back_closes_a_sheet_and_then_leaves(visit):
    ann = visit().opens(ABIDE).taps("Menu", "Close", "Menu", "Players")
    ann.page.go_back()
    expect(ann.sheet).to_have_count(0)
    expect(ann.stage).to_contain_text("Players")
    assert ann.page.url.endswith(f"?table={ann.code}")
    ann.taps("Menu", "Close").page.evaluate("history.back()")
    expect(ann.page).to_have_url("about:blank")


def test_a_countdown_never_rounds_up(pair):
    mover, _ = pair("timer 95m")
    expect(mover.page.locator("count-down")).to_have_text("1h 34m")


def test_so_does_the_text_box_and_words_that_may_name_a_card_wait_for_an_ok(visit):
    ann = visit().opens(SHOES).types("bot 3; deal ann")
    while "your last extra card" not in ann.dock.inner_text():
        ann.taps(first_move(ann))
    expect(ann.types("10 out of 10").dock).to_contain_text("Those words may give a card away.")
    expect(ann.taps("OK").log).to_contain_text('"10 out of 10"')


def test_cover_holds_in_every_tab(pair):
    mover, _ = pair()
    tab = mover.new_tab().waits()
    mover.taps("Cover")
    expect(tab.page.locator("main")).not_to_contain_text("Banned From", use_inner_text=True)
