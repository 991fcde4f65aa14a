"""The link texts and redirects of the one English dump in the data, which has 206 pages."""

import bz2
import re
from collections import Counter, defaultdict
from functools import cache
from xml.etree.ElementTree import parse

from harness import DATA

from coursemine.corpus.sources.wikitext import Namespaces, parse_wikitext
from coursemine.corpus.words import without_qualifier
from coursemine.language import get_language
from coursemine.language.matching import TermMatcher

DUMP = DATA / "wikipedia/formats/enwiki-pages-articles-shortened.xml.bz2"
_LINK = re.compile(r"\[\[([^\[\]|:#]+)(?:\|([^\[\]|]+))?\]\](\w*)")

normal_form = get_language("en").normal_form


@cache
def _pages():
    """Each page's title, whether it is a redirect, and its wikitext."""
    with bz2.open(DUMP) as file:
        pages = parse(file).findall("{*}page")
    return [
        (p.findtext("{*}title"), p.find("{*}redirect") is not None, p.findtext(".//{*}text"))
        for p in pages
    ]


def _links(wikitext):
    """The normal forms of each link's target and text."""
    for target, text, ending in _LINK.findall(wikitext):
        yield normal_form(without_qualifier(target)), normal_form((text or target) + ending)


@cache
def keyphraseness():
    """For each link text, the share of the articles that use it that also link it."""
    articles = [wikitext for _, is_redirect, wikitext in _pages() if not is_redirect]
    linked = Counter(text for article in articles for text in {t for _, t in _links(article)})
    matcher = TermMatcher(get_language("en"))
    for text in filter(None, linked):
        matcher.add(text, None)
    texts = (parse_wikitext(article, Namespaces()).text for article in articles)
    used = Counter(key for text in texts for key in {m.key for m in matcher.find_all(text)})
    return {text: count / (max(used[text], count) + 1) for text, count in linked.items()}


@cache
def aliases():
    """Each target's other names: its redirects and, since those are few, its links' texts."""
    names = defaultdict(set)
    for title, is_redirect, wikitext in _pages():
        for target, text in _links(wikitext):
            names[target].add(normal_form(title) if is_redirect else text)
    return names
