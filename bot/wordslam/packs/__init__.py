"""Word packs: reading the bundled ones, mixing them and printing them."""
