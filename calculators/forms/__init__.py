"""From a query, as people type it, to values for the engines."""
