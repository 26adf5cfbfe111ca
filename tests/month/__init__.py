"""A month of play by ten friends, checked against their own bookkeeping."""
