"""Cuts out what a site adds to a review: the owner's reply, and the original of a translation."""

import regex

from . import other_languages as others
from .traced import Traced

_BUSINESS = (
    r"(?:owner|business|manage(?:r|ment)|hotel|property|host|developer|seller|vendor|company|restaurant|store|shop"
    r"|merchant|brand|manufacturer|team)"
)
_REPLY_WORDS = (
    rf"(?i:(?:response|reply|answer|comment) (?:from|by) (?:the )?(?:\w+ )?{_BUSINESS}"
    rf"|(?:the )?(?:(?:{_BUSINESS}|general) )?{_BUSINESS}(?:['’]?s)? (?:response|reply|replied|responded|answer)"
    rf"|{others.REPLY})"
)
_NAMED_REPLY = r"(?:Response|Reply) from \p{Lu}[^\n:!?]{0,60}?"
_WHEN = (
    r"(?i:,? \(?(?:on )?(?:(?:an?|\d+) \w+ ago|yesterday|[^\n:]{0,14}\d{4}|\d\d?[/.-]\d\d?[/.-]\d\d"
    rf"|{others.WHEN})\)?)"
)
_OPENS = r"(?:(?<=(?:^|[\n.!?|])[ \t*_>=–—-]{0,12})|(?<=\s)(?=\p{Lu})|(?<=[\[(]))"
# Only as a label: "The response from the owner was rude" is the customer's, and so is "The manager replied: no".
_REPLY = regex.compile(
    rf"{_OPENS}(?!(?i:the \w+ (?:replied|responded)))(?:{_REPLY_WORDS}|{_NAMED_REPLY}(?=[:\n]))"
    rf"(?:{_WHEN}|[ \xa0*_]{{0,3}}(?:[:\])\n]|[–—-] ))"
    rf"|(?<=^|[\s。！？.!?|【\[（(])(?:{others.UNSPACED_REPLY}) ?[:：】\]）)\n]"
)
_UPDATE = regex.compile(r"\n\s{0,9}(?=(?i:update|edit)\b[^\n:]{0,20}:)")
_SERVICE = r"(?:by|with) (?:google|deepl|microsoft|bing|amazon|ai)(?: translat(?:e|or))?"
_TRANSLATED = regex.compile(
    rf"[(\[]translated {_SERVICE}[)\]]|(?<=(?:^|\n)\s{{0,9}})(?:translated {_SERVICE} ?[:\n]"
    r"|[(\[](?:(?:auto(?:matically)?|machine)[ -])?translated(?: from \w+)?[)\]]"
    r"|[(\[](?:automatic |machine |english )?translation[)\]]|translated from \w+ ?[:\n])"
    rf"|[(\[（](?:{others.TRANSLATED})[)\]）]",
    regex.IGNORECASE,
)
_ORIGINAL = regex.compile(
    r"[(\[]original(?: text| review)?(?: in \w+)?[)\]]|\boriginal(?: text| review)?(?: \(\w+\))?:"
    rf"|[(\[（](?:{others.ORIGINAL})[)\]）]",
    regex.IGNORECASE,
)
# Most reviews have none of these, which is far quicker to see.
_HINT = regex.compile(r"r[eéi]sp[ou]|répon|repl[yi]|answer|comment |antwo|reactie|ответ|yanıt|回[复覆应應]|からの")
_TRANSLATION_HINT = regex.compile("translat|google")


def without_reply(text: Traced) -> Traced:
    """A reply runs to the end, or to the customer's own update."""
    if not _HINT.search(text.text.lower()) or (reply := _REPLY.search(lines := text.lines)) is None:
        return text
    own = text[: len(lines[: reply.start()].rstrip(" \t\n*_>=–—-[(|【（"))]
    update = _UPDATE.search(lines, reply.end())
    return Traced.joined([own, text[update.start() :]]) if update else own


def only_translation(text: Traced) -> Traced:
    """The original comes either before the translation's mark, or after a mark of its own."""
    if not _TRANSLATION_HINT.search(text.text.lower()) or (mark := _TRANSLATED.search(lines := text.lines)) is None:
        return text
    original = _ORIGINAL.search(lines, mark.end())
    translation = slice(mark.end(), original.start() if original else None)
    return text[translation] if lines[translation].strip() else text[: mark.start()]
