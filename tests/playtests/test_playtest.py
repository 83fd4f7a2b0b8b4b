"""`playtest`. Bots and scripts play every fight here. Any time, rating or comment is made up."""

import json
import random
import re
import shutil
import threading
from functools import cache
from itertools import product
from pathlib import Path

import polars as pl
import pytest

import braziers as bz
from braziers.lab.result import to_data
from braziers.play.game import timeline_of
from braziers.play.played import Played, Undo
from braziers.playtests.analysis import archives, costliest, luck, reading, words
from braziers.playtests.analysis.contents import contents_of
from braziers.playtests.analysis.page import pace_lines, page_data
from braziers.playtests.analysis.samples import bots_fights, sample_fights
from braziers.playtests.key import blinded, key_text
from braziers.render.progress import Progress
from braziers.stats.players import bounded_mean, open_mean, same_dice
from tests.lab.support import holds, one_shot
from tests.playtests.support import coverage_of, fights_text

FIXTURES = Path(__file__).parents[1] / "fixtures"
QUICK = {"bot": bz.Bot("learner", budget=0), "fights": 100, "seed": 0, "threads": 1}
SHOT, HOPELESS = one_shot(), one_shot().replace(enemy_hp=99)
THROW, IDLE = ("place Dart 1", "roll", "end"), ("roll", "end")
MARKUP = "Made up: <script>$x$</script>"


@pytest.fixture(autouse=True)
def _few_fights_by_bots(monkeypatch):
    monkeypatch.setattr(costliest, "EFFORT", 1_500)
    monkeypatch.setattr(costliest, "CANDIDATES", 2)
    monkeypatch.setattr(luck, "MOST_PLAYS", 8)
    monkeypatch.setattr(luck, "DEALS", 10)


def fight(design, seed, moves, player=None, **said):
    game = bz.Game(design, seed)
    for move in moves:
        if game.outcome is None:
            game.play(move)
    if player:
        timeline_of(game).played = Played(
            **{"id": f"{player} {seed} {design.enemy.hp}", "round": 1, "fight": seed + 1}
            | {"started": "2000-01-01T00:00:00Z", "seconds": [None] * len(game.moves), **said},
            player=player,
        ).model_dump()
    return game


def seeds_where(design, moves, outcome, count):
    found = (seed for seed in range(99) if fight(design, seed, moves).outcome == outcome)
    return [next(found) for _ in range(count)]


def row_of(table, **values):
    [row] = table.filter(**values).to_dicts()
    return row


@cache
def scripted():
    """Two scripts throw the dart, one ten times as slowly, and a third never places it."""
    games = []
    for seed in range(8):
        pause = 8 if seed == 3 else 1
        undos = [Undo(at=0, move="place Dart 2")] * (seed == 1)
        games += [
            fight(SHOT, seed, THROW, "quick bot", seconds=[30, pause, 1], undos=undos, rating=5),
            fight(SHOT, seed, THROW, "slow bot", seconds=[30, 10, 10], rating=3),
            fight(SHOT, seed, IDLE, "<b>idle bot", comment=MARKUP * (seed == 2)),
        ]
    return games, bz.playtest(games, **QUICK)


def test_the_table_has_a_row_for_each_fight_and_each_player_counts_equally():
    games, result = scripted()
    assert result.table["outcome"].to_list() == [game.outcome for game in games]
    thrown = sum(game.outcome == "won" for game in games) / 16
    [design] = result.by_design.to_dicts()
    assert design["win_rate"] == pytest.approx(2 / 3 * thrown)
    assert (design["rating"], design["turns"], design["players"]) == (4, 1, 3)
    assert design["learner_low"] < 2 / 5 < design["learner_high"]


def test_a_hesitation_is_long_for_that_player_and_a_first_move_is_not_one():
    _, result = scripted()
    found = result.hesitations.select("player", "fight", "move", "then", "pace").rows()
    assert found == [("quick bot", 4, 1, "Roll", 8)]
    [undo] = result.undos.to_dicts()
    assert (undo["undone"], undo["then"]) == ("Place Dart in Jal", "Place Dart in Agni")
    assert row_of(result.pace, kind="place Dart")["undone"] == 1


def test_rolling_with_the_dart_in_hand_costs_its_two_faces_in_five_and_passes_it_over():
    _, result = scripted()
    worst = result.costliest.row(0, named=True)
    assert (worst["player"], worst["played"], worst["chance"]) == ("<b>idle bot", "Roll", 0)
    assert worst["better"].startswith("Place Dart in ")
    assert worst["cost_low"] < 2 / 5 < worst["cost_high"]
    dart = row_of(result.neglected, kind="card", name="Dart")
    assert (dart["open"], dart["people_used"]) == (24, 16)
    assert (dart["learner_would"], dart["passed_over"]) == (24, 8)


def test_a_comment_opens_at_its_move_and_stays_text():
    games, result = scripted()
    [comment] = result.comments.to_dicts()
    assert (comment["fight"], comment["move"], comment["text"]) == (3, 2, MARKUP)
    assert result.game(1, 1, player="Quick Bot").moves == ["place Dart 1"]
    [exhibit] = [each for each in result._exhibits() if MARKUP in each.words]
    assert (exhibit.game().state, exhibit.move) == (games[8].state, 2)
    page = result._repr_html_()
    assert "&lt;script&gt;$x$" in page
    assert "<script" not in page
    assert "<b>idle" not in page
    assert "idle bot · fight 3, move 2" in page
    for number, options, said in [
        (0, {}, "numbers that their players saw: 1, 2"),
        (1, {}, r"each have a fight 1.*player='quick bot'"),
        (1, {"player": "nobody"}, "nobody.* is not among"),
        (1, {"player": "slow bot", "attempt": 2}, "1 attempt at fight 1"),
    ]:
        with pytest.raises(bz.BraziersError, match=said):
            result.game(number, **options)


def test_the_journal_keeps_the_comments_and_draws_the_same_chart():
    _, result = scripted()
    bz.Journal("journal").record(result)
    [entry] = bz.Journal("journal")
    assert entry.chart().to_dict(validate=False) == result.chart().to_dict(validate=False)
    assert entry.table.rows() == result.table.rows()
    assert MARKUP in next(Path("journal").glob("*.json")).read_text()


def test_on_a_players_own_dice_bad_luck_is_told_from_bad_play():
    """On a blank, the dart hits wherever it is put."""
    blanks = [
        seed
        for seed in range(40)
        if all(fight(SHOT, seed, (f"place Dart {n}", *IDLE)).outcome == "won" for n in (1, 2))
    ]
    result = bz.playtest([fight(SHOT, seed, IDLE, "idle bot") for seed in blanks[:4]], **QUICK)
    assert result.table["learner_win_rate"].to_list() == [1] * 4
    [player] = result.players.to_dicts()
    assert (player["losses_learner_wins"], player["losses_learner_loses"]) == (4, 0)
    assert player["luck_low"] > 0 > player["play_high"]


def test_two_designs_of_one_name_are_paired_by_player():
    hits = seeds_where(SHOT, THROW, "won", 7)
    games = [
        fight(design, seed, THROW, f"bot {seed}", rating=rating)
        for seed in hits
        for design, rating in ((SHOT, 4), (HOPELESS, 2))
    ]
    result = bz.playtest([*games, fight(HOPELESS, 0, THROW, "late bot", rating=5)], **QUICK)
    assert result.designs == {"One shot A": SHOT, "One shot B": HOPELESS}
    found = result.difference.select("measure", "players", "difference").rows()
    assert found == [("win_rate", 7, -1), ("turns", 7, 0), ("rating", 7, -2)]
    assert [each[:2] for each in result.findings] == [
        ("Win rate, One shot B − One shot A", "fall"),
        ("Turns, One shot B − One shot A", "no detectable difference"),
        ("Rating, One shot B − One shot A", "fall"),
    ]
    assert "on One shot B wins come 100.0 points less often" in result.sentence
    assert "ratings are 2.0 lower" in result.sentence
    change = f"One shot B differs from One shot A: enemy hp {SHOT.enemy.hp} → 99"
    assert words.variations(result.designs)[1] == change


USUAL, TOUGH = SHOT.replace(name="Usual"), HOPELESS.replace(name="Tough")
SOFT = SHOT.replace(name="Soft", enemy_hp=5)


def send_back(path, designs, player="bot"):
    games = [fight(design, at, THROW, player) for at, design in enumerate(blinded(designs))]
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(fights_text([bz.Replay.of(game) for game in games]))


def labels_in(*files):
    found = reading.read(files, Progress(False), None)
    assert not found.skipped
    return list(found.designs)


def test_designs_are_a_and_b_until_their_key_is_given():
    send_back("returns/bot.jsonl", [TOUGH, USUAL])
    Path("other.key.json").write_text(key_text([SOFT, TOUGH]))
    blind = bz.playtest(["returns", "other.key.json"], **QUICK)
    assert (list(blind.designs), len(blind.skipped)) == (["A", "B"], 0)
    assert blind.sentence.count(".key.json file") == 1
    assert "“other.key.json” does not fit" in blind.sentence

    Path("returns/renamed.txt").write_text(key_text([TOUGH, USUAL]), encoding="utf-8-sig")
    named = bz.playtest([shutil.make_archive("sent", "zip", "returns"), "other.key.json"], **QUICK)
    assert list(named.designs.items()) == [("Tough", TOUGH), ("Usual", USUAL)]
    assert (named.game(1).design, len(named.skipped)) == (TOUGH, 0)
    assert "key" not in named.sentence
    assert named.by_design.drop("design").rows() == blind.by_design.drop("design").rows()
    assert named.difference["difference"].equals(blind.difference["difference"])
    assert bz.Journal("journal").record(named).designs == (TOUGH, USUAL)


def test_a_key_names_only_its_own_playtests_designs():
    send_back("first/bot.jsonl", [USUAL, TOUGH])
    send_back("second/bot.jsonl", [SOFT, USUAL], "another bot")
    send_back("begun/bot.jsonl", [USUAL])
    twin = USUAL.replace(name="Twin")
    keys = {"one": [USUAL, TOUGH], "two": [SOFT, USUAL], "near": [twin, SOFT], "lone": [twin]}
    for name, designs in keys.items():
        Path(name).write_text(key_text(designs))
    assert labels_in("first", "near") == labels_in("first", "two") == ["A", "B"]
    assert labels_in("first", "lone", "near", "one", "one") == ["Usual", "Tough"]
    assert labels_in("begun", "one") == ["Usual"]
    assert labels_in("begun", "one", "near") == ["A"]
    assert labels_in("first", "second") == ["A (1)", "A (2)", "B (1)", "B (2)"]
    assert labels_in("first", "second", "one") == ["Usual", "A", "Tough", "B"]
    assert labels_in("first", "second", "one", "two") == ["Usual", "Soft", "Tough"]


def test_a_key_that_cannot_be_read_says_why():
    newer = key_text([USUAL]).replace('"version": 1', '"version": 2', 1)
    for text, said in [(newer, "Upgrade braziers"), (key_text([USUAL])[:-9], "not valid JSON")]:
        [found] = contents_of(text.encode(), "test.key.json")
        assert said in found.problem


def tiny_playtest(chance):
    """One to three scripts, who may all win, agree, give no rating, or think for an hour."""
    slow = SHOT.replace(name="Slow", turn_limit=4)
    designs = chance.choice([[SHOT], [slow], [slow, HOPELESS]])
    ratings, pauses = chance.choice([[None], [5], [1, 3, 5]]), chance.choice([[1], [0, 1, 9, 3600]])
    lines, games = chance.choice([[THROW], [THROW, IDLE]]), []
    for player in range(chance.randint(1, 3)):
        for design in designs * chance.randint(1, 2):
            seed, line = chance.randrange(999), chance.choice(lines)
            game = bz.Game(design, seed)
            while game.outcome is None:
                game.play(*line if game.state.turn == 1 else IDLE)
            seconds = chance.choices(pauses, k=len(game.moves))
            said = {"seconds": seconds, "rating": chance.choice(ratings)}
            games.append(fight(design, seed, game.moves, f"bot {player}", **said))
    return bz.playtest(games, **QUICK)


def test_an_interval_is_within_its_measures_range_and_says_something_or_is_left_out():
    ranges = {"turns": (1, 4), "rating": (1, 5), "luck": (-1, 1), "play": (-1, 1)}
    chance, given, left_out = random.Random(0), set(), set()
    for _ in range(12):
        result = tiny_playtest(chance)
        for table in result._tables().values():
            names = [each.removesuffix("_low") for each in table.columns if each.endswith("_low")]
            for name, row in product(names, table.to_dicts()):
                value, low, high = (row[name + end] for end in ("", "_low", "_high"))
                if low is None or high is None:
                    assert low is high
                    left_out.add(name)
                    continue
                given.add(name)
                least, most = ranges.get(row.get("measure", name), (0, 1))
                if name == "difference":
                    least, most = least - most, most - least
                if name == "pace":
                    assert value / 5 < low <= value <= high < 5 * value
                else:
                    assert least <= low <= value <= high <= most
                    assert high - low < 3 / 4 * (most - least) or low > 0 or high < 0
        said = f"{result.sentence} {page_data(result._tables())}"
        assert not re.search(r"∞|≈|\bnan\b|\binf\b|\(0\.0 to|to [\d,]{5}", said)
        if result.by_design["win_rate_low"].has_nulls():
            assert "has no interval" in result.sentence
    assert given & left_out >= {"win_rate", "turns", "rating", "pace", "play", "difference"}


def test_an_earlier_entrys_wild_pace_is_shown_without_its_interval():
    tables = scripted()[1]._tables()
    wild = tables["pace"].with_columns(pace=2.0, pace_low=8e-7, pace_high=4_925_570.9)
    first, *_ = pace_lines(tables | {"pace": wild}, False)
    assert first.text.endswith("takes 2.0 times a player's usual move.")
    assert "too few to tell" in first.aside


def test_a_kits_fights_keep_their_names_numbers_and_shared_dice():
    stored = FIXTURES / "v4/fights.jsonl"
    written = [json.loads(line) for line in stored.read_text().splitlines()[1:]]
    found = reading.read(stored, Progress(False), None)
    assert [(each.number, each.design) for each in found.fights] == [
        (each["played"]["fight"], each["design"]["name"]) for each in written
    ]
    assert not found.lettered

    def played(seeds):
        games = [
            fight(design, seed, THROW, f"bot {at}")
            for at, seed in enumerate(seeds)
            for design in (SHOT, HOPELESS)
        ]
        return bz.playtest(games, **QUICK)

    hits = seeds_where(SHOT, THROW, "won", 8)
    own, shared = played(hits), played(hits[:1] * 8)
    assert own.by_design["win_rate_low"][0] == pytest.approx(8 / (8 + 1.96**2), abs=1e-3)
    assert shared.by_design["win_rate_low"][0] is None  # Eight wins on one deal say too little.
    assert dict(shared.caveats)["repeated dice"].startswith("In 8 fights")


def test_duplicates_count_once_and_bad_files_are_named(tmp_path):
    folder = tmp_path / "returns"
    early = fight(SHOT, 1, THROW[:1])
    early.note("Made up, and only in the earlier copy.")
    early.save(folder / "early.json")
    fight(SHOT, 1, THROW).save(folder / "deeper/whole.json")
    fight(SHOT, 2, THROW[:1]).save(folder / "unfinished.json")
    fight(SHOT, 9, THROW).save(folder / ".ipynb_checkpoints/hidden.json")
    first = bz.Replay.of(fight(SHOT, 3, THROW, "A bot"))
    rated = bz.Replay.of(fight(SHOT, 3, THROW, "A bot", revision=1, rating=2))
    twin = bz.Replay.of(fight(SHOT, 3, THROW, "a BOT", id="another fight"))
    (folder / "a.jsonl").write_text(fights_text([first]))
    (folder / "b.jsonl").write_text(fights_text([rated, twin, twin])[:-30])
    (folder / "photo.png").write_bytes(b"\x89PNG")
    changed = json.loads((folder / "early.json").read_text()) | {"seed": 5, "moves": ["roll"]}
    (folder / "diverged.json").write_text(json.dumps(changed))

    result = bz.playtest([folder, tmp_path / "missing.json"], **QUICK)
    assert result.table.select("file", "player", "rating", "notes").rows() == [
        ("b.jsonl, fight 4", "A bot", 2, 0),
        ("b.jsonl, fight 4", "A bot", None, 0),
        ("unfinished.json", "(unnamed)", None, 0),
        ("deeper/whole.json", "(unnamed)", None, 1),
    ]
    assert (result.duplicates, result.by_design["finished"].item()) == (2, 3)
    assert result.table.select("fight", "attempt").rows() == [(4, 1), (4, 2), (1, 1), (2, 1)]
    assert result.game(2).notes == early.notes
    assert timeline_of(result.game(4, attempt=2)).played["id"] == "another fight"
    with pytest.raises(bz.BraziersError, match="2 attempts at fight 4"):
        result.game(4)
    named = ["b.jsonl", "photo.png", "missing.json", "diverged.json"]
    assert result.skipped["file"].to_list() == named
    assert all(name in repr(result) for name in named)
    assert result.sentence.startswith("4 fights by 2 players, with 1 left unfinished.")
    caveats = dict(result.caveats)
    assert {"skipped files", "unfinished fights", "unnamed players", "duplicates"} <= set(caveats)
    assert "the end of “b.jsonl”" in caveats["skipped files"]
    assert str(tmp_path) not in json.dumps(to_data(result))


def test_a_file_whose_name_is_not_text_is_skipped_and_named():
    [found] = reading.found_in("Jos\udce9.jsonl", FIXTURES / "v4" / "fights.jsonl")
    assert (found.replay, found.where) == (None, r"'Jos\udce9.jsonl'")
    assert "Rename the file" in found.problem


def test_a_zip_is_read_as_a_folder_and_a_fight_never_begun_is_no_fight(monkeypatch):
    fight(SHOT, 1, THROW, "bot").save("kit/playtest-fights/1.json")
    fight(SHOT, 2, (), "bot").save("kit/playtest-fights/2.json")
    fight(SHOT, 3, THROW).save("kit/.ipynb_checkpoints/3.json")
    SHOT.save("kit/design.toml")
    packed = Path(shutil.make_archive("sent", "zip", "kit")).read_bytes()
    Path("cut.zip").write_bytes(packed[:-30])
    result = bz.playtest(["sent.zip", "cut.zip"], **QUICK)
    assert result.table["file"].to_list() == ["sent.zip/playtest-fights/1.json"]
    assert result.skipped["file"].to_list() == ["sent.zip/design.toml", "cut.zip"]
    monkeypatch.setattr(archives, "MOST_UNPACKED", 100)
    with pytest.raises(bz.ReplayError, match="Unpack it"):
        bz.playtest("sent.zip")


def test_old_replays_puzzles_and_both_rulesets_mix():
    for ruleset in ("braziers", "wells"):
        shutil.copy(FIXTURES / f"v1/{ruleset}-replay.json", ".")
    puzzle = bz.Game.from_scenario(fight(SHOT, 1, THROW).scenario(since=0), seed=1)
    puzzle.play(*THROW)
    result = bz.playtest([".", puzzle, fight(SHOT, 1, THROW[:1])], **QUICK)
    assert {design.ruleset for design in result.question.designs} == {"braziers", "wells"}
    # The old replays took fresh dice on the way, so no bot can have had theirs.
    assert result.table["learner_win_rate"].is_null().to_list() == [True, True, True, False]
    assert row_of(result.by_design, design="One shot")["win_rate"] is None

    alone = bz.playtest(puzzle, **QUICK)
    assert dict(alone.caveats)["puzzles"] in alone._repr_html_()
    with pytest.raises(bz.BraziersError, match="no choice"):
        _ = alone.bot


def test_bad_input_is_refused(monkeypatch):
    Path("notes.txt").write_text("Made up.")
    game, stop = fight(SHOT, 1, THROW), threading.Event()
    stop.set()
    monkeypatch.setattr(reading, "MOST_DESIGNS", 1)
    for given, options, said in [
        (".", {}, r"(?s)no fight to learn from.*notes\.txt"),
        ([], {}, "no fight to learn from"),
        (7, {}, "not a path or a fight"),
        (game, {"bot": "greedy"}, "the learner judges"),
        ([game, fight(HOPELESS, 1, THROW)], {}, "1 designs at most"),
    ]:
        with pytest.raises(bz.BraziersError, match=said):
            bz.playtest(given, **options)
    with pytest.raises(bz.Stopped):
        bz.playtest(game, stop=stop)


def test_the_skill_of_known_bots_is_found_though_they_trained_apart_from_the_judge(ruleset):
    design, skills = bz.load(f"{ruleset}-expansion"), (0.1, 1)
    fights = sample_fights(design, skills=skills, rounds=4, seed=1)
    result = bz.playtest(fights, **QUICK | {"bot": None})
    found = [bz.Estimate(*row) for row in result.players.select(pl.col("^skill.*$")).rows()]
    assert all(map(holds, found, skills))
    assert found[0].high < 0.5 < found[1].low
    assert result.bot == bz.Bot("learner", skill=round((found[0].value + found[1].value) / 2, 2))
    assert result.title.startswith("Sample fights by bots")
    assert result.table["seed"].is_unique().all()


def test_with_the_shipped_training_a_careless_player_is_told_from_a_careful_one(
    shipped_training, monkeypatch
):
    monkeypatch.setattr(costliest, "EFFORT", 10_000)
    skills = (0.2, 1)
    fights = sample_fights("braziers", skills=skills, rounds=4, seed=1)
    result = bz.playtest(fights, fights=200, seed=0, progress=False)
    careless, careful = (
        bz.Estimate(*row) for row in result.players.select(pl.col("^skill.*$")).rows()
    )
    assert holds(careless, 0.2)
    assert holds(careful, 1)
    assert careless.high < careful.low
    assert set(result.costliest["player"]) == {"bot, skill 0.2"}


def test_sample_fights_are_not_counted_with_peoples():
    samples = sample_fights(HOPELESS, skills=[0.5], rounds=2, budget=0)
    result = bz.playtest([*samples, fight(HOPELESS, 1, THROW)], **QUICK)
    assert (len(result.table), len(result.skipped)) == (1, 2)


def test_the_judge_and_the_own_dice_are_the_learners_own(ruleset):
    """Without training, every learner is the same one, so it must agree with itself."""
    design = bz.load(f"{ruleset}-expansion")
    result = bz.playtest(bots_fights([design], QUICK["bot"], "learner bot", 4, 2), **QUICK)
    assert result.table["learner_win_rate"].to_list() == result.table["won"].to_list()
    assert result.skill.value == pytest.approx(1)
    assert result.costliest.is_empty()


def test_one_player_ten_times_says_less_than_five_twice_and_they_less_than_ten():
    fights = [1, 1, 1, 0, 1, 0, 0, 1, 1, 0]
    one, five, ten = (
        bounded_mean([fights[at::players] for at in range(players)], 0, 1) for players in (1, 5, 10)
    )
    assert one.margin > five.margin > ten.margin
    assert ten == pytest.approx((0.6, 0.3127, 0.8318), abs=1e-4)  # Wilson's, for 6 of 10.
    assert open_mean([fights]).margin == float("inf")
    assert (same_dice([[1], [1]]), same_dice([[1, 1], [2]])) == (1 / 2, 0)


@pytest.mark.parametrize("group", [(1, 10, 0.6, 0), (5, 3, 0.2, 0.2)])
def test_the_intervals_hold_for_players_who_differ_with_shared_dice_or_their_own(group):
    """At a true 95%, fewer than 88 of 100 hold once in 700 tries."""
    assert min(held for held, _ in coverage_of(*group, trials=100).values()) >= 0.88
