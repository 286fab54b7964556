"""Word Slam for teams. `rules.step` is the way in; `views` says who may see what."""
