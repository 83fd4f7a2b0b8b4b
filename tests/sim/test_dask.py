"""A Dask cluster gives the same runs as this machine's threads."""

import os
import signal
import threading

import pytest
from distributed import Client, LocalCluster

import braziers as bz
from braziers.sim.progress import Progress
from tests.sim.support import everything, simulate


@pytest.fixture(scope="module")
def client():
    simulate("braziers", 1)
    options = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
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


def test_a_run_on_a_cluster_can_be_stopped(client):
    stop = threading.Event()
    threading.Timer(0.3, stop.set).start()
    with pytest.raises(bz.Stopped):
        simulate("braziers", 10**9, table=False, client=client, stop=stop)


def test_a_worker_killed_in_mid_run_changes_nothing(client, monkeypatch):
    victims = [next(iter(client.run(os.getpid).values()))]

    def kill_once(self, done, total):
        if victims and total // 20 < done < total:
            os.kill(victims.pop(), signal.SIGKILL)

    with monkeypatch.context() as patch:
        patch.setattr(Progress, "played", kill_once)
        run = simulate("braziers", 100_000, client=client)
    assert victims == []
    assert everything(run) == everything(simulate("braziers", 100_000))
