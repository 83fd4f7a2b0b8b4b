"""Optuna's search of the whole range of designs."""

import logging
from collections.abc import Callable
from uuid import uuid4

from braziers.lab.balance.levers import Levers, Point

SAMPLER_SEEDS = 2**32


def explore(levers: Levers, loss: Callable[[Point], float], tries: int, seed: int) -> None:
    """Call `loss` on this many designs, one after another, drawn toward where it is least."""
    import optuna

    name, log = uuid4().hex, logging.getLogger(optuna.storages.InMemoryStorage.__module__)

    def is_anothers(record: logging.LogRecord) -> bool:
        return name not in record.getMessage()

    sampler = optuna.samplers.TPESampler(seed=seed % SAMPLER_SEEDS, n_startup_trials=tries // 3)
    log.addFilter(is_anothers)  # Optuna announces each study, and its verbosity is the user's.
    try:
        study = optuna.create_study(sampler=sampler, study_name=name)
    finally:
        log.removeFilter(is_anothers)
    for _ in range(tries):
        trial, point = study.ask(), []
        for at, lever in enumerate(levers.each):
            place = int(lever.nearest(trial.suggest_float(f"position {at}", 0, 1)))
            is_moved = len(levers.each) <= 2 or trial.suggest_int(f"moved {at}", 0, 2) > 0
            point.append(place if is_moved else lever.home)
        study.tell(trial, loss(tuple(point)))
