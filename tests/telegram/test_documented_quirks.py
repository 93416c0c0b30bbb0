"""What Telegram does besides the usual."""

from tests.standins.telegram import error


def test_a_panel_that_is_refused_comes_in_private_and_is_logged(party, caplog):
    party = party(3)
    ann, *_ = party.deal()
    party.telegram.panel_patience = 0
    for _ in range(5):
        party.says(ann, "/hint")
    assert "I'd go for" in ann.texts[-1] and "a panel failed" in caplog.text
    assert "7♥" in party.taps(ann, "My hand", party.boards[0])
    assert "refusing panels" in str(party.room.run(party.room.runtime.problems()))


def test_a_panel_whose_edit_must_wait_is_brought_up_to_date(party):
    party = party(3)
    ann, *_ = party.deal()
    party.opens_panel(ann)
    party.telegram.fail(error(429, "Too Many Requests", retry_after=20), to=ann)
    party.taps(ann, "7♥", ann.panel)
    assert "played 7♥" not in ann.panel.text
    party.room.wait(20)
    assert "played 7♥" in ann.panel.text


def test_the_hand_is_shown_even_if_an_accepted_panel_never_arrives(party):
    party = party(3)
    ann, *_ = party.deal()
    assert "7♥" in party.taps(ann, "My hand", party.boards[0]) and ann.panel


def test_a_reply_to_a_panel_is_heard_though_it_quotes_nothing(party):
    party = party(3)
    ann, *_ = party.deal()
    party.opens_panel(ann)
    party.does(ann.answer_panel("7h"))
    assert "Ann played 7H" in party.news


def test_a_private_chats_topic_gets_its_own_answers(party):
    party = party(1, opens=False)
    [ann] = party.users
    party.does(ann.say("/new abide", topic=5))
    party.room.restart()
    party.does(ann.say("/bot", topic=5))
    assert {post.topic for post in ann.posts} == {5}
    party.does(ann.say("/table"))
    assert ann.posts[-1].topic is None


def test_an_album_gets_one_answer(party):
    party = party(1, opens=False)
    photo = [{"file_id": "a", "file_unique_id": "a", "width": 1, "height": 1}]
    for _ in range(5):
        party.does((ann := party.users[0]).say(None, photo=photo, media_group_id="9"))
    assert "".join(ann.texts).count("only read text") == 1


def test_an_edit_counts_only_if_it_corrects_what_was_not_understood(party):
    party = party(1)
    [ann] = party.users
    party.says(ann, "/bto")
    for text in ("/bot@facedown_bot", "/bot@facedown_bot 2"):
        party.does(ann.edit(text))
    assert len(party.table.seats) == 2


def test_the_same_request_that_was_sent_again_and_again_a_day_ago_is_answered_once(party):
    party = party(6, opens=False)
    party.room.stop()
    for user in party.users:
        party.room.run(user.say("/new@facedown_bot", party.group, age=24 * 3600))
    party.room.start()
    party.room.wait(30)
    assert party.group.posts == [party.lobby]
