"""Creature combat, tactics and the two jousts: their rules, odds and stories."""
