"""A translation in which no English word is left, whatever the real ones say."""

import json
import re
import shutil

import console_words


def scrambled(phrase):
    if isinstance(phrase, dict):
        return {form: scrambled(text) for form, text in phrase.items()}
    return re.sub(r"(\{\w+\})|[A-Za-z]", lambda match: match[1] or "ö", phrase)


def web_in_made_up_german(folder):
    """A folder for VACANCY_WEB_DIR."""
    web = shutil.copytree(console_words.ROOT / "Web", folder / "Web")
    german = web / "admin/translations/de"
    german.mkdir(parents=True, exist_ok=True)
    for name, phrases in console_words.english().items():
        (german / f"{name}.json").write_text(json.dumps({key: scrambled(text) for key, text in phrases.items()}))
    return str(web)
