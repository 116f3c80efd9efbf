"""Runs the rules and decides which findings stand: ignores, the baseline, and what a change introduced."""
