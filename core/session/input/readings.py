"""Finding the moves that a sentence most likely means, among all that its sender could mean."""

from contextlib import suppress

from facedown.core.language.lexicon import Cue, Role
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences import matching, several
from facedown.core.language.sentences.matching import Offer, Reading
from facedown.core.language.sentences.sentence import Mark, Sentence, words_in
from facedown.core.language.sentences.terms import Named, Player
from facedown.core.language.slots import PlayerSlot
from facedown.core.language.verbs import Verb
from facedown.core.session.commands import menu
from facedown.core.session.commands.adjusting import SET
from facedown.core.session.commands.command import Effect
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.context.settings import presets_of
from facedown.core.session.input import intents, requests
from facedown.core.session.input.intents import NO, YES

SHORT_MOVE = 4
"""The number of words in a move like "Bob, you're my vote"."""


def likeliest(actor: Actor, sentence: Sentence) -> list[Reading]:
    """Returns no reading, one, or several that share a turn."""
    found = _likeliest(actor, sentence)
    is_ruled_out = found and any(objects(actor, sentence, found[0]) for objects in _OBJECTIONS)
    return [] if is_ruled_out else found


def _likeliest(actor: Actor, sentence: Sentence) -> list[Reading]:
    if request := requests.on_its_own(actor, sentence):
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
    return [requests.with_details(actor, sentence, best)] if best else []


def _unless_idle(actor: Actor, reading: Reading | None) -> Reading | None:
    """Drops a reading of `SET` with no value or preset: nobody means that command by "set"."""
    if not reading or reading.move.verb is not SET or len(reading.move.args) == 2:
        return reading
    is_preset = any(each in presets_of(actor.at_table().game) for each in reading.move.args)
    return reading if is_preset else None


def _says_more(one: Reading, other: Reading) -> bool:
    return (
        one.move.verb is other.move.verb and len(one.move.args) >= len(other.move.args) and one.sure
    )


# Reasons to throw a reading away


def _would_show_a_role(actor: Actor, _: Sentence, reading: Reading) -> bool:
    """True if a group would see from the answer whether the sender may make that move."""
    return actor.is_watched and reading.move.verb in actor.at_table().game.verbs


def _names_in(reading: Reading) -> list[Mark]:
    return [mark for mark in reading.values if mark.kind is Player]


def _only_mentions_a_player(_: Actor, sentence: Sentence, reading: Reading) -> bool:
    """True for "I'm with Cat" and "Bob, why vote for me": talk, even where a name is a move."""
    move, names = reading.move, _names_in(reading)
    if menu.for_verb(move.verb) or not (move.complete and len(names) == len(move.args) == 1):
        return False
    if reading.cues:
        return names[0].meaning.seat in sentence.called and len(sentence.words) > SHORT_MOVE
    return len(sentence.words) > len(words_in(names)) + 1


def _is_a_remark_by_name(actor: Actor, sentence: Sentence, reading: Reading) -> bool:
    """True for "Call me Dana this thing is broken", but not for "Bob, any fives?"."""
    takes_the_name = reading.move.verb is SAY or (_names_in(reading) and reading.cues)
    is_to_a_player = not takes_the_name and actor.calls_a_player(sentence)
    return is_to_a_player and not _is_a_move_said_aloud(actor, sentence, reading)


def _is_a_pleasantry(_: Actor, sentence: Sentence, reading: Reading) -> bool:
    """True for "thanks Bob", where the name does not start a move."""
    has_only_names = not reading.cues and 0 < len(_names_in(reading)) == len(reading.values)
    pleasantries = sentence.find(Role.THANKS, Role.GREETING, Role.BREAK, Role.SAYING)
    return has_only_names and bool(pleasantries or sentence.unknown)


def _is_a_move_said_aloud(actor: Actor, sentence: Sentence, reading: Reading) -> bool:
    """True if a text to a player answers the prompt, or is another move and nothing else."""
    verb, marks = reading.move.verb, [*reading.cues, *reading.values, *sentence.find(Player)]
    says_more = bool(sentence.unexplained(marks))
    if verb in actor.answers[:1] or (verb in (YES, NO) and actor.has_yes_or_no):
        return not says_more or (reading.move.complete and not sentence.asks)
    # With no cue, even small words make "Bob, my rule is Skip" something other than a guess.
    is_bare = not says_more if reading.cues else len(words_in(marks)) == len(sentence.words)
    return is_bare and verb in actor.at_table().game.verbs


_OBJECTIONS = (_would_show_a_role, _only_mentions_a_player, _is_a_remark_by_name, _is_a_pleasantry)


# The moves and commands that a sentence is weighed against


def game_offers(actor: Actor) -> list[Offer]:
    sitting, seat = actor.sitting, actor.seat
    if not sitting or seat is None or not sitting.table.running or actor.is_watched:
        return []
    offered, prompt, draft = sitting.match.offered(seat), actor.prompt, questions.draft(actor)
    view, names, usual = sitting.match.view(seat), sitting.match.names, actor.answers[:1]
    offers = [
        Offer(verb(), offered.get(verb), expected=verb in usual or (verb.bare and not prompt))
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
    """Returns a command's default offers. Only a player is read from a sentence as an argument."""
    if isinstance(slot := verb.slot_after(()), PlayerSlot):
        return [Offer(verb(), actor.other_players)]
    return [Offer(verb(), {})] if not slot or slot.optional else []
