"""Playing King through the page."""

from tests.support.measuring import sight_faults
from tests.support.server import QUICK_OPPONENTS

INSTANT = {"speed": "instant", "sound": False}
UNEXPLAINED = INSTANT | {"explain": False}
NEXT_CONTROL = ", ".join(
    [
        "#table:not([data-busy]) .held.legal",
        "#table:not([data-busy]) #panel [data-move]:enabled",
        "#panel [data-key=understood]",
        "#table:not([data-busy]) #panel [data-key=ready]",
        "#table:not([data-busy]) #panel a.primary",
    ]
)
_ALWAYS_IN_SIGHT = ", ".join(
    [
        "#banner button",
        "#tools button",
        "#prompt :is(p, button)",
        "#panel > *",
        "#panel :is(button, a, tr)",
        ".calls li:nth-last-child(-n + 3)",
        ".bubble",
    ]
)


def start_game(page, rules="dos", opponents=QUICK_OPPONENTS):
    page.goto("/new")
    page.check(f"[name=rules][value={rules}]")
    for character in opponents:
        page.check(f"[name=opponents][value={character}]")
    page.click("#new-game .start button")


def next_control(page):
    """Waits for whatever the player must press next, and gives its move or its key."""
    found = page.wait_for_function(
        """selector => {
            const control = [...document.querySelectorAll(selector)].find(one => one.offsetHeight);
            return control?.dataset.move ?? control?.dataset.key;
        }""",
        arg=NEXT_CONTROL,
    )
    return found.json_value()


def press(page, name):
    """A real click, near the corner that shows in a fan."""
    control = page.locator(f'#table [data-move="{name}"], #panel [data-key="{name}"]')
    control.click(position={"x": 10, "y": 15})


def play_until(page, is_done):
    """Presses the first thing on offer until `is_done(its name)`."""
    while not is_done(name := next_control(page)):
        press(page, name)
    return name


def table_faults(page):
    """What is cut off or covered, of all that a player must see or may press."""
    return [
        *sight_faults(page, "#hand .card, #trick .card", ignoring=".card, .laid-tag, .trump-mark"),
        *sight_faults(page, _ALWAYS_IN_SIGHT),
        *sight_faults(page, ".seat", ignoring=".bubble"),
    ]


def is_card(name):
    return len(name) == 2 and name.isupper()
