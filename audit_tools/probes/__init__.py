"""Claims that can be run: `console probe` blocks, and citations checked against a checkout."""
