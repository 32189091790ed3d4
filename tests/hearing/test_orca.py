"""The real Orca, as its log tells of it."""

import re
import time

from desk import TWO_PLAYERS, Desk

# Orca's own --debug-file is written in blocks, which would hold back its last words.
LOGGING = "import os, orca.debug as d\nd.debugLevel, d.debugFile = d.LEVEL_INFO, open(os.path.expanduser('~/orca.log'), 'w', 1)\n"


class Orca(Desk):
    def setUp(self):
        super().setUp()
        self.start_speech_dispatcher()
        self.write(".local/share/orca/orca-customizations.py", LOGGING)
        self.heard = 0
        self.start("orca")
        self.after("", "Screen reader on")

    def news(self):
        said = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=|\[|$)", self.read("orca.log"), re.MULTILINE)
        return [words.strip() for words in said[self.heard :]]

    def after(self, keys, *expected):
        """Presses keys, waits until Orca has finished, and checks that it said each thing just once."""
        if keys:
            self.press(keys)
        times = lambda part: sum(bool(re.search(part, words)) for words in self.news())
        self.eventually(expected, lambda: all(map(times, expected)), self.news)
        length = None
        while length != (length := len(self.read("orca.log"))):
            time.sleep(1)
        self.assertEqual([times(part) for part in expected], [1] * len(expected), self.news())
        news = self.news()
        self.heard += len(news)
        return news

    def play(self):
        self.start_reversi(*TWO_PLAYERS)
        self.after("", "d4, white", "table with 8 rows", "New match")

    def test_its_own_keys_are_its_own(self):
        self.play()
        self.after("j", "f5, empty, legal")
        before = self.read("announced")
        self.after("KP_Enter", "table cell", "f5, empty, legal")
        self.after("Insert+t", r"^\d\d:\d\d")
        self.after("KP_Up", "f5, empty")
        self.after("KP_Home", ".")
        self.assertEqual(self.read("announced"), before)
        self.after("Return", "Black plays f5")

    def test_a_field_is_read_as_it_is_edited(self):
        self.play()
        self.after("F3", "File name entry", "^Game1$")
        self.after("Left", "^1$")
        self.after("BackSpace", "^e$")
        self.after("x", "^x$")
        self.after("End", "^end$")
        self.after("Return", "Saved as Gamx1", "table with 8 rows")

    def test_each_sentence_is_heard_once(self):
        self.play()
        self.after("a 1", "You cannot play a1")
        self.after("a 1", "You cannot play a1")
        self.after("i", "Hint:")
        self.after("f 5", "Black plays f5")
        self.after("comma", "turned e5")
        self.after("F3 ctrl+u colon Return", "The character")

    def test_a_submenu_and_the_table_are_named(self):
        self.play()
        self.after("F10", "^Info", "submenu")
        self.after("Escape", "table with 8 rows and 8 columns")

    def test_the_reviews_graph_has_a_name_and_keeps_the_focus(self):
        self.play()
        self.after("f 5 f 6 e 6 f 4", "plays f4")
        # Not "Reviewing the game": Orca 43 drops that if the summary's lines arrive as it follows the focus.
        self.after("F5", "^Review: 3-5", "White was still in the book")
        self.after("Tab", "Who was ahead")
        self.assertNotIn("Moves", " ".join(self.after("Left", "Move 3")))
