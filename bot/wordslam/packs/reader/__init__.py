"""A host's file as a pack, a question about its columns, or a refusal that names the cause.

`isolation.read` is the way in. `sources` makes a table of any kind of file, and `columns` tells
what each column holds. `choosing` decides whether to ask the host, `raw_words` takes the words
out, and `reading` checks them.
"""
