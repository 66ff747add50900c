"""What both rule packages share. Pure Python: no Django and no I/O."""
