"""The search of `expert` and `master`: deal the unseen cards many ways, and play each move out."""
