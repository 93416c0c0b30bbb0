"""Reading sentences whose value no prompt offers: a code, a name, a place, a language or talk."""

from contextlib import suppress

from facedown.core.games.match import LEVELS
from facedown.core.language.catalogue import name_of
from facedown.core.language.lexicon import Role, lower_ascii, name_key
from facedown.core.language.reader import Reader
from facedown.core.language.refusals import Refusal
from facedown.core.language.sentences.matching import STRONG, Reading
from facedown.core.language.sentences.sentence import Sentence, words_in
from facedown.core.language.sentences.terms import Player
from facedown.core.language.zones import zones_of
from facedown.core.session.commands import joining, locale, personal
from facedown.core.session.commands.adjusting import BOT
from facedown.core.session.commands.joining import JOIN, WATCH, NameSlot
from facedown.core.session.commands.leaving import LEAVE
from facedown.core.session.commands.locale import LANG, SLEEP, ZONE
from facedown.core.session.commands.menu import NEVERMIND
from facedown.core.session.commands.opening import ANY_PRESET, NEW
from facedown.core.session.commands.talking import SAY
from facedown.core.session.context import questions
from facedown.core.session.context.actor import Actor
from facedown.core.session.input import stopping
from facedown.core.session.records.names import CODE, codes_in, first_name, is_reserved

LONGEST_REQUEST = 12
"""A text with more words than this is not taken for a request for another language."""


def _introduced(sentence: Sentence, *, capitalised: bool) -> tuple[str, int] | None:
    """Returns a name that follows "I'm" or the like, and the index of its first word."""
    introductions = sentence.find(Role.INTRODUCTION)
    openings = {mark.start for mark in introductions}
    for mark in introductions:
        start, clause = mark.end, sentence.clauses[mark.start]
        is_followed = sentence.clauses[start : start + 1] == [clause] and start not in openings
        # Without a cue, only a capital tells a name from "I'm hungry".
        if not is_followed or (capitalised and not sentence.typed(start).istitle()):
            continue
        titled = any(title.start == start for title in sentence.find(Role.TITLE))
        has_surname = titled and clause in sentence.clauses[start + 1 :]
        for end in (start + 1, start) if has_surname else (start,):
            with suppress(Refusal):
                name = joining.OWN_NAME.read(sentence.part(start, end + 1).reader(), ())
                if not CODE.fullmatch(name):
                    return name, start
    return None


def _signed(sentence: Sentence) -> str | None:
    """Returns a name that has a clause to itself, as in "Regards, Sue" or "Sue here"."""
    around = words_in(sentence.find(Role.SIGN_OFF, Role.THANKS))
    for word in sorted(sentence.unknown, reverse=True):
        clause = sentence.clause_of(word)
        is_alone = clause - around == {word} and (word > 0 or len(clause) > 1)
        if is_alone and sentence.typed(word).istitle():
            return first_name(sentence.typed(word), sentence.lexicon)
    return None


def _with_own_name(actor: Actor, sentence: Sentence, reading: Reading) -> Reading:
    """Adds the sender's name to the move. A new name in a signature may be another's, so ask."""
    introduced = _introduced(sentence, capitalised=True)
    name = introduced[0] if introduced else _signed(sentence)
    if not name or name.endswith("'s") or is_reserved(name, actor.context.setup.reserved):
        return reading
    is_news = name_key(name) != name_key(joining.wanted_name(actor, otherwise=""))
    sure = reading.sure and bool(introduced or not is_news)
    return reading._replace(move=reading.move.then(name), sure=sure)


def _joining_by_code(actor: Actor, sentence: Sentence) -> Reading | None:
    """Reads a text with a code in it, such as a forwarded invitation or any part of one."""
    words = codes_in(sentence.text)
    if actor.sitting and actor.sitting.table.open:
        # At a table, a word with no vowel is more likely to be talk.
        others = (word for word in words if word.upper() not in actor.person.at)
        words = [word for word in others if word.isupper() and not sentence.cues(SAY.name)]
    # An abbreviation like "thnks" is not a code.
    codes = [word.upper() for word in words if word.lower() not in sentence.lexicon.phrases]
    if not codes:
        return None
    if sentence.typed(0).upper() == codes[0]:
        with suppress(Refusal):
            # The text may be an exact JOIN with the verb left out, like "BKTRW Sue".
            if len((move := JOIN().read_on(sentence.reader(), ())).args) > 1:
                return Reading(move, STRONG, sure=True)
    if sentence.affirmed(sentence.cues(WATCH.name)):
        return Reading(WATCH(codes[0]), STRONG)
    # "Not tonight, BKTRW" and "cancel BKTRW" may turn the invitation down.
    doubts = [*sentence.negations, *sentence.cues(LEAVE.name), *sentence.cues(NEVERMIND.name)]
    sure = len(set(codes)) == 1 and not doubts
    return _with_own_name(actor, sentence, Reading(JOIN(codes[0]), STRONG, sure))


def _giving_a_zone(actor: Actor, sentence: Sentence) -> Reading | None:
    """Reads a sentence like "my time zone is Pacific"."""
    for cue in sentence.cues(ZONE.name):
        for start in range(cue.end, min(cue.end + 3, len(sentence.words))):
            if zones_of(place := " ".join(sentence.words[start:]), actor.language):
                return Reading(ZONE(place), STRONG, sure=cue.meaning.sure and not sentence.denied)
    return None


def _choosing_a_language(actor: Actor, sentence: Sentence) -> Reading | None:
    """Reads "can you speak Spanish", or "español, por favor" whatever their language is now."""
    if len(sentence.words) > LONGEST_REQUEST or sentence.find(Player):
        return None
    words = sentence.as_typed
    wanted = map(sentence.typed, sentence.affirmed_words)
    named = {
        code: word for word in wanted if (code := locale.language_named(word, sentence.lexicon))
    }
    if len(named) > 1:
        named.pop(actor.language.code, None)
    if len(named) != 1:
        return None
    [(code, name)] = named.items()
    # Whoever asks in the language itself may not be able to read a question about it.
    theirs = actor.context.setup.languages[code].lexicon
    is_in_it = all(theirs.knows(theirs.word(w)) or locale.language_named(w, theirs) for w in words)
    sure = is_in_it and lower_ascii(name) == lower_ascii(name_of(code))
    is_asked = sure or sentence.cues(LANG.name) or len(sentence.unexplained()) == 1
    is_news = sure or code != actor.language.code
    return Reading(LANG(name_of(code)), STRONG, sure) if is_asked and is_news else None


def _asking_for_quiet(_: Actor, sentence: Sentence) -> Reading | None:
    return Reading(SLEEP(), STRONG, sure=True) if stopping.is_about_nights(sentence) else None


def on_its_own(actor: Actor, sentence: Sentence) -> Reading | None:
    """Returns a request that is so distinctive that no move need be weighed against it."""
    in_private = _asking_for_quiet, _giving_a_zone, _joining_by_code, _choosing_a_language
    kinds = (_giving_a_zone,) if actor.group else in_private
    return next(filter(None, (kind(actor, sentence) for kind in kinds)), None)


def with_details(actor: Actor, sentence: Sentence, reading: Reading) -> Reading:
    """Adds what else "a quick game of shoes, I'm Sue" or "two easy computers" asks for."""
    wanted = (sentence.words[n] for n in sentence.affirmed_words)
    words, move = set(map(sentence.lexicon.english, wanted)), reading.move
    if move.verb is NEW and len(move.args) == 1:
        move = NEW(" ".join([*move.args, *sorted(words & ANY_PRESET)]))
        return _with_own_name(actor, sentence, reading._replace(move=move))
    if move.verb is BOT and len(levels := words.intersection(LEVELS)) == 1:
        return reading._replace(move=BOT(*move.args[:1] or [1], *levels))
    return reading


def naming(actor: Actor, sentence: Sentence) -> Reading | None:
    draft, cues = questions.draft(actor), sentence.cues(personal.NAME.name)
    is_asked = isinstance(questions.awaited_slot(actor), NameSlot)
    is_invited = (cues or is_asked) and not sentence.find(Role.AUTO_REPLY)
    if not is_invited or not (found := _introduced(sentence, capitalised=False)):
        return None
    name, start = found
    strays = sentence.unexplained([*cues, *sentence.find(Role.INTRODUCTION)])
    is_plain = not sentence.denied and len(strays) <= len(name.split()) + 1
    is_capitalised = sentence.typed(start).istitle()
    is_likely = is_plain or is_capitalised
    if draft and is_asked:
        return Reading(draft.then(name), 2 * STRONG, is_likely)
    if not is_likely or all(cue.start >= start for cue in cues):
        return None
    return Reading(personal.NAME(name), STRONG + 1, is_plain and is_capitalised)


def after_courtesies(actor: Actor, sentence: Sentence) -> Reading | None:
    """Reads an exact command, with its arguments, that follows "please" or the like."""
    polite = words_in(sentence.find(Role.COURTESY, Role.GREETING, Role.HESITATION, Role.INTENT))
    start = next((n for n in range(len(sentence.words)) if n not in polite), 0)
    if not start or "\n" in sentence.text or sentence.denied:
        return None
    reader = sentence.reader(after=start)
    with suppress(Refusal):
        move = actor.vocabulary_in(sentence.lexicon).parse(reader, actor.names)
        if move.args and not move.remark and not reader.next_command():
            # "I will say that it was fun" is no instruction.
            is_musing = move.verb is SAY and bool(sentence.find(Role.INTENT))
            return Reading(move, STRONG, sure=not is_musing)
    return None


def passing_on(actor: Actor, sentence: Sentence) -> Reading | None:
    """Reads a sentence like "tell Ann to hurry up"."""
    cue = next(iter(sentence.cues(SAY.name)), None)
    if not cue or actor.seat is None or min(sentence.unexplained([cue]), default=0) < cue.start:
        return None
    start = cue.end
    for kind in (Player, Role.ADDRESSEE):
        start = max(
            (mark.end for mark in sentence.find(kind) if mark.start == start), default=start
        )
    with suppress(Refusal):
        if (move := SAY().read_on(Reader(sentence.after(start)), ())).args:
            return Reading(move, STRONG, cues=[cue])
    return None
