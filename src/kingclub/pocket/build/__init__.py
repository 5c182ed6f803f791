"""Writing the pocket site, on the computer of whoever publishes it."""
