"""A game's view as a browser gets it."""


def whole_view(game, state, viewer_id, context):
    public, own = game.public_view(state, context), game.own_view(state, viewer_id, context)
    assert public.keys().isdisjoint(own)
    return public | own
