"""Make a shop's page read like an article, which is what trafilatura is made for."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lxml.html import HtmlElement

AROUND_THE_TEXT = """//nav | //dialog | //svg | //noscript | //*[@role='dialog' or @role='navigation']
    | //*[self::header or self::footer or self::aside][not(ancestor::main or ancestor::article)]"""
BANNERS = ("cookie", "consent", "gdpr", "announcement")  # in a class or an id
# What unfolds an answer when it is pressed.
QUESTIONS = "//summary | //button[@aria-expanded or @aria-controls or contains(@class, 'accordion')]"
INLINE = ("a", "b", "br", "em", "i", "span", "strong", "u")


def tidy(tree: "HtmlElement") -> None:
    for element in [*tree.xpath(AROUND_THE_TEXT), *filter(_is_a_banner, tree.xpath("//body//div | //body//section"))]:
        element.drop_tree()
    for question in tree.xpath(QUESTIONS):
        _unfold(question)
    for element in tree.xpath("//*[contains(@class, 'elementor-widget')]"):  # or it is taken for a sidebar's widget
        element.attrib.pop("class")
    for form in tree.xpath("//form[.//h1]"):  # some shops put the whole page in one
        form.tag = "div"
    for block in tree.xpath("//div[normalize-space()]"):
        if all(child.tag in INLINE for child in block):
            block.tag = "p"
    for link in tree.xpath("//details//a"):  # an answer that is mostly a link would be taken for a menu
        link.drop_tag()
    if not tree.xpath("//main | //article") and (body := tree.find(".//body")) is not None:
        main = body.makeelement("main")  # with none, it would drop the headings
        main.extend(list(body))
        body.append(main)


def _is_a_banner(element: "HtmlElement") -> bool:
    names = f"{element.get('class', '')} {element.get('id', '')}".lower()
    return any(word in names for word in BANNERS) and not element.xpath("ancestor::main | .//main | .//h1")


def _unfold(question: "HtmlElement") -> None:
    """Make it a heading and show its answer, since trafilatura drops buttons and whatever is hidden."""
    words = " ".join(question.text_content().split())
    heading = next(question.iterancestors("h2", "h3", "h4", "h5", "h6", "dt"), question)
    if heading.tag == "button" and not words.endswith("?"):
        return  # it opens a menu
    heading.clear(keep_tail=True)
    heading.tag, heading.text = "h6", words
    answer = list(heading.itersiblings())
    if all(part.tag in INLINE for part in answer):  # it stands in no paragraph
        paragraph = heading.makeelement("p")
        paragraph.text, heading.tail = heading.tail, None
        paragraph.extend(answer)
        heading.addnext(paragraph)
    else:
        next(heading.itersiblings("*"), heading).attrib.clear()
