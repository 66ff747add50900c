"""What each command did: its events, and each value's before and after."""
