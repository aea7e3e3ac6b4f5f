"""Editorial text: shipped in a folder for each language, and overridden by editors."""
