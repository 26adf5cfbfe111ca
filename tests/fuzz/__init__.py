"""Feeds the readers that we wrote with mangled input, under caps on time and memory."""
