"""The desk, for a board that is in no match."""

from discord import ui

from wordslam.clues import arranging, edits, notation
from wordslam.clues.cards import Level, Word
from wordslam.packs import bundled
from wordslam.screens.controls import Controls, CustomId
from wordslam.screens.desk import Desk
from wordslam.screens.desk_controls import TYPED, DeskVerb

DECK = bundled.classic_deck("en")
BANANA = Word("banana", Level.EASY)


class LoneDesk:
    """Routes presses by custom id, as a cog would."""

    def __init__(self):
        self.cards, self.page = arranging.Arrangement(), None

    @property
    def desk(self):
        make = Controls()
        own = [make.button("try_it", label="Try it"), make.button("post", label="Post")]
        return Desk(make, "# BANANA", DECK, self.cards, own)

    def items(self, kind):
        return [
            item for item in self.desk.draw(self.page).walk_children() if isinstance(item, kind)
        ]

    @property
    def menus(self):
        [frame] = self.desk.draw(self.page).to_components()
        rows = (row["components"] for row in frame["components"] if "components" in row)
        return [item for row in rows for item in row if "options" in item]

    @property
    def board(self):
        return notation.write(self.cards.board)

    def press(self, label):
        [button] = [button for button in self.items(ui.Button) if button.label == label]
        self._route(button.custom_id)

    def pick(self, label):
        menu, option = next((m, o) for m in self.menus for o in m["options"] if o["label"] == label)
        self._route(menu["custom_id"], option["value"])

    def type(self, text):
        assert CustomId.parse(self.desk.type_box(None, 1).custom_id).verb == TYPED
        self.cards = arranging.apply(self.cards, edits.Retype(text), DECK, BANANA)

    def _route(self, custom_id, value=None):
        control = CustomId.parse(custom_id)
        assert control.game == 0
        verb, value = DeskVerb(control.verb), value or control.detail
        if edit := verb.edit(value):
            self.cards = arranging.apply(self.cards, edit, DECK, BANANA)
        self.page = verb.page(value)


def test_a_board_that_is_in_no_match_is_laid_on_the_same_desk():
    desk = LoneDesk()
    assert len(desk.menus) == 6
    labels = [button.label for button in desk.items(ui.Button)]
    assert labels == ["Type", "Undo", "Try it", "Post", "More"]
    desk.type("yellow plant")
    desk.press("More")
    desk.press("New row")
    desk.pick("food")
    desk.pick("food")
    assert desk.board == "yellow plant / food!"
    desk.press("Undo")
    assert desk.board == "yellow plant / food"
