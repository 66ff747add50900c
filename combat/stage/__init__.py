"""What the table sees and hears, which is no part of play."""
