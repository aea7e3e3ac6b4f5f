"""Geometry for the SVG diagrams. The templates in templates/diagrams/ draw it."""
