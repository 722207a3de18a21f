"""From a key to HTML, SVG figures and PDF."""
