"""A host's file as a pack, a question about its columns, or a refusal that names the cause.

`isolation.read` is the way in. `sources` tells what kind of file it is, and `columns` what each
column of a table holds. `choosing` decides whether to ask the host, `raw_words` takes the words
out, and `reading` checks them.
"""
