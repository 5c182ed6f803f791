"""A toast is gone in four seconds, which a busy machine may sleep through."""

from contextlib import contextmanager

_NOTE_TOASTS = """() => {
    window.toastsShown = [];
    const note = () => document.querySelectorAll(".toast").forEach(toast => {
        if (toast.checkVisibility()) toastsShown.push(toast.textContent.trim());
    });
    const anyChange = {subtree: true, childList: true, characterData: true};
    new MutationObserver(note).observe(document, anyChange);
}"""


@contextmanager
def expect_toast(page, text):
    """What is done inside makes the page show this toast, however briefly."""
    page.evaluate(_NOTE_TOASTS)
    yield
    page.wait_for_function("text => toastsShown.includes(text)", arg=text)
