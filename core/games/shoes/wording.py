"""What Shoes says as it is played."""

from collections.abc import Sequence

from facedown import Text, briefly, joined, phrase, plural
from facedown.core.games.shoes.runs import STRAIGHT, longest_run, span
from facedown.core.games.shoes.state import ROUNDS, SEATS, Attempt, View

ANY_CARD = phrase("any card")
ONE_MATCH = phrase("This game is one match, and the longest run wins.")


def payment(frenemy: str, receiver: str, complimented: bool, words: Text) -> Text:
    if complimented:
        return phrase(
            '{frenemy} compliments {player}: "{words}"',
            frenemy=frenemy,
            player=receiver,
            words=words,
        )
    return phrase(
        '{frenemy} insults {player}: "{words}"', frenemy=frenemy, player=receiver, words=words
    )


def bare_payment(frenemy: str, receiver: str, complimented: bool) -> Text:
    if complimented:
        return phrase("{frenemy} compliments {player}.", frenemy=frenemy, player=receiver)
    return phrase("{frenemy} insults {player}.", frenemy=frenemy, player=receiver)


def progress(view: View) -> Text:
    if view.is_one_match:
        return phrase("Round {round} of {rounds}", round=view.round, rounds=ROUNDS)
    return phrase(
        "Match {match}, round {round} of {rounds}",
        match=view.match,
        round=view.round,
        rounds=ROUNDS,
    )


def best_run(view: View) -> Text:
    run = longest_run(card.rank for card in view.hand)
    return phrase("Best run: {length} of 5 ({run}).", length=min(len(run), STRAIGHT), run=span(run))


def standing(view: View, points: int) -> Text:
    """Returns the line above each prompt: the round, and the player's points and best run."""
    cool = plural("{count} Cool Point", "{count} Cool Points", count=points)
    cool = cool if points else phrase("Ghost")
    parts = {"round": view.round, "rounds": ROUNDS, "points": cool}
    run = longest_run(card.rank for card in view.hand)
    if view.is_one_match:
        return joined(". ", [progress(view), best_run(view)])
    return briefly(
        phrase("Round {round} of {rounds}. {points}. {run}", **parts, run=best_run(view)),
        phrase(
            "Round {round}/{rounds}, {points}, run {length} ({run})",
            **parts,
            length=len(run),
            run=span(run),
        ),
        phrase("Run {length} ({run})", length=len(run), run=span(run)),
    )


def role(view: View, seat: int) -> list[Text]:
    if seat == view.frenemy:
        return [phrase("Frenemy")]
    if seat not in view.complimented:
        return []
    return [phrase("complimented") if view.complimented[seat] else phrase("insulted")]


def board(view: View, names: Sequence[str]) -> Text:
    lines = [progress(view)]
    for seat in SEATS:
        points = view.points[seat]
        cool = phrase("{count} Cool", count=points) if points else phrase("ghost")
        facts = [
            "" if view.is_one_match else cool,
            plural("{count} card", "{count} cards", count=view.counts[seat]),
            *role(view, seat),
        ]
        lines.append(joined(": ", [names[seat], joined(", ", facts)]))
    return joined("\n", lines)


def _part_in(attempt: Attempt, seat: int, names: Sequence[str]) -> Text:
    trade, result = attempt
    starts = seat == trade.starter
    other = names[trade.target if starts else trade.starter]
    if not trade.asked:
        return phrase("swapped blind with {other}", other=other)
    parts = {"want": trade.asked.text, "other": other}
    if result == "traded":
        got, gave = (
            phrase("got {want} from {other}", **parts),
            phrase("gave {other} {want}", **parts),
        )
        did = got if starts else gave
    elif starts:
        did = phrase("wanted {want} from {other}, but got none", **parts)
    elif result == "missed":
        did = phrase("had no {want} for {other}", **parts)
    elif trade.answered:
        did = phrase("offered {other} {want}", **parts)
    else:
        did = phrase("refused {other} {want}", **parts)
    if not trade.price or (starts and result != "traded"):
        return did
    return phrase("{deed} (price: {price})", deed=did, price=trade.price.text)


def clues(view: View, seat: int, names: Sequence[str]) -> Text:
    own = [each for each in view.attempts if seat in (each.trade.starter, each.trade.target)]
    deeds = [_part_in(each, seat, names) for each in own]
    if (trade := view.trade) and trade.starter == seat and trade.asked:
        parts = {"want": trade.asked.text, "other": names[trade.target]}
        deeds.append(phrase("wants {want} from {other}", **parts))
    if not deeds:
        return phrase("{player}: no trades yet this match.", player=names[seat])
    return phrase("{player}: {deeds}.", player=names[seat], deeds=joined("; ", deeds))
