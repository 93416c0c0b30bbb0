"""The one error that the program shows without a traceback."""


class Problem(Exception):
    """Something that the operator must put right. Its text is one line, and says what."""
