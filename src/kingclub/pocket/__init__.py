"""The pocket app: the club as a static site, run by Pyodide in a browser's worker.

`build/` writes the site. `shell/` is its one page, which shows the club's pages in a frame.
`worker/` holds the service worker and the worker that starts Python, and `device/` runs in that.
"""
