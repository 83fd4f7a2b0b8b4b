"""The files of a design: TOML and card tables, read and saved."""
