"""Making sense of one typed message."""

import re
from collections.abc import Iterator
from zlib import crc32

from facedown.core.language.noise import is_reaction, lines_of
from facedown.core.language.parsing import Gibberish, NearMiss, Vocabulary
from facedown.core.language.reader import Reader
from facedown.core.language.slots import PhraseSlot
from facedown.core.language.text import quote
from facedown.core.language.verbs import Move, Refusal, Unreadable, Verb
from facedown.core.session import names, picks
from facedown.core.session.commands.guidance import NEVERMIND, welcome
from facedown.core.session.commands.joining import JOIN
from facedown.core.session.performing import HOST, PrivateRefusal, perform
from facedown.core.session.timer import HOUR
from facedown.core.session.visit import Visit

LONGEST_MESSAGE = 1600
MOST_COMMANDS = 8
MISSES_ANSWERED = 2

YES = Verb("yes", help="Agree.", aliases=["y", "ok", "okay", "yeah", "yep", "yup", "sure"])
FACEDOWN = Verb("facedown", PhraseSlot("Which pick?"), help="Make a move picked in private.")
VERBS = (*HOST, YES, FACEDOWN)

_SHORTHAND = [
    (re.compile(r"/?\?+|help me\W*", re.IGNORECASE), "menu"),
    (re.compile(r"(?:[👍👌✅✔][🏻-🏿]? ?)+!*"), "yes"),
    (re.compile(r"(?:[👎❌][🏻-🏿]? ?)+!*"), "no"),
    (re.compile(r"never ?mind\W*", re.IGNORECASE), "nevermind"),
]
_INVITATION = re.compile(rf"\bcode: ({names.CODE.pattern})\b", re.IGNORECASE | re.ASCII)


class Conversation:
    def __init__(self, visit: Visit, vocabularies: dict[str | None, Vocabulary]) -> None:
        self.visit, self.vocabularies = visit, vocabularies
        self.turn: Verb | None = None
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
        if not self._has_seat and not self.visit.group and not self._draft(suggested=False):
            lines = self._as_commands(lines)
        for place, line in enumerate(lines):
            reader = Reader(next((word for sign, word in _SHORTHAND if sign.fullmatch(line)), line))
            try:
                yield self._parse(reader)
            except (Gibberish, NearMiss) as problem:
                if place == 0 or (isinstance(problem, NearMiss) and problem.move.args):
                    raise
                return  # A signature.
            while not self._forgotten and reader.next_command():
                yield self._parse(reader)
            if self._forgotten:
                return

    def _as_commands(self, lines: list[str]) -> list[str]:
        """Read what a newcomer sends: a whole invitation, or a game's title for its name."""
        if (invited := _INVITATION.search(" ".join(lines))) and invited.start() > 10:
            return [f"join {invited[1]}"]
        first = lines[0]
        for game in self.visit.scene.venue.games.values():
            before, _, after = map(re.escape, game.title.lower().partition(game.name))
            title = rf"(?:{before})?{game.name}(?:{after})?\b"
            first = re.sub(rf"(?i)^/?(?:(?:new|play) )?{title}", f"new {game.name}", first)
        return [first, *lines[1:]]

    @property
    def _forgotten(self) -> bool:
        return self.visit.person.id in self.visit.scene.erased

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
        if visit.prompt and not visit.group:
            bare.insert(0, next(iter(visit.prompt.moves)))
        return self.vocabularies[sitting.table.game].parse(reader, sitting.table.names, draft, bare)

    def _draft(self, *, suggested: bool) -> Move | None:
        draft = self.visit.person.profile.draft
        if not draft or self.visit.group or draft.suggested != suggested:
            return None
        try:
            # A new prompt is a new question, and what follows it is no answer to an old one.
            return (
                self._read(Reader(draft.command)) if draft.prompt == self.visit.prompt_id else None
            )
        except Unreadable:
            return None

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
        if visit.prompt and move.complete and move.verb in visit.prompt.moves:
            step = visit.sitting.match.step
            if self.turn and not (
                step == self.step + 1 and self.turn.repeats and move.verb.repeats
            ):
                raise PrivateRefusal("One turn to a message: I took only the first.")
            self.turn, self.step = move.verb, step
        perform(visit, move, sealed=sealed)

    def _agreement(self) -> Move:
        """A prompt that can be refused is a yes/no question, and its usual verb is the yes."""
        visit = self.visit
        if visit.prompt and not visit.group:
            moves = visit.prompt.moves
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
        recent = visit.scene.now - profile.missed_at < HOUR
        in_a_row = recent and (vague or digest == profile.last_miss)
        profile.misses = profile.misses + 1 if in_a_row else 1
        profile.last_miss, profile.missed_at = digest, visit.scene.now
        if profile.draft and profile.draft.suggested:
            profile.draft = None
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
