"""Making sense of one typed message."""

import re
from collections.abc import Iterator
from zlib import crc32

from facedown.core.language.noise import is_reaction, lines_of
from facedown.core.language.parsing import Gibberish, NearMiss, Vocabulary
from facedown.core.language.reader import Reader, fold
from facedown.core.language.slots import PhraseSlot
from facedown.core.language.text import quote
from facedown.core.language.verbs import Move, Refusal, Unreadable, Verb
from facedown.core.session import names, picks
from facedown.core.session.commands.guidance import NEVERMIND, welcome
from facedown.core.session.commands.seating import JOIN, NEW
from facedown.core.session.performing import HOST, PrivateRefusal, is_turn, perform
from facedown.core.session.table import Phase
from facedown.core.session.visit import Visit

LONGEST_MESSAGE = 1600
MOST_COMMANDS = 8
MISSES_ANSWERED = 2

YES = Verb("yes", help="Agree.", aliases=["y", "ok", "okay", "yeah", "yep", "yup", "sure"])
FACEDOWN = Verb("facedown", PhraseSlot("Which pick?"), help="Make a move picked in private.")
VERBS = (*HOST, YES, FACEDOWN)

_SHORTHAND = [
    (re.compile(r"/?\?+"), "menu"),
    (re.compile(r"(?:[👍👌✅✔][🏻-🏿]? ?)+!*"), "yes"),
    (re.compile(r"(?:[👎❌][🏻-🏿]? ?)+!*"), "no"),
    (re.compile(r"never ?mind\W*", re.IGNORECASE), "nevermind"),
]
_INVITATION = re.compile(rf"\bcode: ({names.CODE.pattern})\b", re.IGNORECASE | re.ASCII)


class Conversation:
    def __init__(self, visit: Visit, vocabularies: dict[str | None, Vocabulary]) -> None:
        self.visit, self.vocabularies = visit, vocabularies
        self.turn: Move | None = None
        self.step = 0

    def hear(self, text: str) -> None:
        visit = self.visit
        if is_reaction(text[:200]):
            return
        try:
            if len(text) > LONGEST_MESSAGE:
                raise Unreadable(f"That's too long for me: {LONGEST_MESSAGE} characters at most.")
            for count, move in enumerate(self._moves(text)):
                if count == MOST_COMMANDS:
                    raise Refusal(f"I take {MOST_COMMANDS} commands at a time, and stopped there.")
                self._carry_out(move)
        except Unreadable as problem:
            self._puzzled(text, problem)
        except Refusal as refusal:
            if isinstance(refusal, PrivateRefusal) or not visit.group:
                visit.answer_privately(str(refusal))
                visit.repeat_foot()
            else:
                visit.answer(str(refusal))

    def _moves(self, text: str) -> Iterator[Move]:
        """Read each command only once the one before it has been carried out."""
        lines = lines_of(text)
        if not lines:
            raise Gibberish("I can only read text.")
        if not self._has_seat and (invited := _INVITATION.search(" ".join(lines))):
            lines = [f"join {invited[1]}"] if len(lines) > 1 else lines
        for place, line in enumerate(lines):
            reader = Reader(next((word for sign, word in _SHORTHAND if sign.fullmatch(line)), line))
            try:
                yield self._parse(reader)
            except (Gibberish, NearMiss):
                if place == 0:
                    raise
                return  # A signature.
            while reader.next_command():
                yield self._parse(reader)

    @property
    def _has_seat(self) -> bool:
        return self.visit.seated is not None and self.visit.sitting.table.open

    def _read(self, reader: Reader, draft: Move | None = None) -> Move:
        visit, sitting = self.visit, self.visit.found
        if not sitting or sitting.table.game not in self.vocabularies:
            return self.vocabularies[None].parse(
                reader, sitting.table.names if sitting else (), draft
            )
        bare = [verb for verb in sitting.game.verbs if verb.bare]
        if visit.prompt_id and not visit.group and not sitting.table.parked:
            bare.insert(0, next(iter(sitting.match.prompt(visit.seat).moves)))
        return self.vocabularies[sitting.table.game].parse(reader, sitting.table.names, draft, bare)

    def _draft(self, *, suggested: bool) -> Move | None:
        draft = self.visit.person.profile.draft
        if not draft or self.visit.group or draft.suggested != suggested:
            return None
        try:
            move = self._read(Reader(draft.command))
        except Unreadable:
            return None
        return move if move.verb in HOST or draft.prompt == self.visit.prompt_id else None

    def _parse(self, reader: Reader) -> Move:
        start = reader.at
        try:
            return self._read(reader, self._draft(suggested=False))
        except (Gibberish, NearMiss):
            reader.at = start
            reader.skip(frozenset({"code"}))
            word = reader.peek()
            if self._has_seat:
                raise
            if fold(word) in self.visit.scene.venue.games:
                return NEW().read_on(reader, ())
            if names.CODE.fullmatch(word) and not self.visit.group:
                return JOIN().read_on(reader, ())
            raise

    def _carry_out(self, move: Move) -> None:
        visit, suggestion, sealed = self.visit, self._draft(suggested=True), move.verb is FACEDOWN
        if move.verb is YES:
            move = suggestion or self._agreement()
        elif suggestion and "no" in move.verb.words:
            move = NEVERMIND()
        elif sealed:
            move = picks.unseal(visit, move.args[0] if move.args else "")
        if not is_turn(move):
            return perform(visit, move, sealed=sealed)
        playing = visit.found is not None and visit.found.table.phase is Phase.PLAYING
        if self.turn and playing:
            unbroken = visit.sitting.match.step == self.step + 1
            if not (unbroken and self.turn.verb.repeats and move.verb.repeats):
                raise PrivateRefusal("One turn to a message: I took only the first.")
        if playing and not visit.sitting.table.parked:
            self.turn, self.step = move, visit.sitting.match.step
        return perform(visit, move, sealed=sealed)

    def _agreement(self) -> Move:
        """A prompt that can be refused is a yes/no question, and its usual verb is the yes."""
        visit = self.visit
        if visit.prompt_id and not visit.group and not visit.sitting.table.parked:
            moves = visit.sitting.match.prompt(visit.seat).moves
            verb, options = next(iter(moves.items()))
            if "no" not in verb.words and any("no" in each.words for each in moves):
                return verb(*options) if len(options) == 1 else verb()
        raise Gibberish("There's no question to agree to.")

    def _puzzled(self, text: str, problem: Unreadable) -> None:
        """Answer what made no sense, but not for ever: it may come from an auto-responder."""
        visit, profile = self.visit, self.visit.person.profile
        vague = isinstance(problem, Gibberish)
        if visit.group:
            if not vague and not isinstance(problem, NearMiss) and text.startswith("/"):
                visit.answer(str(problem))
            return
        # A slip in a real command is a person's, unless the very same words keep coming.
        digest = crc32(text.encode(errors="replace"))
        profile.misses = profile.misses + 1 if vague or digest == profile.last_miss else 1
        profile.last_miss = digest
        if profile.misses > MISSES_ANSWERED:
            return
        reply = str(problem) or "I didn't understand that."
        if isinstance(problem, NearMiss):
            visit.keep_draft(problem.move, suggested=True)
            spelt = problem.move.spell(visit.found.table.names if visit.found else ())
            shown = quote(spelt) if any(s.free_text for s, _ in problem.move.filled()) else spelt
            reply = f"Did you mean {shown}? Reply OK if so."
        if profile.misses == MISSES_ANSWERED:
            reply += " MENU lists what you can do, and SAY talks to the table."
        draft = self._draft(suggested=False)
        if draft and draft.next_slot:
            visit.answer(f"{reply}\n{draft.next_slot.question}")
        elif visit.seated is None and not isinstance(problem, NearMiss):
            if profile.misses > 1 or str(problem):
                visit.answer(reply)
            welcome(visit)
        else:
            visit.answer(reply)
            if not isinstance(problem, NearMiss):
                visit.repeat_foot()
