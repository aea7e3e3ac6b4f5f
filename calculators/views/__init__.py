"""One module for each calculator, and the pages that they share."""
