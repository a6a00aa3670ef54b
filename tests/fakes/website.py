"""A shop's site as themes write it: a cookie banner, navigation and a footer around each page's own text."""

from contextlib import asynccontextmanager

from aiohttp import web

from tests.fakes.server import serving

FRAME = """<!doctype html><html lang="en"><head><title>{title} | Fell and Fen</title>{head}
<script>window.theme = {{"cart": "Your basket is empty"}}</script></head><body>
<div id="cookie-notice" class="cookie-banner"><p>We use cookies to improve your visit.</p><button>Accept</button></div>
<header class="site-header"><nav><a href="/">Home</a> <a href="/collections/all">Shop everything</a>
<a href="/products/return-of-the-king">Return of the King</a></nav></header>
<main><article><header class="entry-header"><h1>{title}</h1></header>
<div class="entry-content">{body}</div></article></main>
<footer><p>Join our newsletter for 10% off.</p><a href="/pages/p-17">Delivery information</a>
<a href="/policies/refund-policy#top">Our promise</a> <a href="/pages/faq">FAQs</a></footer></body></html>"""


def page(title, body, head=""):
    return FRAME.format(title=title, body=body, head=head)


def sitemap(addresses, kind="urlset", entry="url"):
    entries = "".join(f"<{entry}><loc>{address}</loc></{entry}>" for address in addresses)
    return f'<?xml version="1.0"?><{kind} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{kind}>'


RETURNS, DELIVERY, FAQ = "/policies/refund-policy", "/pages/p-17", "/pages/faq"
PAGES = {
    "/": page("Welcome", "<p>Kit for the hills.</p>"),
    RETURNS: page(
        "Returns and refunds",
        """<p>You can return anything unused within <strong>45 days</strong> of delivery.</p>
        <h2>Refunds</h2><p>We refund your card within a week of getting the parcel.</p>""",
    ),
    DELIVERY: page(
        "Delivery",
        """<h2>Delivery prices</h2><table><thead><tr><th>Service</th><th>Takes</th><th>Price</th></tr></thead>
        <tr><td>Standard</td><td>3 to 5 days</td><td>£3.95</td></tr>
        <tr><td><p>Express</p></td><td>Next day</td><td><b>£7.50</b></td></tr></table>""",
    ),
    FAQ: page(
        "Frequently asked questions",
        """<details><summary>Do you offer gift wrapping?</summary><p>Yes, in recycled paper, for £2.25.</p></details>
        <details><summary><h3>Can I collect my order?</h3></summary><div>Yes, from our Keswick depot.</div></details>
        <div class="accordion"><h3><button aria-expanded="false">Do you match prices?</button></h3>
        <div hidden style="display:none"><p>We match any high street price.</p></div></div>""",
    ),
}


class Website:
    """Each of its `pages` is HTML, or a function from the request to a response."""

    def __init__(self):
        self.url, self.pages, self.asked = "", dict(PAGES), []

    async def handle(self, request):
        self.asked.append(request.path)
        found = self.pages.get(request.path)
        if callable(found):
            return await found(request)
        return web.Response(body=found or "Not found", status=200 if found else 404, content_type="text/html")

    def listing(self, *paths):
        return f"[knowledge]\npages = {[self.url + path for path in paths or (RETURNS, DELIVERY, FAQ)]}\n"


def answers(status, **headers):
    async def respond(request):
        return web.Response(status=status, headers=headers)

    return respond


@asynccontextmanager
async def website():
    site, app = Website(), web.Application()
    app.router.add_get("/{path:.*}", site.handle)
    async with serving(app) as site.url:
        yield site
