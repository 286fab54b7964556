from wordslam.games.evening import Evening, Summary
from wordslam.games.people import Person
from wordslam.games.venue import Team
from wordslam.screens.evening import standings

PEOPLE = {
    name[0]: Person(n, name) for n, name in enumerate(("Ana", "Ben", "Cleo", "Dev", "Eli"), 1)
}


def game(blue, orange, winners):
    teams = {PEOPLE[p].id: team for team, ps in zip(Team, (blue, orange), strict=True) for p in ps}
    return Summary([PEOPLE[p] for p in winners], [], teams=teams)


def tonight(*games):
    return standings(Evening(games)).replace("*", "").replace("\xa0", " ")


def test_teams_keep_their_wins_when_somebody_joins_or_the_colours_change():
    first = game("AB", "CD", "AB")
    assert tonight(first, game("AB", "CDE", "CDE")) == "Tonight: Blue 1–1 Orange"
    assert tonight(first, game("CD", "AB", "AB")) == "Tonight: Blue 0–2 Orange"


def test_with_new_teams_the_players_are_counted():
    assert tonight(game("AB", "CD", "AB"), game("AC", "BD", "AC")) == (
        "Tonight: Ana 2 wins · Ben, Cleo 1 win"
    )


def test_a_game_that_nobody_won_changes_nothing():
    assert tonight(game("AC", "BD", ""), game("AB", "CD", "AB")) == "Tonight: Blue 1–0 Orange"


def test_names_stay_text():
    evening = Evening([Summary([Person(1, "*@everyone*")], [])])
    assert standings(evening).startswith("Tonight: \\*@\N{ZERO WIDTH SPACE}everyone\\* ")
