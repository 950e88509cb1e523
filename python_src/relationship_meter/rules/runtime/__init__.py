"""Who exists, who hears, and the transaction that every change is made in."""
