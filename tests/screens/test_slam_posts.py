from testkit.rules.slam import BLUE, ROOMS, Table
from wordslam.delivery.posts.plain_message import text_of
from wordslam.screens.slam.screens import SCREENS


def has_pointer(table):
    posts = SCREENS(1, table.game).posts(ROOMS[BLUE], reads_chat=True)
    return any("guesses count from" in text_of(post.draw()) for post in posts)


def test_a_pointer_for_an_early_guess_is_not_sent_once_the_first_card_is_down():
    table = Table().start().begin_round(cards=None)
    table.say(BLUE, "pizza")
    assert has_pointer(table)
    table.place(BLUE, "food")
    assert not has_pointer(table)
    table.say(BLUE, table.word)
    assert not has_pointer(table.begin_round(cards=None))
