"""What goes in and out as a file: archives, catalogue files, CCFOLIA and logs."""
