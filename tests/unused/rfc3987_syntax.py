"""jsonschema imports the real one if it can, which takes seconds in every kernel and server."""

raise ImportError("No test checks an IRI.")
