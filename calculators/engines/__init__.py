"""The calculations: frozen values in, frozen values out. No Django and no prose."""
