"""The database: the journal of turns, and what is kept beside it."""

from bot.storage.bookmarks import Bookmarks
from bot.storage.claims import Attempts, ConsoleSessions, Leases
from bot.storage.credentials import Credentials
from bot.storage.database import Database
from bot.storage.handoffs import Handoffs
from bot.storage.lessons import Lessons
from bot.storage.memories import Memories
from bot.storage.watches import Watches


class Storage:
    """What is kept beside the journal."""

    def __init__(self, database: Database) -> None:
        self.memories = Memories(database)
        self.watches = Watches(database)
        self.handoffs = Handoffs(database)
        self.logins = Credentials(database, "login")  # links not yet opened, by the digest of their state
        self.codes = Credentials(database, "code")  # tokens that wait for their code to be typed in chat, by API
        self.accounts = Credentials(database, "account")  # linked accounts' tokens, by API
        self.kept = Credentials(database, "kept")  # what a store handed over, such as a cart's token
        self.leases = Leases(database)
        self.attempts = Attempts(database)
        self.console_sessions = ConsoleSessions(database)
        self.lessons = Lessons(database)
        self.bookmarks = Bookmarks(database)
