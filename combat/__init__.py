"""The live table: scenarios and their NPCs, the count, and rolls."""
