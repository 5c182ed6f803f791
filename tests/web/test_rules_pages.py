import pytest

from kingclub.king.rulebook import load_rules, rule_set_names
from kingclub.words import LANGUAGES, say


def test_every_rule_set_has_a_page_with_its_contracts_and_pictures(visit):
    for language in LANGUAGES:
        reader = visit(headers={"accept-language": language})
        for name in rule_set_names():
            text = reader.get(f"/rules/{name}").text
            assert f'href="/rules/{name}"' in reader.get("/rules").text
            assert 'data-card="KH"' in text
            assert all(
                say(language, f"rules.contract.{each}") in text
                for each in load_rules(name).contracts
            )


def test_the_pages_give_the_sums_and_readings_of_the_rule_data(visit):
    reader = visit()
    assert "add up to −96" in reader.get("/rules/russian-trumps").text
    turkish = reader.get("/rules/turkish").text
    assert all(
        part in turkish
        for part in ("3 penalty deals", "trumps 2 times", "add up to 0", "no redeal")
    )
    assert reader.get("/rules/poker").status_code == 404


@pytest.mark.parametrize(
    ("wishes", "language"),
    [("ru-RU,ru;q=0.9,en;q=0.8", "ru"), ("de,ru;q=0.5", "ru"), ("ja", "en"), ("", "en")],
)
def test_the_language_follows_the_browser_until_it_is_switched(visit, wishes, language):
    reader = visit(headers={"accept-language": wishes})
    assert f'<html lang="{language}">' in reader.get("/rules").text
    switched = reader.post("/language", data={"language": "ru", "back": "//elsewhere.example"})
    assert switched.url.path == "/"
    assert '<html lang="ru">' in switched.text
