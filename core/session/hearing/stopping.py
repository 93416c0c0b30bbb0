"""Plain requests to stop texting, beside the keywords that a carrier acts on itself."""

from collections.abc import Iterator
from contextlib import suppress

from facedown.core.language.lexicon import Role
from facedown.core.language.noise import lines_of
from facedown.core.language.phrases import phrase
from facedown.core.language.refusals import Unreadable
from facedown.core.language.sentences.sentence import Sentence, words_in
from facedown.core.session.commands.at_table import SAY
from facedown.core.session.commands.sleeping import SLEEP
from facedown.core.session.context.sender import Sender
from facedown.core.session.play import reach

SHORTEST_REQUEST = 4
"""Characters. Most texts are one card, and need not be read as a sentence."""


def is_about_nights(sentence: Sentence) -> bool:
    """As "don't text me after 8pm" is, and "don't text me after this game" is not."""
    has_time = any(word[0].isdigit() for word in sentence.words)
    cues = (cue for cue in sentence.cues(SLEEP.name) if len(cue.words) > 1)
    return any(cue.meaning.sure or has_time for cue in cues)


def is_request(sentence: Sentence) -> bool:
    is_talk = any(cue.start == 0 and cue.meaning.sure for cue in sentence.cues(SAY.name))
    if not sentence.words or is_talk or is_about_nights(sentence):
        return False
    denied = sentence.denied
    if any(mark.start not in denied for mark in sentence.find(Role.OPT_OUT)):
        return True
    polite = sentence.find(Role.STOP, Role.COURTESY, Role.THANKS, Role.GREETING)
    return bool(sentence.find(Role.STOP)) and len(words_in(polite)) == len(sentence.words)


def _to_the_host(sender: Sender, text: str) -> Iterator[str]:
    """Each line's commands, up to one that carries the player's own words to the table."""
    vocabulary = sender.vocabulary
    for line in lines_of(text):
        for command in line.split(";"):
            with suppress(Unreadable):
                if vocabulary.parse(vocabulary.reader(command), sender.names).own_words:
                    break
            yield command


def is_asked(sender: Sender, text: str) -> bool:
    if "\n" not in text and not is_request(sender.sentence(text)):
        return False  # As for nearly every text, which need not be parsed twice.
    return is_request(sender.sentence("\n".join(_to_the_host(sender, text))))


def is_obeyed(sender: Sender, text: str) -> bool:
    """Only where texts cost money is there an opt-out, and a word that undoes it."""
    to = sender.here
    if sender.group or not to.traits.metered or len(text) < SHORTEST_REQUEST:
        return False
    if not is_asked(sender, text):
        return False
    reach.lose(sender.context, sender.person, opted_out=True)
    stopped = phrase("I've stopped, and will send nothing more. Text {START} to come back.")
    to.post_alone(stopped).confirms_opt_out = True
    return True
