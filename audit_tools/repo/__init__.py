"""What git knows: the files, their history, and the cache.

A run with nothing to recheck imports `git`, `tree`, `cache` and `repository`, so those avoid the slow parts
of the standard library (`re`, `typing`, `subprocess`).
"""
