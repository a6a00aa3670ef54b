"""The two shops that most modules talk to. Each module gets bots of its own."""

from tests.bot.dialogue.customer import indexed, shared
from tests.fakes.shops import read_catalogue, woocommerce


@shared
async def demo(tmp_path_factory):
    async with indexed(tmp_path_factory.mktemp("demo")) as chat:
        yield chat


@shared
async def kitchen(tmp_path_factory):
    async with (
        woocommerce.running(read_catalogue()) as store,
        indexed(tmp_path_factory.mktemp("kitchen"), store.config) as chat,
    ):
        yield chat
