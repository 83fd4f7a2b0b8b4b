"""Playing in bulk: the fight loop, the learner's trainings, and runs on threads or on Dask."""
