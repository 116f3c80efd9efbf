"""Bytes to a `Document`. Every span is a pair of character offsets into its `text`, end exclusive."""
