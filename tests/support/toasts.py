"""A toast is gone in four seconds, which a busy machine may sleep through."""

from contextlib import contextmanager

_NOTE_TOASTS = """within => {
    const shown = (window.toastsShown = []);
    const note = () => document.querySelectorAll(`${within} .toast`).forEach(toast => {
        if (toast.checkVisibility()) shown.push(toast.textContent);
    });
    const anyChange = {subtree: true, childList: true, characterData: true};
    new MutationObserver(note).observe(document, anyChange);
}"""


@contextmanager
def expect_toast(page, text, within="body"):
    """What is done inside makes the page show a toast with this text, however briefly."""
    page.evaluate(_NOTE_TOASTS, within)
    yield
    page.wait_for_function("text => toastsShown.some(shown => shown.includes(text))", arg=text)
