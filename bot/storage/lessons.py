"""The answers and synonyms that the operator has taught in the console. They belong to no user."""

from dataclasses import dataclass

from sqlalchemy import Connection, delete, func, insert, select

from bot.storage.database import Database
from bot.storage.tables import lessons

ANSWER, SYNONYM = "answer", "synonym"


@dataclass(frozen=True)
class Lesson:
    kind: str
    text: str  # an answer, or a name as the store writes it
    phrases: tuple[str, ...]  # the questions that get that answer, or customers' words for that name
    id: int = 0  # none until it is stored

    @property
    def messages(self) -> list[str]:
        """What a customer might write to draw on it."""
        return [phrase if self.kind == ANSWER else f"Do you have {phrase}?" for phrase in self.phrases]


@dataclass(frozen=True)
class Lessons:
    database: Database

    async def all(self) -> list[Lesson]:
        """Oldest first."""
        rows = await self.database.rows(select(lessons).order_by(lessons.c.id))
        return [Lesson(row.kind, row.text, tuple(row.phrases.split("\n")), row.id) for row in rows]

    async def version(self) -> tuple[int, ...]:
        """Differs after any change, since a row is never updated and an id is never used again."""
        (row,) = await self.database.rows(select(func.count(), func.coalesce(func.sum(lessons.c.id), 0)))
        return tuple(row)

    async def save(self, lesson: Lesson) -> int:
        """In place of the one with its id, if any. Return its new id."""
        row = {"kind": lesson.kind, "text": lesson.text, "phrases": "\n".join(lesson.phrases)}

        def work(connection: Connection) -> int:
            connection.execute(delete(lessons).filter_by(id=lesson.id))
            return int(connection.execute(insert(lessons).values(row).returning(lessons.c.id)).scalar_one())

        return await self.database.write(work)

    async def remove(self, id: int) -> None:
        await self.database.change(delete(lessons).filter_by(id=id))
