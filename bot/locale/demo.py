"""The demo shop's settings and tools, so that a first try is in the visitor's language. A test holds them equal."""

from bot.locale import marked

DEMO_WORDS = (
    marked("the cheerful assistant of a small ice-cream shop"),
    marked("Hi, I'm Scoopsie! Ask me about our flavours and offers, or order a scoop."),
    marked("Special offers"),
    marked("Customer reviews"),
    marked("Post a review"),
    marked("Cancel an order"),
)
