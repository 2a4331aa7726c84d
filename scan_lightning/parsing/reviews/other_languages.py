"""Headings, placeholders and sites' labels in languages other than English, as patterns for any case."""

# Before a colon, or on a line of their own. "Pros" and "Pro" are among the English ones.
AGAINST = (
    r"contras?|desventajas?|inconvenientes?|lo (?:peor|malo|negativo)|(?:puntos?|aspectos?) (?:negativos?|débiles)"
    r"|en contra|a mejorar|(?:lo que )?no (?:me|nos) (?:gustó|ha gustado)|desvantagens|pontos? (?:negativos?|fracos?)"
    r"|inconvénients?|points? (?:négatifs?|faibles?)|les moins|à améliorer|contro|svantaggi|difetti|punti deboli"
    r"|nachteile?|kontra|minuspunkte?|schwächen|verbesserungsvorschläge|was (?:mir|uns) nicht gefallen hat"
    r"|nadelen|nadeel|minpunt(?:en)?|verbeterpunt(?:en)?|минусы|недостатки|eksiler[i]?|السلبيات|العيوب"
    r"|缺[点點]|不足(?:之处)?|不满意的地方|悪い[点所]|悪かった点|悪いところ|気になる点|気になった点|残念な点|不満点|欠点|短所|デメリット"
)
IN_FAVOUR = (
    r"ventajas?|lo (?:mejor|bueno|positivo)|(?:puntos?|aspectos?) (?:positivos?|fuertes?)|a favor"
    r"|lo que (?:más )?(?:me|nos) (?:gustó|ha gustado)|prós|vantagens|pontos? (?:positivos?|fortes?)"
    r"|avantages?|points? (?:positifs?|forts?)|les plus|vantaggi|pregi|punti di forza"
    r"|vorteile?|pluspunkte?|stärken|was (?:mir|uns) gefallen hat|voordelen|voordeel|pluspunt(?:en)?"
    r"|плюсы|достоинства|artılar[ı]?|الإيجابيات|المميزات"
    r"|[优優][点點]|满意的地方|良い[点所]|良かった点|良いところ|長所|メリット"
)
# On their own these are verdicts, so they are headings only before a colon.
BARELY_AGAINST = r"negativos?|négatifs?|negativ|negatief|contre|schlecht"
BARELY_IN_FAVOUR = r"positivos?|positifs?|positiv|positief|pour(?=\s:)|gut"
CLOSING = (
    r"conclusión|en resumen|resumen|en general|conclusão|en résumé|bilan|fazit|insgesamt|conclusie|kortom|conclusione"
    r"|комментарий|итог|总结|總結|总评|総評|まとめ"
)

NOTHING = (
    r"nada|ningun[oa]s?|nenhum|rien|aucune?|r\.?a\.?s|néant|niente|nulla|nessuno|nichts|keine?|nix|niets|niks|geen"
    r"|n\.?v\.?t|нет|yok|لا يوجد"
    r"|[暂暫]?[无無]|(?:暂时|目前)?还?[没沒]有?(?:发现)?|(?:特に)?(?:なし|無し|ない(?:です)?|ありません)"
)
AFTER_NOTHING = (
    r"en particular|en especial|que (?:destacar|objetar)|de momento|por ahora|a declarar|à (?:signaler|redire|dire)"
    r"|de particulier|du tout|pour l['’]instant|bisher|bis jetzt|gefunden|zu (?:bemängeln|meckern)|gevonden|tot nu toe"
)
EXCEPT = (
    r"(?:salvo|excepto|pero|solo|sólo|sauf|mais|à part|außer|aber|nur|behalve|maar|alleen)\b|除了|就是|只是|但|ただ"
)
PLACEHOLDER = (
    r"sin (?:comentarios?|texto)|ningún comentario|no aplica|sem comentários?|(?:pas de|aucun|sans) commentaires?"
    r"|sans objet|nessun commento|kein(?:e angabe| kommentar| text)|k\.? ?a|geen (?:commentaar|opmerkingen?)"
    r"|без комментариев|yorum yok|コメント(?:なし|はありません)"
    r"|(?:el|este) (?:usuario|cliente|huésped) no (?:ha dejado|dejó|escribió)"
    r" (?:ningún |un |una )?(?:comentario|reseña)"
    r"|ce (?:client|voyageur) n['’]a pas laissé de commentaire|dieser gast hat keinen kommentar hinterlassen"
    r"|deze gast heeft geen (?:commentaar|opmerking) achtergelaten"
    r"|[此该]用户(?:没有|未)(?:及时)?填写(?:评价|评论)(?:内容)?"
    r"|(?:评价方未及时做出评价[,，])?系统默认好评[!！]?|暂无评[价论]"
)

REPLY = (
    r"respuesta (?:del?|de la) (?:propietari[oa]|dueñ[oa]|hotel|establecimiento|alojamiento|empresa|vendedor|dirección"
    r"|desarrollador|restaurante)|resposta d[oa] (?:proprietári[oa]|empresa|hotel|vendedor)"
    r"|réponse (?:du |de la |de l['’])(?:propriétaire|établissement|hôtel|direction|vendeur|gérant|développeur)"
    r"|risposta (?:del(?:la)?|dal) (?:proprietario|struttura|venditore)"
    r"|antwort (?:vom|des|der|von) (?:inhabers?|eigentümers?|hotels?|unterkunft|verkäufers?|entwicklers?|unternehmens?)"
    r"|(?:reactie|antwoord) van (?:de |het )?(?:eigenaar|accommodatie|hotel|verkoper|ontwikkelaar|bedrijf)"
    r"|ответ (?:владельца|компании|продавца|отеля)|[iİ]şletme sahibinin yanıtı"
)
UNSPACED_REPLY = (
    r"(?:商家|店家|卖家|掌柜|酒店|业主|業主|开发者)(?:回复|回覆|回应|回應)"
    r"|(?:オーナー|お?店|店舗|ショップ|ホテル|施設|宿)からの(?:返信|返答|コメント)"
)
WHEN = r"hace \w+ \w+|há \w+ \w+|il y a \w+ \w+|vor \w+ \w+|\w+ \w+ (?:geleden|fa)"
TRANSLATED = (
    r"(?:traducido por|traducción de|traduzido pelo|traduit par|tradotto da|übersetzt von|vertaald door)"
    r" google|переведено google|von google übersetzt|由 ?google ?(?:提供)?翻[译譯]|google ?による翻訳"
)
ORIGINAL = r"texto original|(?:avis|texte) d['’]origine|originale|origineel|оригинал|原文"
