import pytest

from wordslam.words.referee import Verdict, judge, warm_up

# A row is a language, an answer and a message.
ACCEPTED = {
    "case, accents and punctuation": [
        ("en", "piñata", "PINATA!?"),
        ("en", "cat's cradle", "cat´s cradle"),
        ("en", "fish and chips", "fish & chips"),
        ("en", "кошка", "Кошка!"),
    ],
    "spacing": [("en", "tree house", "treehouse"), ("de", "Zahnfee", "zahn fee")],
    "umlaut spellings": [
        ("de", "Kühlschrank", "kuehlschrank"),
        ("de", "Kühlschrank", "kuhlschrank"),
        ("de", "Gießkanne", "giesskanne"),
    ],
    "articles": [
        ("en", "The Lion King", "lion king"),
        ("en", "otter", "an otter"),
        ("de", "Horn", "ein horn"),
    ],
    "filler": [
        ("en", "lantern", "hmmm, could it be a lantern maybe?"),
        ("en", "lantern", "no it's a lantern hahaha"),
        ("en", "panda", "panda panda panda"),
        ("de", "Geige", "ääähm das müsste eine geige sein"),
    ],
    "a question": [
        ("en", "Egypt", "where is egypt?"),
        ("en", "tiger", "it's not a tiger, is it?"),
        ("en", "ghost", "did anyone guess ghost already"),
        ("de", "Vulkan", "meinst du einen vulkan"),
    ],
    "a rare word without an article": [("en", "pillow", "i'll take a punt on pillow")],
    "initials": [("en", "World War II", "ww2"), ("en", "New York City", "nyc")],
    "a popular misspelling": [
        ("en", "tattoo", "tatoo"),
        ("en", "calendar", "calender"),
        ("en", "mouse", "moues"),
        ("en", "yacht", "yatch"),
        ("en", "elephant", "elefant"),
        ("de", "Standard", "standart"),
    ],
    "answers that look like filler": [
        ("en", "Guess Who", "i think guess who"),
        ("en", "minute", "is it a minute?"),
        ("en", "forget-me-not", "maybe forget me not"),
    ],
    "markup": [
        ("en", "comet", "<@42> ||**comet**|| <a:spin:99> :D"),
        ("en", "comet", "[comet](https://example.com/sky)"),
        ("en", "comet", "comet https://example.com/sky"),
        ("en", "comet", "co\u200bmet ☄️"),
    ],
    "plurals": [
        ("en", "fairy", "fairies"),
        ("en", "geese", "goose"),
        ("en", "cactus", "cacti"),
        ("en", "kiwis", "kiwi"),
        ("en", "snowman", "snowmen"),
        ("en", "mother-in-law", "mothers in law"),
        ("en", "ice cube", "icecubes"),
        ("de", "Kaktus", "kakteen"),
        ("de", "Nüsse", "nuss"),
        ("de", "Piratenhut", "piratenhüte"),
    ],
    "adjective endings": [("de", "Schwarzes Schaf", "das schwarze schaf")],
    "other spellings": [
        ("en", "armour", "armor"),
        ("en", "tyres", "tire"),
        ("en", "caramelise", "caramelize"),
        ("en", "Dr. Jekyll", "doctor jekyll"),
        ("de", "Saxofon", "saxophon"),
    ],
    "numbers": [
        ("en", "101 Dalmatians", "one hundred and one dalmatians"),
        ("en", "1999", "nineteen ninety-nine"),
        ("en", "third wheel", "3rd wheel"),
        ("en", "Henry VIII", "henry the eighth"),
        ("en", "2000", "2,000"),
        ("de", "365", "dreihundertfünfundsechzig"),
        ("de", "Siebter Himmel", "7. himmel"),
    ],
    "typos": [
        ("en", "walrus", "warlus"),
        ("en", "owl", "owwwwl"),
        ("en", "chandelier", "chandaleer"),
        ("en", "giraffe", "giraffse"),
        ("en", "hot tub", "hottbu"),
        ("de", "Rhabarber", "rabarber"),
        ("de", "Terrasse", "terasse"),
    ],
}

REFUSED = {
    "another word": [("en", "horse", "house"), ("en", "dessert", "desert"), ("de", "Hase", "vase")],
    "a related word": [("en", "bakery", "baker"), ("de", "Bäckerei", "bäcker")],
    "a name": [("en", "pepsin", "pepsi"), ("en", "cargo", "fargo"), ("de", "Tinte", "tinder")],
    "a word made by an umlaut": [("de", "Bär", "bar"), ("de", "Sage", "saege")],
    "a word made by another mark": [
        ("en", "หมอ", "หม้อ"),
        ("en", "かき", "かぎ"),
        ("en", "कम", "काम"),
    ],
    "a false plural": [
        ("en", "good", "goods"),
        ("en", "glasses", "glass"),
        ("en", "tub", "tubes"),
        ("de", "Schal", "schale"),
        ("de", "Reis", "reise"),
    ],
    "an unlisted compound": [("en", "raincoat", "rainboat"), ("de", "Vogelhaus", "vogelmaus")],
    "a typo of another word": [("en", "printer", "pointerr")],
    "a phrase with another word": [("en", "black hole", "black mole"), ("en", "carpet", "car pit")],
    "a part": [("en", "tooth fairy", "fairy"), ("en", "A-Team", "team"), ("en", "plan A", "plan")],
    "a longer term": [
        ("en", "tank", "think tank"),
        ("en", "copy", "copy right"),
        ("en", "bike", "e-bike"),
        ("en", "dial", "butt dial"),
        ("de", "Bahn", "s-bahn"),
    ],
    "another number": [
        ("en", "Rocky II", "rocky iii"),
        ("en", "1.5", "15"),
        ("en", "12", "1/2"),
        ("en", "five", "fifth"),
        ("de", "42", "vierundzwanzig"),
    ],
    "a denial": [
        ("en", "candle", "no candle"),
        ("en", "candle", "i don't think it's a candle"),
        ("de", "Kerze", "kerze ist es nicht"),
    ],
    "talk": [
        ("en", "pasta", "i like pasta"),
        ("en", "pasta", "https://example.com/pasta"),
        ("en", "minute", "wait a minute"),
        ("en", "hint", "maybe a hint please"),
        ("en", "dinner", "what's for dinner"),
        ("en", "score", "what's the score"),
        ("de", "Fall", "auf jeden fall"),
        ("de", "Glück", "viel glück"),
    ],
}


def cases(table):
    return [pytest.param(*row, id=f"{kind}: {row[2]}") for kind in table for row in table[kind]]


@pytest.mark.parametrize(("language", "answer", "message"), cases(ACCEPTED))
def test_accepts(language, answer, message):
    assert judge(answer, message, language=language) is Verdict.CORRECT


@pytest.mark.parametrize(("language", "answer", "message"), cases(REFUSED))
def test_refuses(language, answer, message):
    assert judge(answer, message, language=language) is not Verdict.CORRECT


def test_an_alias_is_forgiven_as_much_as_the_answer():
    assert judge("sofa", "is it couches?", aliases=iter(["couch"])) is Verdict.CORRECT


@pytest.mark.parametrize("message", ["sea loin", "maybe sea lion cub", "lion"])
def test_a_near_miss_is_close(message):
    assert judge("sea lion", message) is Verdict.CLOSE


@pytest.mark.parametrize(
    "message",
    ["i saw a lion at the zoo", "my lions", "can't stop drawing lions", "blah " * 99 + "lion"],
)
def test_a_doubtful_guess_is_close(message):
    assert judge("lion", message) is Verdict.CLOSE
    assert judge("lion", message, exact=True) is Verdict.CLOSE


def test_a_remark_in_brackets_need_not_be_guessed():
    assert judge("Mercury (planet)", "mercury", exact=True) is Verdict.CORRECT
    assert judge("Mercury (planet)", "planet") is not Verdict.CORRECT


@pytest.mark.parametrize("message", ["walrus", "not lion", "i saw no lion at the zoo", "", "?!"])
def test_a_denial_or_another_word_gets_no_hint(message):
    assert judge("lion", message) is Verdict.WRONG


@pytest.mark.parametrize("message", ["KÄSE-BROT!", "kase brot", "**kaesebrot**"])
def test_exact_forgives_case_accents_punctuation_and_spacing(message):
    assert judge("Käsebrot", message, language="de", exact=True) is Verdict.CORRECT


@pytest.mark.parametrize("message", ["sofas", "a sofa", "is it sofa", "sfoa"])
def test_exact_calls_anything_more_close(message):
    assert judge("sofa", message, exact=True) is Verdict.CLOSE


def test_exact_takes_no_aliases():
    assert judge("sofa", "couch", aliases=["couch"], exact=True) is Verdict.WRONG


def test_exact_refuses_a_word_made_by_an_umlaut():
    assert judge("Bär", "bar", language="de", exact=True) is not Verdict.CORRECT


def test_an_answer_without_letters_must_be_typed_as_it_is():
    assert judge("🍌", " 🍌") is Verdict.CORRECT
    assert judge("🍌", "🍎") is Verdict.WRONG
    assert judge("", "") is Verdict.WRONG


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(ValueError, match=r"unknown language 'xx': choose from en, de, .*other"):
        judge("chat", "chat", language="xx")


def test_nothing_is_read_after_warming_up(monkeypatch):
    warm_up()
    monkeypatch.setattr("wordslam.words.languages.lexicon.folder", None)
    monkeypatch.setattr("wordslam.words.languages.language.folder", None)
    assert judge("walrus", "warlus") is Verdict.CORRECT
    assert judge("Walross", "warloss", language="de") is Verdict.CORRECT


@pytest.mark.parametrize("answer", ["@everyone", "<@123456789012345678>", "I <3 NY"])
def test_an_answer_that_looks_like_markup_is_guessed_as_shown(answer):
    assert judge(answer, answer) == "correct"


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        *(("dog", "dof"), ("suitcase", "suitvase"), ("wolf", "qolf"), ("fox", "foxc")),
        *(("ship", "shi["), ("house", "h0use"), ("zucchini", "zukini"), ("parachute", "parashoot")),
        *(("knife", "kife"), ("balloon", "ballon"), ("skeleton", "skelton")),
        *(("C++", "c plus plus"), ("C#", "c sharp"), ("Sector Δ", "sector delta")),
        *(("key", "the answer is key"), ("key", "final answer key"), ("banana", "banana+")),
    ],
)
def test_a_slip_of_the_thumb_or_a_spelling_by_ear_wins(answer, message):
    assert judge(answer, message) is Verdict.CORRECT


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        *(("dog", "fog"), ("dog", "doz"), ("bowl", "bow;"), ("ship", "shi%"), ("knight", "night")),
        *(("C++", "c"), ("C", "c++"), ("C++", "c#"), ("Sector Δ", "sector"), ("key", "answer key")),
    ],
)
def test_another_word_a_far_key_or_another_symbol_loses(answer, message):
    assert judge(answer, message) is not Verdict.CORRECT
