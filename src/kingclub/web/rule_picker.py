"""The part of a form that picks a rule set and its options (`parts/rule_picker.html`)."""

from starlette.datastructures import FormData

from kingclub.hosting import Json
from kingclub.king.rulebook import OPTIONS, load_rules, rule_set_names
from kingclub.king.rules import Rules


def rule_choices(picked: Json) -> list[tuple[Rules, bool, dict[str, bool]]]:
    """Each rule set, whether it is the one picked, and which of its boxes are ticked."""
    chosen = load_rules(picked.get("rules", "dos"), picked.get("options"))
    offered = [chosen if name == chosen.name else load_rules(name) for name in rule_set_names()]
    return [(rules, rules is chosen, ticked_options(rules)) for rules in offered]


def ticked_options(rules: Rules) -> dict[str, bool]:
    """An option has two values, and a ticked box means the second."""
    return {option: value == OPTIONS[option][1] for option, value in rules.options.items()}


def picked_rules(form: FormData) -> Json:
    """Each rule set has boxes of its own, so that the form is right without any script."""
    rules = load_rules(str(form.get("rules", "dos")))
    ticked = form.getlist(f"options.{rules.name}")
    options = {option: OPTIONS[option][option in ticked] for option in rules.options}
    return {"rules": rules.name, "options": options}
