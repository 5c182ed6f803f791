"""Pads and seasons, made through a running server."""

from kingclub.king.rulebook import load_rules

FOUR = ["Anna", "Boris", "Clara", "Dima"]


def new_pad(visitor, names=FOUR, rules="international", **fields):
    typed = {f"name{seat}": name for seat, name in enumerate(names)}
    ticked = [name for name, value in load_rules(rules).options.items() if value is True]
    form = {"rules": rules, f"options.{rules}": ticked, "first_dealer": "0"}
    opened = visitor.post("/pad", data=form | typed | fields)
    assert opened.status_code == 200, opened.text
    return opened.url.path.rpartition("/")[2]


def played_pad(visitor, names=FOUR, **fields):
    """The first player takes everything but the last deal, and loses 325 to the second."""
    rules, pad = load_rules("international"), new_pad(visitor, names, **fields)
    with visitor.at_table(pad) as line:
        for deal, name in enumerate(rules.schedule):
            [item] = rules.contracts[name].prices
            taken = [0, 13, 0, 0] if deal == 9 else [rules.supply[item], 0, 0, 0]
            line.do("write", deal=deal, entry={"contract": name, "taken": {item: taken}})
    return pad


def new_season(visitor, *pads, title="Thursdays"):
    """Its path."""
    made = visitor.post("/seasons", data={"title": title, "pads": list(pads)})
    assert made.status_code == 200, made.text
    return made.url.path
