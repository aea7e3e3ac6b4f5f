"""Words, attached to what the engines found."""
