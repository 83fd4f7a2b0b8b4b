"""A folder for each widget, named as its TypeScript is in `widgets/src`."""
