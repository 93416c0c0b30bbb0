"""The moves that a sentence most likely means, from all that its sender could mean."""

from facedown.core.language.lexicon import Role
from facedown.core.language.sentences import matching, several
from facedown.core.language.sentences.matching import Reading
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.sentences.terms import Player
from facedown.core.session.commands.adjusting import SET
from facedown.core.session.commands.leaving import LEAVE
from facedown.core.session.commands.locale import SLEEP
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import stopping
from facedown.core.session.input.sentences import offers, requests
from facedown.core.session.input.sentences.questions import is_to_a_player


def likeliest(actor: Actor, sentence: Sentence) -> list[Reading]:
    """None, one, or several that share a turn."""
    stop = stopping.request_in(actor, sentence.text) if actor.seat is not None else None
    if stop and stop.is_clear:
        return [Reading(LEAVE())]
    if stopping.is_about_nights(sentence) and not actor.group:
        return [Reading(SLEEP(), matching.STRONG, sure=True)]
    for kind in (requests.giving_a_zone, requests.joining_by_code, requests.choosing_a_language):
        if request := kind(actor, sentence):
            return [request]
    in_game = offers.of_the_game(actor)
    if moves := several.in_a_row(sentence, in_game):
        return moves
    if (remark := several.with_words(sentence, in_game)) and len(remark.values) > 1:
        return [remark]
    found = [
        remark,
        _unless_idle(
            actor, matching.best(sentence, [*in_game, *offers.of_the_host(actor, sentence)])
        ),
        requests.naming(actor, sentence),
        requests.passing_on(actor, sentence),
    ]
    best = max(filter(None, found), key=lambda reading: reading.score, default=None)
    exact = requests.after_courtesies(actor, sentence)
    if exact and (not best or _says_more(exact, best)):
        return [exact]
    if not best or _only_addresses_someone(sentence, best):
        return []
    return [requests.with_level(sentence, requests.with_name(actor, sentence, best))]


def _unless_idle(actor: Actor, reading: Reading | None) -> Reading | None:
    """`SET` is a whole command with no value, but nobody means that by "set"."""
    if not reading or reading.move.verb is not SET or len(reading.move.args) == 2:
        return reading
    is_preset = any(each in actor.at_table().game.presets for each in reading.move.args)
    return reading if is_preset else None


def _says_more(one: Reading, other: Reading) -> bool:
    return (
        one.move.verb is other.move.verb and len(one.move.args) >= len(other.move.args) and one.sure
    )


def _only_addresses_someone(sentence: Sentence, reading: Reading) -> bool:
    """The name in "thanks Bob", or in "Bob, are you free at 7?", is no part of a move."""
    if not reading.cues and sentence.asks and is_to_a_player(sentence) and sentence.unknown:
        return True
    only_names = bool(reading.values) and all(mark.kind is Player for mark in reading.values)
    pleasantries = sentence.find(Role.THANKS, Role.GREETING, Role.BREAK, Role.SAYING)
    return only_names and not reading.cues and bool(pleasantries or sentence.unknown)
