"""What editors use in the admin."""
