"""What turns cost: the cap, the ledger and the log of spending."""
