"""A game's view as a browser gets it."""


def whole_view(game, state, viewer_id, moment):
    public, own = game.public_view(state, moment), game.own_view(state, viewer_id, moment)
    assert public.keys().isdisjoint(own)
    return public | own
