"""A toast is gone in four seconds, which a busy machine may sleep through."""

from contextlib import contextmanager

_NOTE_TOASTS = """within => {
    const shown = (window.toastsShown = []);
    const note = () => document.querySelectorAll(`${within} .toast`).forEach(toast => {
        if (toast.checkVisibility()) shown.push(toast.textContent.trim());
    });
    const anyChange = {subtree: true, childList: true, characterData: true};
    new MutationObserver(note).observe(document, anyChange);
}"""
_WAS_SHOWN = """([text, exact]) =>
    toastsShown.some(shown => (exact ? shown === text : shown.includes(text)))"""


@contextmanager
def expect_toast(page, text, within="body", *, exact=True):
    """What is done inside makes the page show this toast, however briefly."""
    page.evaluate(_NOTE_TOASTS, within)
    yield
    page.wait_for_function(_WAS_SHOWN, arg=[text, exact])
