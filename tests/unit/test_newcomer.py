"""What a player is told until their first win."""

from mastermind.game import lessons
from tests.support import oracle, riddles
from tests.support.histories import links
from tests.support.tab import Tab


def test_the_caption_restates_the_last_feedback_and_depends_on_nothing_else():
    tab, captions = Tab(), {}
    for feedback in [(0, 0), (0, 1), (1, 0), (2, 0), (3, 0), (1, 2)] * 5:
        secret = tab.start().secret
        guesses = [
            code for code in oracle.codes("easy") if oracle.feedback(secret, code) == feedback
        ]
        if guesses:  # A secret such as 1111 can earn no white peg.
            tab.guess(guesses[0])
            caption = tab.find("feedback-caption").text
            assert captions.setdefault(feedback, caption) == caption
        tab.give_up()
    assert captions[0, 0] == "That row got 0, so none of its colors is in the secret."
    assert captions[1, 2] == (
        "one black One peg is in the right hole. "
        "2 white 2 more are in the secret, but in other holes. You aren't told which."
    )


def test_the_caption_is_on_a_friends_puzzle_and_a_first_riddle_but_ends_with_the_first_win():
    assert Tab().follow(links(1)[0]).miss().find("feedback-caption")
    tab = riddles.begin(Tab())
    assert f"Row {len(tab.rows)} tells you" in tab.find("feedback-caption").text
    tab.win()
    assert not tab.press("again").find("feedback-caption")
    tab.start().win()
    assert not tab.press("again").miss().find("feedback-caption")


def test_the_first_result_invites_a_tap_on_a_row_and_introduces_the_coach():
    for kind in ("plain", "daily"):
        tab = Tab().start(kind=kind)
        tab.win(after=1)
        assert "Tap a row" in tab.text
        assert "The coach is a computer player" in tab.text
        tab.start().win(after=1)
        assert "Tap a row" not in tab.text
        assert "computer player" not in tab.text


def test_a_lesson_shows_its_title_and_ends_with_what_it_taught():
    tab = Tab().press("learn")
    assert (tab.find("pencil"), tab.find("clear-notes")) == (None, None)
    assert "Black and white Black means" in tab.miss().text
    tab.win()
    assert "You learned what black and white mean" in tab.find("result").text
    assert tab.press("again").find("pencil")


def test_the_menu_leads_to_the_next_lesson_until_all_are_done():
    tab = Tab()
    for number in lessons.NUMBERS:
        assert ("New here?" in tab.text) == (number == 1)
        tab.press("learn").win()
        assert tab.id == f"lesson-{number}"
        tab.leave()
    assert not tab.find("learn")


def test_the_riddles_page_shows_the_rows_of_todays_riddle_and_the_lessons_by_title():
    page = riddles.riddles(Tab())
    assert page.find("lesson-3").text == "3. Four white"
    previewed = [line.text for line in page.screen.tags("ol")[0].tags("li")]
    assert previewed == [row.text for row in page.press("daily-riddle").all("row")]


def test_only_a_higher_score_is_a_new_best():
    tab = Tab().start()
    assert "right color, wrong place" in tab.text
    tab.win(after=2)
    assert (tab.find("new-best").text, tab.find("result").text.count("160")) == ("New best", 1)
    tab.press("again").win(after=2)
    assert not tab.find("new-best")
