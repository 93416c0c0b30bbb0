"""The moves that a sentence most likely means, from all that its sender could mean just now."""

from contextlib import suppress

from facedown.core.language.lexicon import Cue, Role
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences import matching, several
from facedown.core.language.sentences.matching import Offer, Reading
from facedown.core.language.sentences.sentence import Mark, Sentence, words_in
from facedown.core.language.sentences.terms import Named, Player
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import (
    menu,
)
from facedown.core.session.commands.adjusting import SET
from facedown.core.session.commands.command import Effect
from facedown.core.session.commands.locale import SLEEP
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.settings import presets_of
from facedown.core.session.input import intents, requests, stopping
from facedown.core.session.input.intents import NO, YES

SHORT_MOVE = 4
"""The words in a move like "Bob, you're my vote"."""


def likeliest(actor: Actor, sentence: Sentence) -> list[Reading]:
    """Returns no reading, one, or several that share a turn."""
    found = _likeliest(actor, sentence)
    if found and actor.is_watched and found[0].move.verb in actor.at_table().game.verbs:
        return []  # The answer would show whether they may make that move.
    return [] if found and _is_only_a_remark(actor, sentence, found[0]) else found


def _likeliest(actor: Actor, sentence: Sentence) -> list[Reading]:
    if stopping.is_about_nights(sentence) and not actor.group:
        return [Reading(SLEEP(), matching.STRONG, sure=True)]
    for kind in (requests.giving_a_zone, requests.joining_by_code, requests.choosing_a_language):
        if request := kind(actor, sentence):
            return [request]
    in_game = game_offers(actor)
    if moves := several.in_a_row(sentence, in_game):
        return moves
    if (remark := several.with_words(sentence, in_game)) and len(remark.values) > 1:
        return [remark]
    found = [
        remark,
        _unless_idle(actor, matching.best(sentence, [*in_game, *_host_offers(actor, sentence)])),
        requests.naming(actor, sentence),
        requests.passing_on(actor, sentence),
    ]
    best = max(filter(None, found), key=lambda reading: reading.score, default=None)
    exact = requests.after_courtesies(actor, sentence)
    if exact and (not best or _says_more(exact, best)):
        return [exact]
    if not best:
        return []
    return [requests.with_level(sentence, requests.with_details(actor, sentence, best))]


def _unless_idle(actor: Actor, reading: Reading | None) -> Reading | None:
    """`SET` is a whole command with no value, but nobody means that by "set"."""
    if not reading or reading.move.verb is not SET or len(reading.move.args) == 2:
        return reading
    is_preset = any(each in presets_of(actor.at_table().game) for each in reading.move.args)
    return reading if is_preset else None


def _says_more(one: Reading, other: Reading) -> bool:
    return (
        one.move.verb is other.move.verb and len(one.move.args) >= len(other.move.args) and one.sure
    )


def _is_only_a_remark(actor: Actor, sentence: Sentence, reading: Reading) -> bool:
    """A remark to a player is never a command, and "thanks Bob" is no start of a move."""
    names = [mark for mark in reading.values if mark.kind is Player]
    if _only_mentions_a_player(sentence, reading, names):
        return True
    if reading.move.verb is SAY or (names and reading.cues):
        return False  # The name is part of the move, as in "Bob, any fives?".
    if actor.calls_a_player(sentence) and not _is_a_move_said_aloud(actor, sentence, reading):
        return True
    pleasantries = sentence.find(Role.THANKS, Role.GREETING, Role.BREAK, Role.SAYING)
    return 0 < len(names) == len(reading.values) and bool(pleasantries or sentence.unknown)


def _only_mentions_a_player(sentence: Sentence, reading: Reading, names: list[Mark]) -> bool:
    """Where a name is a whole move, "I'm with Cat" and "Bob, why vote for me" are still talk."""
    move = reading.move
    if menu.for_verb(move.verb) or not (move.complete and len(names) == len(move.args) == 1):
        return False
    if reading.cues:
        return names[0].meaning.seat in sentence.called and len(sentence.words) > SHORT_MOVE
    return len(sentence.words) > len(words_in(names)) + 1


def _is_a_move_said_aloud(actor: Actor, sentence: Sentence, reading: Reading) -> bool:
    """A text to a player may answer the prompt. It is another move only if it says nothing else."""
    verb, marks = reading.move.verb, [*reading.cues, *reading.values, *sentence.find(Player)]
    says_more = bool(sentence.unexplained(marks))
    answers = list(actor.prompt.moves)[:1] if actor.prompt else []
    if verb in answers or (verb in (YES, NO) and actor.has_yes_or_no):
        return not says_more or (reading.move.complete and not sentence.asks)
    # With no cue, even small words make "Bob, my rule is Skip" something other than a guess.
    is_bare = not says_more if reading.cues else len(words_in(marks)) == len(sentence.words)
    return is_bare and verb in actor.at_table().game.verbs


def game_offers(actor: Actor) -> list[Offer]:
    sitting, seat = actor.sitting, actor.seat
    if not sitting or seat is None or not sitting.table.running or actor.is_watched:
        return []
    offered, prompt, draft = sitting.match.offered(seat), actor.prompt, questions.draft(actor)
    usual = next(iter(prompt.moves)) if prompt else None
    view, names = sitting.match.view(seat), sitting.match.names
    offers = [
        Offer(verb(), offered.get(verb), expected=verb is usual or (verb.bare and not prompt))
        for verb in sitting.game.verbs
        if not verb.preference
        if verb in offered or verb.slots or not prompt or sitting.game.explain(view, verb(), names)
    ]
    if draft and draft.verb in offered:
        with suppress(Refusal):
            # Bare values are an answer to the question that is open, or start that move afresh.
            answer = Offer(draft, sitting.match.check(seat, draft), expected=True)
            return [
                answer,
                *(each._replace(expected=each.start.verb is draft.verb) for each in offers),
            ]
    return offers


def _host_offers(actor: Actor, sentence: Sentence) -> list[Offer]:
    draft, offers = questions.draft(actor), []
    cued = {mark.meaning.verb for mark in sentence.find(Cue)}
    if draft:
        cued.add(draft.verb.name)
    if sentence.find(Named):
        cued |= {verb.name for verb, each in menu.COMMANDS.items() if each.is_cued_by_values}
    for command in menu.usable(actor, cued):
        if command.effect is not Effect.LOOK:
            found = (
                command.offers(actor, sentence) if command.offers else _usual(actor, command.verb)
            )
            offers += [
                each._replace(expected=each.expected or each.start == draft) for each in found
            ]
    if is_suggested := bool(intents.suggested(actor)):
        offers.append(Offer(NO(), {}))
    if is_suggested or (YES.name in cued and intents.yes_means(actor)):
        offers.append(Offer(YES(), {}))
    return offers


def _usual(actor: Actor, verb: Verb) -> list[Offer]:
    """A command that needs any argument but a player is left to the exact reader."""
    if isinstance(slot := verb.slot_after(()), PlayerSlot):
        return [Offer(verb(), actor.other_players)]
    return [Offer(verb(), {})] if not slot or slot.optional else []
