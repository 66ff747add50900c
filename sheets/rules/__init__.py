"""The sheet, trait rolls and the intersession. Pure Python: no Django and no I/O."""
