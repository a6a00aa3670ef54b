"""A server on loopback that gives every request the same answer."""

from aiohttp import web

from tests.fakes.server import serving


def answering(status, **response):
    async def answer(request):
        return web.Response(status=status, **response)

    app = web.Application()
    app.router.add_route("*", "/{path:.*}", answer)
    return serving(app)
