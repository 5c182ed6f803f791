import re
from pathlib import Path

import pytest

import kingclub
from kingclub.words import DEFAULT_LANGUAGE, FORMS, LANGUAGES, entry, own_words, say, topic

SOURCE = Path(kingclub.__file__).parent
TOPICS = [file.stem for file in (SOURCE / "words" / DEFAULT_LANGUAGE).glob("*.toml")]


def messages(table, prefix):
    """Each key, with all its forms and variants."""
    for name, value in table.items():
        if isinstance(value, dict) and not set(value) <= FORMS:
            yield from messages(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", list(strings(value))


def strings(value):
    if isinstance(value, str):
        yield value
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings(part)


def catalogue(language, read=topic):
    return {key: texts for name in TOPICS for key, texts in messages(read(language, name), name)}


def placeholders(texts):
    return {name for text in texts for name in re.findall(r"\{(\w+)\}", text)} - {"count"}


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != DEFAULT_LANGUAGE])
def test_every_language_has_every_message_and_asks_for_nothing_more(language):
    original, translated = catalogue(DEFAULT_LANGUAGE), catalogue(language)
    assert set(translated) == set(original)
    assert set(catalogue(language.partition("-")[0], own_words)) == set(original)
    assert not [
        key for key in original if placeholders(translated[key]) - placeholders(original[key])
    ]


def test_no_russian_sentence_was_left_in_english():
    def is_english(text):
        return re.search(r"[a-z]{3} [a-z]{3}", re.sub(r"\{\w+\}", "", text)) and not re.search(
            "[а-я]", text
        )

    assert not [key for key, texts in catalogue("ru").items() if any(map(is_english, texts))]


def test_every_key_written_out_in_the_source_exists():
    use = re.compile(
        r"""\b(?:say|entry|Phrase|Refusal|Missing)\(\s*(?:language,\s*)?["']([a-z_]+\.[\w.-]*\w)["']\s*[,)]"""
    )
    files = [file for suffix in ("py", "js", "html") for file in SOURCE.rglob(f"*.{suffix}")]
    keys = {key for file in files for key in use.findall(file.read_text(encoding="utf-8"))}
    assert len(keys) > 300
    assert all(entry(DEFAULT_LANGUAGE, key) for key in keys)


def test_russian_counts_have_their_plurals():
    counts = [
        say("ru", "rules.count.tricks", count=count).split()[1] for count in (1, 2, 5, 11, 21)
    ]
    assert counts == ["взятка", "взятки", "взяток", "взяток", "взятка"]
