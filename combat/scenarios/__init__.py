"""What a GM prepares, and the copy that a game session plays on."""
