"""Word Slam in all its formats. `rules` is the way in, and `views` says who may see what."""
