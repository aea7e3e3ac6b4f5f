"""Labels, terms and grammar in each language. Editorial text is in `calculators.copy`."""
