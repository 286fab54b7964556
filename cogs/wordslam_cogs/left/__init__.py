"""Left clues, and the clues that a server keeps."""
