"""Telling a text's language, and cutting and reading it by that language's rules."""

import json
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache
from hypothesis import given
from hypothesis import strategies as st

from scan_lightning.inference.public_encoder import MULTILINGUAL_ENCODER, PINNED_REVISIONS
from scan_lightning.parsing import ClauseParser
from scan_lightning.parsing.language import is_foreign_name, other_language
from scan_lightning.parsing.pieces import EncoderSpec, PieceSplitter, tokenizer_from_json
from scan_lightning.parsing.reviews.passages import find_passages
from scan_lightning.parsing.unspaced import PIECES_FILE, pieces_in

from .test_parsing import assert_well_formed, quoted

CLAUSES = [
    ("La comida estaba fría", " pero ", "el camarero fue amable"),
    ("Das Zimmer war z. B. laut", " aber ", "die Lage ist gut"),
    ("L'hôtel n'était pas propre", " mais ", "j'ai aimé l'accueil"),
    ("Het eten was koud", " maar ", "de bediening was goed"),
    ("A comida estava ótima", " mas ", "o preço é alto"),
    ("Il cibo era ottimo", " ma ", "il servizio è lento"),
    ("Еда была вкусной", " но ", "официант грубил"),
    ("Yemek çok güzel", " ama ", "servis yavaş"),
    ("الطعام لذيذ", " لكن ", "الخدمة بطيئة"),
    ("这家店的饺子很好吃", "但是", "服务员态度很差"),
    ("部屋は広いし、料理も美味しかったですが", "、", "店員の態度が悪い"),
    ("指紋リーダーは使いやすい", "けど", "値段が高い"),
]


def tree_of(text):
    return ClauseParser().parse([text])[0]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        *(("Excelente", "es"), ("Buenisimo!!", "es"), ("Lekker!", "nl"), ("Très bien", "fr"), ("tres bien", "fr")),
        *(
            ("J’adore", "fr"),
            ("Gut", "de"),
            ("Top, gerne wieder", "de"),
            ("Ótimo", "pt"),
            ("Hôtel à Nice très propre", "fr"),
        ),
        *(("不错", "zh"), ("差", "zh"), ("iPhone 很好", "zh"), ("おいしい", "ja"), ("Я люблю Coursera", "ru")),
    ],
)
def test_a_short_text_is_told_by_its_words(text, language):
    assert other_language(text) == language


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Battery dies",
            "Chow mein",
            "Horrible, terrible customer service",
            "Pico de gallo",
            "Tres leches",
            "L'Oreal",
        ),
        *(
            "Excelent",
            "很好吃, but slow",
            "Lekker food",
            "Bon appetit",
            "Hermosa Beach",
            "Phở bò",
            "C'mon",
            "Shrug ¯\\_(ツ)_/¯",
            "小笼包 ftw",
        ),
    ],
)
def test_slips_dishes_and_names_are_english(text):
    assert other_language(text) is None


def test_a_categorys_name_is_foreign_unless_english_has_borrowed_it():
    foreign = ["comida", "Sauberkeit", "rapport qualité-prix", "puntualidad", "Ausstattung", "klantenservice", "服务"]
    english = ["ambiance", "décor", "prix fixe", "à la carte", "Samsung", "tapas", "concierge", "FOOD#QUALITY", "wifi"]
    assert list(filter(is_foreign_name, foreign + english)) == foreign


@pytest.mark.parametrize(
    "sentences",
    [
        ["La Sra. Ruiz fue muy amable.", "¿Volver?", "¡Nunca!"],
        ["Das Zimmer im 3. Stock war ca. 20 qm groß bzw. Mittelmaß.", "Er sagte „gut.“", "Wir gingen."],
        ["Il a dit « très bon ! »", "Mme. Roy est partie."],
        ["「最高！」と思った。", "でも高い。"],
        ["很好吃（真的！）", "服务慢？", "还行。"],
    ],
)
def test_sentence_boundaries(sentences):
    tree = tree_of(" ".join(sentences))
    assert quoted(tree, tree.sentences) == sentences


@pytest.mark.parametrize("parts", CLAUSES)
def test_a_contrast_parts_two_clauses(parts):
    tree = tree_of("".join(parts))
    assert {parts[0], parts[2]} <= set(quoted(tree, tree.phrases))


def test_each_languages_words_are_cut_by_its_own_rules():
    assert tree_of("L'hôtel dont j’ai parlé était bien").words[:5] == ["L'", "hôtel", "dont", "j’", "ai"]
    assert tree_of("Wir waren im Hotel").words == ["Wir", "waren", "im", "Hotel"]
    assert tree_of("手机的价格非常便宜").words == ["手机", "的价格", "非常", "便宜"]
    english = tree_of("My ma had the hors d'oeuvres en route in the car")
    assert ("d'oeuvres" in english.words, len(english.phrases)) == (True, 1)


MARKS = [*"¿¡«»„“.。，「」 ツ\ud83d", "l'", "qu’", "pero", "z", "3", "im", "很好", "けど", "が", "リーダー", "㐀", "と"]


@given(st.sampled_from(["Muy bueno ", "Sehr nicht ", "很好吃的"]), st.lists(st.sampled_from(MARKS), max_size=20))
def test_any_text_gives_a_nested_tree_over_all_of_its_characters(opening, marks):
    text = opening + "".join(marks)
    assert_well_formed(tree_of(text), text)


def test_the_multilingual_encoder_gets_its_own_pieces_and_each_chinese_word_has_one():
    revision = PINNED_REVISIONS[MULTILINGUAL_ENCODER]
    if not (path := try_to_load_from_cache(MULTILINGUAL_ENCODER, "tokenizer.json", revision=revision)):
        pytest.skip("needs the multilingual encoder in the Hugging Face cache")
    stored = Path(path).read_text(encoding="utf-8")
    assert pieces_in(json.loads(stored)["model"]["vocab"]) == PIECES_FILE.read_text(encoding="utf-8")
    splitter, tokenizer = PieceSplitter(EncoderSpec({}, stored, 512, own_pieces=True)), tokenizer_from_json(stored)
    for text in map("".join, CLAUSES):
        tree, whole = tree_of(text), tokenizer.encode(text, add_special_tokens=False)
        ids, owners = splitter.split(tree)
        assert ids.tolist() == whole.ids
        assert all(start in range(*tree.offsets[word]) for word, (start, _) in zip(owners, whole.offsets, strict=True))
        assert set(owners) == set(range(len(tree.offsets)))


def sides(text):
    return [(passage.words.text.strip(" .。"), passage.side) for passage in find_passages(text)]


@pytest.mark.parametrize(
    "form",
    [
        *(
            "Pros: {} Contras: {}",
            "Lo mejor: {}. Lo peor: {}",
            "Vorteile\n- {}\nNachteile\n- {}",
            "Gut: {}\nSchlecht: {}",
        ),
        *("Les plus : {}\nLes moins\xa0: {}", "Pluspunten: {} Minpunten: {}", "Достоинства: {}\nНедостатки: {}"),
        *("优点：{}，缺点：{}", "【良い点】{}【悪い点】{}", "メリット：{}。デメリット：{}"),
    ],
)
def test_headings_give_their_sides(form):
    assert sides(form.format("wifi", "parking")) == [("wifi", "positive"), ("parking", "negative")]


@pytest.mark.parametrize(
    "text",
    [
        *("Sin comentarios.", "k.A.", "RAS", "n.v.t.", "此用户没有填写评价。", "特になし"),
        *("Contras: ninguno por ahora", "Nachteile: keine", "Inconvénients : rien à signaler", "缺点：暂时没发现"),
    ],
)
def test_placeholders_say_nothing(text):
    assert sides(text) == []


@pytest.mark.parametrize(
    "form",
    [
        *("{} Respuesta del propietario: Gracias", "{}\nAntwort vom Inhaber vor 2 Wochen\nDanke"),
        *("{} Réponse de l'établissement : Merci", "{} Reactie van de eigenaar: Bedankt", "{}商家回复：谢谢"),
        *(
            "{}\n【オーナーからの返信】ありがとう",
            "(Traduit par Google) {} (Avis d'origine) Bad",
            "（由 Google 翻译）{}（原文）Bad",
        ),
    ],
)
def test_replies_and_originals_are_not_read(form):
    assert sides(form.format("Fatal.")) == [("Fatal", None)]


@pytest.mark.parametrize(
    "text",
    ["La respuesta del propietario fue grosera", "Sehr gutes Essen bei netten Leuten mitten im schönen Garten am See"],
)
def test_plain_prose_is_left_whole(text):
    assert sides(text) == [(text, None)]


def test_scores_are_read():
    assert sides("Comida: 5 Servicio: 1 de 5") == [("Comida", "positive"), ("Servicio", "negative")]
    assert sides("口味：5，服务：1") == [("口味", "positive"), ("服务", "negative")]
