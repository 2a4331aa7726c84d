"""The few words of each language but English that sentences and clauses are cut by."""

from typing import NamedTuple


class Grammar(NamedTuple):
    """In lower case. The full stop after one of the `abbreviations` ends no sentence."""

    contrasts: frozenset[str]
    conjunctions: frozenset[str]
    abbreviations: frozenset[str]


def _grammar(contrasts: str, conjunctions: str, abbreviations: str = "") -> Grammar:
    return Grammar(*(frozenset(words.split()) for words in (contrasts, conjunctions, f"dr prof mr {abbreviations}")))


_CHINESE_AND_JAPANESE = _grammar(
    "但 但是 不过 不過 可是 然而 虽然 雖然 尽管 儘管 只是 因为 因為 除了"
    " しかし ただし ですが だが けど けれど けれども だけど ですけど ものの",
    "和 与 與 及 以及 而且 并且 並且 或 或者 所以 然后 然後 そして または および しかも ので なので ですので",
)
_GRAMMARS = {
    "es": _grammar(
        "pero aunque sino porque mientras excepto salvo",
        "y e o u ni además entonces",
        "sr sra srta sres dra ud uds vd aprox av avda ej pág núm dpto hab",
    ),
    "pt": _grammar(
        "mas porém embora contudo entretanto porque pois enquanto exceto", "e ou nem então", "sr sra dra av aprox ex"
    ),
    "fr": _grammar(
        "mais cependant pourtant toutefois néanmoins quoique tandis sauf car parce",
        "et ou ni puis donc",
        "mme mlle mm env av bd ex cf ste",
    ),
    "it": _grammar(
        "ma però tuttavia sebbene benché mentre tranne perché", "e ed o oppure né poi quindi", "sig dott es ca"
    ),
    "de": _grammar(
        "aber jedoch obwohl sondern allerdings wohingegen außer weil trotzdem dennoch",
        "und oder sowie",
        "ca bzw ggf inkl exkl evtl bspw bzgl zzgl vgl sog mind max hr fr str tel mio ehem eig vllt",
    ),
    "nl": _grammar(
        "maar hoewel alhoewel echter terwijl behalve omdat want tenzij",
        "en of noch dus",
        "bijv bv ca incl excl evt dhr mevr ong mw nl",
    ),
    "ru": _grammar("но хотя однако зато кроме а", "и или либо поэтому", "ул им см напр ок тыс"),
    "tr": _grammar("ama fakat ancak lakin çünkü oysa", "ve veya", "sn örn cad sok mah"),
    "ar": _grammar("لكن ولكن لكنه لكنها ولكنه ولكنها لأن لأنه رغم", "و أو ثم"),
    # A few characters are often either language.
    "zh": _CHINESE_AND_JAPANESE,
    "ja": _CHINESE_AND_JAPANESE,
}
_NO_WORDS = _grammar("", "")


def grammar_of(language: str) -> Grammar:
    return _GRAMMARS.get(language, _NO_WORDS)
