"""The words that an SMS carrier acts on itself, so that no player or game can have them."""

STOP = ("STOP", "STOPALL", "UNSUBSCRIBE", "CANCEL", "END", "QUIT", "REVOKE", "OPTOUT", "ARRET")
START = ("START", "UNSTOP", "YES")
HELP = ("HELP", "INFO")

KEYWORDS = frozenset(word.lower() for word in (*STOP, *START, *HELP))
