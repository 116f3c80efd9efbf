"""One module a family. A rule is a function that yields faults, and its docstring is its manual page."""
