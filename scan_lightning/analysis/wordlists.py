"""What `likeness` needs to know of each language but English."""

from typing import NamedTuple

import regex


class Wordlist(NamedTuple):
    """In lower case.

    Attributes:
        stemmer: Snowball's name for the language.
        filler: Words that change how a thing is said, and not what.
        scarcity: "Too little" is not "too much", however alike an encoder finds them.
        verdicts: A complaint made only of these says that something was wrong, and not what.
    """

    stemmer: str | None
    filler: frozenset[str]
    negations: frozenset[str]
    scarcity: frozenset[str]
    verdicts: str


def _wordlist(stemmer: str | None, filler: str, negations: str, scarcity: str = "", verdicts: str = "") -> Wordlist:
    return Wordlist(stemmer, _set(filler), _set(negations), _set(scarcity), verdicts)


def _set(words: str) -> frozenset[str]:
    return frozenset(words.casefold().split())


WORDLISTS = {
    "es": _wordlist(
        "spanish",
        """el la los las un una unos unas lo le les me nos se mi mis su sus nuestro nuestra este esta estos estas ese
        esa es son era eran fue fueron está están estaba estaban estuvo ha han había hay tiene tenía llegó llegaron vino
        y e o pero aunque que de del a al en con por para muy tan demasiado bastante realmente súper super algo
        totalmente siempre también ya todo más casi dos tres cuatro cinco seis siete ocho nueve diez quince veinte
        treinta cuarenta""",
        "no ni nunca jamás nada sin tampoco ningún ninguna",
        "poco poca pocos pocas",
        """mal malo mala pésimo horrible terrible fatal peor bueno bien decepción decepcionante decepcionado recomiendo
        recomendable volveré volveremos volver vuelvo gustó gusta sitio lugar restaurante hotel producto experiencia""",
    ),
    "pt": _wordlist(
        "portuguese",
        """o a os as um uma eu me se meu minha seu sua este esta esse essa é são era foi foram está estava estavam tem
        tinha veio chegou e ou mas que de do da dos das em no na nos nas ao com por para muito muita tão bem demais
        bastante super sempre também já mais""",
        "não nao nem nunca nada sem",
        "pouco pouca poucos poucas",
        "ruim péssimo horrível pior bom recomendo volto gostei decepção lugar restaurante hotel produto experiência",
    ),
    "fr": _wordlist(
        "french",
        """le la les l un une des du de d au aux ce c cet cette ces ça mon ma mes notre nos son sa ses leur je j nous on
        il elle ils elles me m se s y en est sont était étaient été être a ai ont avait avons arrivé arrivée arrivés
        arrivées et ou mais que qu qui à dans sur avec pour par très trop si assez vraiment plutôt super tout totalement
        complètement beaucoup toujours aussi encore plus deux trois quatre cinq six sept huit dix quinze vingt
        trente""",
        "ne n pas jamais aucun aucune rien sans ni non",
        "peu",
        """mauvais mauvaise nul horrible pire bon bien déçu déçue décevant déception recommande déconseille éviter fuir
        reviendrai reviendrons retournerai endroit restaurant hôtel produit expérience dommage""",
    ),
    "it": _wordlist(
        "italian",
        """il lo la i gli le l un uno una mio mia questo questa mi ci si è sono era erano stato stata ha ho hanno
        arrivato arrivata e ed o ma che di del della dei a al alla da in nel con per molto troppo abbastanza davvero
        sempre anche più po""",
        "non mai né nessun nessuna niente senza",
        "poco poca pochi poche",
        "pessimo orribile male buono deluso delusione consiglio sconsiglio tornerò posto ristorante hotel prodotto",
    ),
    "de": _wordlist(
        "german",
        """der die das den dem des ein eine einen einem einer mein meine unser unsere dieser diese dieses ich wir es er
        sie man mir uns sich ist sind war waren wurde wurden hat haben hatte hatten gab kam kamen und oder aber dass von
        vom zu zum zur in im an am auf bei beim mit für sehr so ganz viel ziemlich wirklich echt total extrem absolut
        etwas bisschen recht leider einfach auch noch schon immer wieder mehr nur zwei drei vier fünf zehn zwanzig
        dreißig""",
        "nicht nichts kein keine keinen keiner keinem nie niemals ohne",
        "wenig wenige",
        """schlecht schrecklich furchtbar katastrophe gut enttäuscht enttäuschend enttäuschung empfehlen empfehlenswert
        empfehlung kann werde werden kommen zufrieden schade restaurant hotel produkt erfahrung""",
    ),
    "nl": _wordlist(
        "dutch",
        """de het een dit dat deze die mijn ons onze ik we wij ze je er is zijn was waren werd werden heeft hebben had
        kwam kwamen en of maar van te in op aan bij met voor heel erg zeer zo veel echt best nogal vrij super wat beetje
        helaas ook nog al altijd weer meer wel twee drie vier vijf tien twintig dertig""",
        "niet niets geen nooit zonder",
        "weinig",
        """slecht verschrikkelijk waardeloos goed teleurgesteld teleurstellend aanrader raden komen terug tevreden
        jammer restaurant hotel product ervaring""",
    ),
    "ru": _wordlist(
        "russian",
        "и а но в на с у к по за из о я мы он она это был была было были очень слишком совсем довольно просто всё все",
        "не нет ни никогда без",
        "мало",
        "плохо плохой ужас ужасно рекомендую советую понравилось место ресторан отель товар",
    ),
    "tr": _wordlist(
        "turkish",
        "ve ama bir bu şu çok fazla biraz oldukça gerçekten da de ile için idi geldi",
        "değil değildi yok yoktu hiç asla",
        "az",
        "kötü berbat tavsiye etmiyorum etmem beğenmedim ürün",
    ),
    "ar": _wordlist("arabic", "و في من على إلى عن مع هذا هذه كان كانت جدا للغاية لكن", "لا لم لن ليس ليست غير بدون"),
    # Each character of these two counts as a word, once `unspaced_words` has taken out the grammar.
    "zh": _wordlist(None, "", "不", "少", "差 坏 烂 糟糕 好 失望 推荐 满意 喜欢 行 会 再 来 去 买 体验 垃圾 一般"),
    "ja": _wordlist(None, "", "不", "少", "悪 最悪 最低 残念 良 二度 行 買 勧 おすす がっかり ひど 満"),
}
NO_WORDLIST = _wordlist(None, "", "")
# "A little", which is not "little".
A_BIT = regex.compile(r"\b(?:un poco|um pouco|un peu|ein wenig)\b")

# 不错 is "good", 不过 "but", and 无线 "wireless".
_CHINESE_NOT = regex.compile("不(?![过過])|没有?|沒有?|[无無](?![线線])法?|未")
_CHINESE_FILLER = regex.compile(
    "非常|特别|特別|比较|比較|有点|有點|有些|一点|一點|真的|实在|實在|十分|超级|相当"
    "|但是|不过|不過|而且|觉得|感觉|我们|[这這那][个個家款]?|[的了很太是也都就还還挺真我啊呀吧呢啦得和又但]"
)
_JAPANESE_NOT = regex.compile("(?<![少危汚])(?:あり)?(?:ません|なかった|なく|ない)")
_KANA_RUN = regex.compile(r"\p{Hiragana}+")
_JAPANESE_FILLER = regex.compile(
    "本当に|非常に|少し|とても|とっても|すごく|かなり|ちょっと|あまり|全然|[こそ]の|[す過]ぎる?"
)
_PARTICLES = "がはもをにでのと"
_ENDINGS = regex.compile("(?r)(?:でした|ました|かった|だった|です|ます|けど|[いくだなてたるがねよは])*+")
_UNSPACED_WORD = regex.compile(r"\p{Han}|[\p{Katakana}ー]+|\p{Hiragana}{2,}|\p{Latin}+")


def unspaced_words(text: str, language: str) -> list[str]:
    """Characters, and words in other scripts. Every negation comes out as 不."""
    if language == "zh":
        return _UNSPACED_WORD.findall(
            _CHINESE_FILLER.sub("", _CHINESE_NOT.sub("不", regex.sub("不[错錯]", "棒", text)))
        )
    plain = _JAPANESE_FILLER.sub(" ", _JAPANESE_NOT.sub("不", text))
    return _UNSPACED_WORD.findall(_KANA_RUN.sub(_without_grammar, plain))


def _without_grammar(run: regex.Match) -> str:
    """Hiragana spells particles and endings, and between them words such as まず(い)."""
    ending = _ENDINGS.match(run[0])
    stem = run[0][: ending.start() if ending else None]
    return f" {stem.lstrip(_PARTICLES) if run.start() else stem} "
