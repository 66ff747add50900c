"""Jobs and homes: their weeks, their grants and the routes between them."""
