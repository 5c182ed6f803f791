"""The Python that runs only inside the browser."""
