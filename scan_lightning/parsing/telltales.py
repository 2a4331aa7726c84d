"""The words that give a language away in a text too short for a detector, or in a category's name.

They are words of grammar, verdicts and topics. No dish is among them, since English borrows those.
"""

import unicodedata
from typing import NamedTuple


class Telltales(NamedTuple):
    """One `sure` word is enough. A `common` one is also a name, a slip or a word in English."""

    sure: frozenset[str]
    common: frozenset[str]


def _telltales(endings: str, sure: str, common: str = "") -> Telltales:
    """A word with a plus takes each of the endings, of which a hyphen is the empty one. People leave out accents."""
    forms = {word.replace("+", ending.strip("-")) for word in sure.split() for ending in endings.split()}
    plain = {unicodedata.normalize("NFD", word).encode("ascii", "ignore").decode() for word in forms}
    plain = {word for word in plain if len(word) > 4}
    return Telltales(frozenset((forms | plain) - {*common.split()}), frozenset(common.split()))


_ONLY_ENGLISH = """
    the and with this that but not very you they were have it its our their your his she there these those from about
    would could should did does didn don doesn wasn isn couldn wouldn been being what which when who why how because too
    really just only all any some much more most never always again ever than then here out off up nothing
    everything thanks thank please yes wow omg lol pretty quite highly totally absolutely definitely well way still
    good great nice love loved loves like liked awesome amazing lovely wonderful fantastic delicious tasty yummy yum
    awful worst better poor slow rude cold dirty clean cheap expensive friendly helpful easy fresh small big little new
    old bland overpriced disappointing disappointed recommend recommended favorite favourite superb outstanding try
    food staff price room phone product quality delivery works work worked buy bought get got go order ordered
    time day night one two five stars lunch dinner breakfast chicken beef pork fish cheese wine drinks
"""
ONLY_ENGLISH = frozenset(_ONLY_ENGLISH.split())
_ALSO_ENGLISH = """
    a an i is was are am be in on of to at for by as or so no my me we he had has will can do if best bad place sauce
"""
ALSO_ENGLISH = frozenset(_ALSO_ENGLISH.split())

TELLTALES = {
    "es": _telltales(
        "o a os as",
        """muy pero fue estaba estaban estuvo está están también porque nunca siempre demasiado bastante tiene había
        buen+ buen malísim+ buenísim+ riquísim+ carísim+ pésim+ delicios+ perfect+ fantástic+ estupend+ maravillos+
        rápid+ lent+ barat+ suci+ limpi+ frí+ ruidos+ cómod+ incómod+ pequeñ+ sabros+ atent+ asqueros+ correct+ malos
        malas excelente excelentes increíble genial muchísimo espectacular recomendable recomendad+ recomiendo agradable
        amable amables mejor peor gracias encanta encantó gusta gustó funciona volveré volveremos llegó decepción
        decepcionante estafa fácil difícil útil satisfech+ defectuos+ aceptable cumple ningun+ comida servicio precio
        precios calidad ambiente limpieza atención ubicación habitación habitaciones desayuno envío entrega producto
        batería pantalla camarer+ bebidas cliente clientes tiempo ruido tamaño diseño sonido cámara empleados horario
        aplicación reparto embalaje nosotros nuestr+ ellos estos estas estoy ese esa eso cuando donde desde hasta sobre
        aunque además tengo hace puede pude ahora aquí cada otr+ mucha muchos muchas mism+ hermos+ bonit+ precios+
        magnífic+ fabulos+ divertid+ interesante impresionante fenomenal débil recomendar feliz realmente totalmente
        absolutamente rendimiento instalaciones devolución contenido salario sueldo garantía teléfono""",
        """el la los las un una y o de del al en con por para que es no a me mi su se lo le les ya más mas todo toda
        todos nada bien mal malo mala caro cara rico rica poco mucho como este esta esto si sí buenos esa ese hermosa he
        has lugar trato sabor espera curso gran ha han sus nos ni unos ser entre bonito bonita""",
    ),
    "pt": _telltales(
        "o a os as",
        """não muito muita foi estava está são também você tudo ótim+ óptim+ péssim+ ruim horrível perfeit+ maravilhos+
        gostos+ delicios+ rápid+ barat+ suj+ limpa demorad+ incrível excelente recomendo adorei gostei amei obrigad+
        chegou melhor pior funciona comida atendimento serviço preço qualidade limpeza localização entrega produto eles
        ele isso esse essa estou foram ainda já só pelo pela muitos fiz agradável interessante legais fácil ambiente
        funcionários tamanho embalagem""",
        """o a os as um uma e é de do da dos das em no na com sem por para que mas mais bom boa bem mal nada caro eu me
        meu minha se ao tem como este esta nos seu sua ser pena curso""",
    ),
    "fr": _telltales(
        "- e s es",
        """très était étaient trop avec mais sont nous vous cette rien aucun+ jamais toujours vraiment beaucoup assez
        parfait+ mauvais+ délicieux délicieuse déçu+ décevant+ agréable désagréable génial+ rapide lente bruyant+ froid+
        nul nulle chère propre sympa sympathique accueillant+ chaleureux satisfait+ conforme recommande déconseille
        éviter fuir merci magnifique efficace pratique meilleur+ bonne bonnes arnaque dommage fonctionne moyen+ inutile
        suis sommes avons avez été être fait peut aussi après même tous toute votre notre leur cet ces chez alors déjà
        extrêmement hautement incroyable intéressant+ merveilleux superbes facile difficile faible aimé cassé+ chaud+
        joli+ nourriture accueil prix qualité propreté livraison produit chambre chambres serveur serveuse repas
        boissons emballage attente batterie écran goût lieu cours salaire horaires délai délais équipe sécurité confort
        déjeuner rapidité fiabilité clientèle tarif tarifs""",
        """le la les l' un une et ou de d' du des au aux à en dans sur sans que qu qui est c' ce je j' il elle on ne n'
        pas a ai y se me ma tout tres bon bien mal peu cher adore excellente notre lieu chez déjà après ça place sauce
        si ses mes sa ont aime facile avait""",
    ),
    "de": _telltales(
        "- e er es en em",
        """sehr nicht nichts und aber ist sind ich wir auch kein+ leider immer wieder gerne alles wurde für zu viel+
        gute guter gutes guten schlecht+ lecker+ freundlich+ unfreundlich+ schnelle schneller langsam+ teuer teure
        günstig+ sauber+ schmutzig+ dreckig+ schön+ tolle toller tolles perfekt+ klasse spitze hervorragend+ kalt+
        ausgezeichnet+ empfehlenswert empfehlen zufrieden enttäuscht enttäuschend schrecklich+ furchtbar+ katastrophe
        dies+ mein+ unser+ habe haben hatte kann wird werden nach über wenn dass doch schon etwas ohne zum zur vom beim
        wirklich ziemlich großartig+ fantastisch+ interessant+ angenehm+ bequem+ schwach+ hilfreich+ besser einfach+
        danke bestens funktioniert passt defekt kaputt naja schrott gemütlich+ wunderbar+ essen preis preise qualität
        sauberkeit bedienung lieferung versand zimmer frühstück lage leistung akku mitarbeiter geschmack getränke
        wartezeit kundenservice kundendienst verpackung produkt größe gehalt auswahl lärm bildschirm kamera atmosphäre
        kellner inhalt kosten komfort""",
        """der die das den dem des ein eine einen es er sie war waren dies mein mit von im in am an auf bei aus so was
        nur nie noch wie mir gut toll prima schnell laut nett ganz echt oder will um als da kam sich ihr""",
    ),
    "nl": _telltales(
        "- e",
        """het een niet geen maar zeer erg zijn ik wij ook voor weer altijd nooit alles veel goed+ slecht+ lekker+
        heerlijk+ vriendelijk+ onvriendelijk+ snel snelle traag duur mooi+ leuk+ fijn+ gezellig+ uitstekend+ geweldig+
        prachtig+ aanrader tevreden teleurgesteld teleurstellend waardeloos vies koud+ schoon netjes bedankt werkt
        helaas deze heeft hebben heb wordt zou naar nog geleverd onze mijn zeker echt beter fantastisch+ interessant+
        makkelijk+ matig+ eten prijs prijzen kwaliteit bediening personeel sfeer levering bezorging kamer kamers ontbijt
        locatie ligging klantenservice wachttijd smaak batterij scherm verpakking dranken drankjes salaris
        schoonmaak""",
        """de en is was in op te van met aan bij dat dit die er we je ze of had me heel prima wel als om zo na al dus
        ons kan vies waren alle wat u""",
    ),
    "it": _telltales(
        "o a i e",
        """molto molta troppo tutto sono anche però questo questa abbastanza davvero ottim+ pessim+ buon+ buon
        buonissim+ perfett+ eccellente consigliat+ sconsigliat+ consiglio sconsiglio delus+ deludente scortese veloce
        sporc+ pulit+ grazie funziona cibo servizio prezzo prezzi qualità pulizia personale consegna spedizione prodotto
        colazione""",
        """il lo la i gli le l' un una e è ed di del della da in con per che non ma a ho ha si mi più bene poco
        caro""",
    ),
    "tr": _telltales(
        "-",
        """çok değil güzel kötü iyi harika mükemmel berbat lezzetli hızlı yavaş pahalı teşekkürler tavsiye ederim ürün
        ancak fakat biraz gerçekten kadar sonra olarak oldu sadece yemek yemekler hizmet fiyat kalite temizlik teslimat
        kargo için""",
        "ve bir bu ama da de en var yok cok ile gibi daha",
    ),
}
# Too much like English to count beside other words, but as a whole text they are not English.
_ALONE = {"es": "bien mal malo mala caro rico", "pt": "bom boa", "fr": "bon cher bof", "de": "gut toll prima"}
ALONE = {word: language for language, words in _ALONE.items() for word in words.split()}
# A few words of other languages. The detector has the rest.
FEW_TELLTALES = {
    "pl": _telltales("-", "bardzo polecam dobrze dobry dobre świetny świetne jedzenie obsługa jakość dziękuję"),
    "sv": _telltales("-", "mycket väldigt inte och dålig dåligt jättebra utmärkt trevlig snabb leverans"),
    "da": _telltales("-", "meget ikke godt dårlig hurtig veldig"),
    "id": _telltales("-", "sangat tidak bagus enak mantap pelayanan harga kurang sekali banget"),
}
