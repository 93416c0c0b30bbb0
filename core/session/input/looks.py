"""Finding the command that answers a player's question. Such a command only shows something."""

from collections import defaultdict

from facedown.core.language.lexicon import Cue, Role, Topic
from facedown.core.language.sentences.cards import Cards
from facedown.core.language.sentences.matching import STRONG, Reading
from facedown.core.language.sentences.sentence import Sentence
from facedown.core.language.sentences.terms import Named
from facedown.core.language.verbs import Move, Verb
from facedown.core.session.commands import menu
from facedown.core.session.commands.joining import JOIN
from facedown.core.session.commands.menu import MENU, RULES, SHORT
from facedown.core.session.context.actor import Actor


def asked_for(actor: Actor, sentence: Sentence, move: Reading | None) -> Move | None:
    """Returns the command that answers a question, or None if the sentence asks nothing."""
    if not _is_a_question(sentence, move) or not (look := _look_for(actor, sentence)):
        return None
    return _shorter(actor).get(look, look) if actor.here.traits.metered else look


def _is_a_question(sentence: Sentence, move: Reading | None) -> bool:
    """A topic alone, like "my cards please", is a question. One that proposes a move is not."""
    if sentence.asks:
        return not (move and _proposes(sentence, move))
    return not (move or sentence.find(Cards) or sentence.unexplained(sentence.find(Topic, Named)))


def _shorter(actor: Actor) -> dict[Move, Move]:
    """Maps each look that shows a game's whole rules to one that fits in a single text."""
    in_general = RULES(SHORT if actor.sitting else "games")
    by_game = {RULES(name): RULES(f"{name} {SHORT}") for name in actor.context.setup.games}
    return {RULES(): in_general, RULES(""): in_general, **by_game}


def wonders(sentence: Sentence, reading: Reading) -> bool:
    """True for "shall I ask Bob for fives?", but not for "Bob, do you have any fives?"."""
    if not reading.move.verb.asks:
        return sentence.asks
    openers = sentence.find(Role.OPEN_QUESTION, Role.CLOSED_QUESTION)
    return not all(opener.overlaps(reading.cues) for opener in openers)


def _proposes(sentence: Sentence, reading: Reading) -> bool:
    """True for a question like "shall I play the queen?", but not "what does the queen do?"."""
    marks = [*reading.cues, *reading.values]
    is_a_join = reading.move.verb is JOIN and reading.move.args
    if is_a_join or (reading.move.complete and not wonders(sentence, reading)):
        return True
    clauses = {sentence.clauses[mark.start] for mark in marks}
    wondering = sentence.find(Role.OPEN_QUESTION, Role.DEFINITION)
    is_open = any(sentence.clauses[mark.start] in clauses for mark in wondering)
    is_a_move = reading.legal and (reading.move.complete or bool(reading.values))
    other_topics = [topic for topic in sentence.find(Topic) if not topic.overlaps(marks)]
    is_outweighed = any(topic.meaning.sure or reading.score < STRONG for topic in other_topics)
    return is_a_move and not is_open and not is_outweighed


def _look_for(actor: Actor, sentence: Sentence) -> Move | None:
    topic, weight = _topic(actor, sentence)
    defines = bool(sentence.find(Role.DEFINITION))
    if subject := _named(actor, sentence, topic_weight=weight):
        return RULES(subject)
    verb = _verb(actor, sentence)
    if verb and (topic in (None, RULES(), MENU()) or weight < 2 or defines):
        return RULES(verb.name)
    if topic and not (weight == 1 and defines):
        return topic
    word = _known_word(actor, sentence) if sentence.asks or defines else ""
    is_about_rules = defines or sentence.find(Cards) or (actor.seat is None and sentence.find(Cue))
    return RULES(word) if word or is_about_rules else None


def _topic(actor: Actor, sentence: Sentence) -> tuple[Move | None, int]:
    """Returns the look with the strongest cue, and its weight: 1, or more for a sure cue.

    A topic is a command that can be used now, or else something that `RULES` can answer.
    """
    wanted = dict.fromkeys(mark.meaning.command for mark in sentence.find(Topic))
    looks = {each.verb.name: each.verb() for each in menu.usable(actor, wanted)}
    looks = {n: RULES(n) for n in wanted if n not in looks and menu.is_a_topic(actor, n)} | looks
    weights = defaultdict(list)
    for mark in sentence.find(Topic):
        if look := looks.get(mark.meaning.command):
            weights[look].append(len(mark.words) + 1 if mark.meaning.sure else 1)
    best = max(weights, key=lambda look: (max(weights[look]), len(weights[look])), default=None)
    return best, max(weights[best]) if best else 0


def _named(actor: Actor, sentence: Sentence, topic_weight: int) -> str | None:
    """Returns the game, setting or term of this game (such as a rule) that the sentence names."""
    for mark in sentence.find(Named):
        named: Named = mark.meaning
        if any(mark.is_part_of(topic) for topic in sentence.find(Topic)):
            continue
        subject = named.slot.spell(named.value, actor.names) if named.slot else str(named.value)
        is_ambiguous = mark.overlaps(sentence.find(Cue, Cards))
        if named.value in actor.context.setup.games:
            # In mid-game, "hearts" is a suit and "go fish" an answer, and neither is another game.
            if actor.is_in_a_game and (is_ambiguous or not sentence.asks):
                continue
        elif not menu.is_a_topic(actor, subject):
            continue
        elif is_ambiguous or sentence.is_ordinary(mark) or sentence.words[mark.start].isdigit():
            is_meant = actor.prompt or sentence.find(Cue, Role.DEFINITION)
            if topic_weight > 1 or not is_meant:
                continue
        return subject
    return None


def _verb(actor: Actor, sentence: Sentence) -> Verb | None:
    """Returns a verb of the game that is named, unless it is only part of another question."""
    sitting, topics = actor.sitting, sentence.find(Topic)
    for verb in sitting.game.verbs if sitting and sitting.table.open else ():
        for cue in sentence.cues(verb.name):
            words = sentence.words[cue.start : cue.end]
            is_its_word = verb.name in map(sentence.lexicon.english, words)
            is_clear = is_its_word or (sentence.is_strong(cue) and not topics)
            if is_clear and not verb.bare and not cue.overlaps(topics):
                return verb
    return None


def _known_word(actor: Actor, sentence: Sentence) -> str:
    """Returns the first card code or unknown word in the sentence that `RULES` can explain."""
    codes = [mark.start for mark in sentence.find(Cards) if mark.meaning.card]
    words = [*codes[:1], *(sorted(sentence.unknown)[:4] if actor.sitting else ())]
    topics = (sentence.lexicon.english(sentence.words[word]) for word in words)
    return next((topic for topic in topics if menu.is_a_topic(actor, topic)), "")
