"""Characters to and from CCFOLIA's clipboard."""
