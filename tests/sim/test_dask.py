"""A Dask cluster gives the same runs as this machine's threads."""

import os
import signal
import sys
import threading
from types import ModuleType

import pytest
from distributed import Client, LocalCluster

import braziers as bz
from braziers.render.progress import Progress
from braziers.rulesets.four_braziers import resolution
from braziers.sim import cluster as playing
from braziers.sim import training
from braziers.sim.job import Job
from braziers.sim.options import RunOptions
from tests.sim.support import everything, simulate

LOCAL = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
LOCAL["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}


@pytest.fixture(scope="module")
def client():
    simulate("braziers", 1)
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **LOCAL) as cluster,
        Client(cluster) as client,
    ):
        yield client


def test_a_users_bot_travels_and_so_does_its_error(client):
    def last(view, moves):
        return moves[-1 if view.turn < limit else 99]

    limit = 99
    for bot in (last, bz.compiled(last)):
        run = simulate("braziers", 12, bot=bot, client=client)
        assert everything(run) == everything(simulate("braziers", 12, bot=last))
    limit = 2
    with pytest.raises(bz.BotError, match=r"\(turn 2\)\. IndexError") as caught:
        simulate("braziers", 12, bot=last, client=client)
    assert caught.value.game.state.turn == 2


def test_the_learner_plays_on_a_cluster_as_it_does_here(client):
    there, here = (simulate("braziers", 50, bot="casual", client=each) for each in (client, None))
    assert there.table.equals(here.table)
    assert there.win_rate == here.win_rate


def test_trainings_on_a_cluster_give_the_same_networks(client, monkeypatch):
    monkeypatch.setattr(playing, "TRAINING_FIGHTS_A_TASK", 20)
    job = Job(bz.load("braziers").replace(enemy_hp=90), bz.Bot("learner"), 5, table=False)
    here = training.Trainings(job).run(RunOptions(progress=False))
    monkeypatch.setattr(training, "Trainer", None)
    there = training.Trainings(job).run(RunOptions(progress=False, client=client))
    assert (there.network == here.network).all()
    assert there.curve.tolist() == here.curve.tolist()


def test_results_that_take_longer_to_fetch_than_to_play_still_arrive(client, stop, monkeypatch):
    monkeypatch.setattr(playing, "TASK_SECONDS", 1e-6)
    run = simulate("braziers", 12, client=client, stop=stop)
    assert everything(run) == everything(simulate("braziers", 12))


def test_a_run_on_a_cluster_can_be_stopped(client):
    stop = threading.Event()
    threading.Timer(0.3, stop.set).start()
    with pytest.raises(bz.Stopped):
        simulate("braziers", 10**9, table=False, client=client, stop=stop)


@pytest.fixture
def stop():
    """Ends a run that would hang."""
    event = threading.Event()
    timer = threading.Timer(30, event.set)
    timer.start()
    yield event
    timer.cancel()


def test_a_bot_that_workers_cannot_import_is_named(client, stop, monkeypatch):
    module = ModuleType("only_here")
    exec("def first(view, moves): return moves[0]", vars(module))
    monkeypatch.setitem(sys.modules, "only_here", module)
    with pytest.raises(bz.BraziersError, match=r'load the bot "first".*only_here.*upload_file'):
        simulate("braziers", 4, bot=module.first, client=client, stop=stop)
    assert simulate("braziers", 4, client=client).fights == 4


def test_a_bot_that_cannot_be_pickled_is_named(client):
    lock = threading.Lock()

    def locking(view, moves):
        with lock:
            return moves[0]

    with pytest.raises(bz.BraziersError, match=r'"locking" cannot be sent .*lock'):
        simulate("braziers", 4, bot=locking, client=client)


def test_workers_that_cannot_import_braziers_are_named(client, stop):
    client.run(lambda: sys.modules.update({"braziers.sim.cluster": None}))
    try:
        with pytest.raises(bz.BraziersError, match="workers cannot import Braziers"):
            simulate("braziers", 4, client=client, stop=stop)
    finally:
        client.run(lambda: sys.modules.pop("braziers.sim.cluster"))


def test_workers_without_a_replaced_rule_play_nothing(client, monkeypatch):
    monkeypatch.setattr(resolution, "PERCENT", 200)
    with pytest.raises(bz.BraziersError, match="workers have other rules"):
        simulate("braziers", 4, bot="greedy", client=client)


@pytest.mark.parametrize("closed", ["workers", "client"])
def test_a_run_ends_when_nobody_is_left_to_play_it(closed, stop, monkeypatch):
    monkeypatch.setattr(playing, "WORKER_WAIT", 0.2, raising=False)
    with (
        LocalCluster(n_workers=1, processes=False, protocol="tcp", **LOCAL) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        end, message = {
            "workers": (lambda: cluster.sync(cluster.workers[0].close), "has had no workers"),
            "client": (client.close, "has closed"),
        }[closed]
        ends = [end]
        monkeypatch.setattr(Progress, "counted", lambda *_: ends and ends.pop()())
        with pytest.raises(bz.BraziersError, match=message):
            simulate("braziers", 10**9, bot="greedy", table=False, client=client, stop=stop)


def test_a_cluster_whose_first_worker_is_slow_to_come_is_waited_for(monkeypatch):
    monkeypatch.setattr("braziers.sim.cluster.WORKER_WAIT", 0)
    with (
        LocalCluster(n_workers=0, processes=False, protocol="tcp", **LOCAL) as cluster,
        Client(cluster) as client,
    ):
        threading.Timer(1.5, cluster.scale, [1]).start()
        assert bz.simulate("wells", fights=10, client=client).fights == 10


def test_a_worker_killed_in_mid_run_changes_nothing(client, monkeypatch):
    victims = [next(iter(client.run(os.getpid).values()))]

    def kill_once(self, done, total, noun, cost):
        if victims and total // 20 < done < total:
            os.kill(victims.pop(), signal.SIGKILL)

    with monkeypatch.context() as patch:
        patch.setattr(Progress, "counted", kill_once)
        run = simulate("braziers", 100_000, bot="greedy", client=client)
    assert victims == []
    assert everything(run) == everything(simulate("braziers", 100_000, bot="greedy"))
