"""Word packs: the bundled ones, reading and keeping a server's own, mixing and printing."""
