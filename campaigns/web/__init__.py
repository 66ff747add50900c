"""What every view and response passes through."""
