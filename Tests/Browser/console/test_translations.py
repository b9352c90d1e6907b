"""Each language has all the console's words, and the console has words for all that the server says."""

import re

import console_words
import list_messages
import pytest
from Browser.console.plain_words import jargon_in
from console_words import CONSOLE, ROOT, flaws

LANGUAGES = re.findall(r"^  (\w\w): ", (ROOT / "Web/locales/languages.js").read_text(), re.MULTILINE)


@pytest.fixture(scope="module")
def english():
    return console_words.english()


def test_each_catalogue_has_the_name_of_its_file(english):
    assert sorted(english) == sorted(path.stem for path in (CONSOLE / "words").glob("*.js"))


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "en"])
def test_a_translation_is_whole(english, language):
    found = list(flaws(english, console_words.translation(language)))
    assert not found, "\n".join(found)


def test_each_flaw_of_a_translation_is_named():
    nights = {"one": "{n} night", "other": "{n} nights"}
    model = {"a": "A", "from": "From {day}", "nights": nights, "rooms": nights, "sound": nights, "title": "Desk"}
    german = {
        "from": "Ab {tag}",
        "nights": {"other": "{n} Nächte"},
        "old": "Alt",
        "rooms": {"one": "Ein Zimmer", "other": "Zimmer"},
        "sound": {"one": "Eine Nacht", "other": "{n} Nächte"},
        "title": " ",
    }
    assert list(flaws({"desk": model, "new": {"b": "B"}}, {"desk": german})) == [
        'desk.json: a is missing: "A"',
        "desk.json: from has the placeholders ['tag'], and needs ['day']",
        "desk.json: nights lacks the plural form one",
        "desk.json: old is surplus",
        "desk.json: rooms has the placeholders [], and needs ['n']",
        "desk.json: title is empty",
        'new.json: b is missing: "B"',
    ]


@pytest.mark.parametrize("name", ["server", "messages", "faults", "terms", "setting-names", "imports"])
def test_the_words_for_what_the_server_says_are_a_hotels(english, name):
    """If one of words/server.js is not, reword it in words/messages.js, or list it in messages/groups.js."""
    texts = {key: re.sub(r"\{\w+\}", "…", console_words.forms(phrase)[-1]) for key, phrase in english[name].items()}
    assert {key: text for key, text in texts.items() if jargon_in(text)} == {}


@pytest.mark.slow
def test_every_message_of_the_server_has_words_and_no_words_are_stale(english):
    templates = list_messages.all_templates()
    reworded = {key.removeprefix("phrase_"): text for key, text in english["messages"].items() if "phrase_" in key}
    grouped = [code for codes in console_words.groups().values() for code in codes]
    kinds = console_words.kinds()

    assert sorted({*reworded, *grouped, *kinds} - templates.keys()) == [], "The server no longer says these."
    assert english["server"] == list_messages.read_as_they_stand(templates), "Run list_messages.py --write."
    assert len({*reworded, *grouped}) == len(reworded) + len(grouped), "A template is listed twice."
    for code, text in reworded.items():
        assert console_words.placeholders(text) <= console_words.placeholders(templates[code]), code
    for code, listed in kinds.items():
        assert len(listed) <= len(console_words.placeholders(templates[code])), code


def test_all_that_a_message_counts_has_words(english):
    sources = [path for path in (ROOT / "Sources").rglob("*.swift") if "Sources/vacancy/" not in str(path)]
    nouns = {noun for path in sources for noun in re.findall(r'\\\(count: [^"\n]*, "([a-z ]+)"', path.read_text())}
    assert "night" in nouns
    assert sorted(noun for noun in nouns if f"noun_{noun.replace(' ', '_')}" not in english["terms"]) == []
