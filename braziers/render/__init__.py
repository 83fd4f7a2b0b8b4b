"""Everything that is drawn, from plain data: HTML in `templates/`, and Altair in `charts/`."""
