"""What sites and people write where there is nothing to say."""

import re

from . import other_languages as others

_WRITING = r"(?:written )?(?:comments?|reviews?|text|feedback|answer|response|remarks?|content|title|description)"
_PLACEHOLDER = re.compile(
    r"#?n ?[/.\\]? ?a|none|null|nil|nan|nothing|undefined|empty|blank|not (?:applicable|available|provided|specified)"
    r"|no (?:negatives?|positives?)"
    rf"|no {_WRITING}(?: {_WRITING})?(?: (?:was )?(?:given|provided|left|available|entered))?"
    rf"|(?:(?:the|this) )?(?:{_WRITING} )(?:has been |was )?(?:deleted|removed|hidden)(?: by(?: \w+){{1,3}})?"
    r"|deleted|removed|rating only"
    r"|(?:(?:the|this) )?(?:guest|user|customer|reviewer|buyer|travell?er|respondent) "
    rf"(?:(?:did ?n[o'’]t|has ?n[o'’]t) (?:leave|left|write|written|provide|add)(?: an?y?)? {_WRITING}"
    rf"(?:,? and has left just a rating)?|left no {_WRITING}|(?:only )?left (?:only |just )?a rating(?: only)?)"
    rf"|there (?:are|is) no {_WRITING}(?: available)?(?: for this \w+)?"
    rf"|{others.NOTHING}|{others.PLACEHOLDER}",
    re.IGNORECASE,
)
_MARKS = " \t\r\n\xa0.-–—_/*[]()<>。"
_LONGEST = 120
# Under "Cons", this says that there are none. "Nothing worked" and "None of the taps ran" say more.
_NO_ITEMS = re.compile(
    r"\s*(?:[-–*•] ?)?(?:(?:absolutely|honestly|really|there (?:was|is)) )?"
    r"(?:nothing|none|nil|n/a|no|not (?:much|a lot|a thing)|(?:i |we )?can(?:no|['’])?t think of any(?:thing)?"
    r"|no (?:real |major )?(?:complaints?|cons|pros|issues|problems|negatives?|positives?|downsides))"
    r"(?: (?:at all|really|much|so far|yet|major|whatsoever|in particular|comes to mind|(?:that )?(?:i|we) (?:disliked"
    r"|liked|can think of|did ?n[o'’]t like)|(?:not )?to (?:(?:dis)?like|fault|complain(?: about)?|report|add|mention"
    r"|say|note|critici[sz]e|improve))){0,3}"
    r"(?:\s*(?:$|[.,;!\n–—]+|- )|(?= (?:except|but|apart|other than|everything|all|it was)\b))"
    rf"|\s*(?:[-–*•・] ?)?(?:{others.NOTHING})(?: (?:{others.AFTER_NOTHING})){{0,2}}"
    rf"(?:\s*(?:$|[.,;!\n–—。，、；！]+)|(?= (?:{others.EXCEPT})))",
    re.IGNORECASE,
)
_EXCEPTION = re.compile(
    rf"\s*(?:(?:except|but|apart|other than|only|just|maybe|perhaps)\b|{others.EXCEPT})", re.IGNORECASE
)


def is_placeholder(text: str) -> bool:
    bare = text.strip(_MARKS)
    if not bare:
        return not set(text) & set("()<>")  # those may be a face
    return len(bare) <= _LONGEST and _PLACEHOLDER.fullmatch(" ".join(bare.split())) is not None


def denial_in(section: str) -> tuple[int, bool]:
    """Where an opening such as "Nothing really," ends, or 0, and whether the heading still holds after it."""
    if (found := _NO_ITEMS.match(section)) is None:
        return 0, True
    return found.end(), _EXCEPTION.match(section, found.end()) is not None
