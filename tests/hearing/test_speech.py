"""The game's own speech, as Speech Dispatcher's log tells of it."""

import re
import time

from desk import TWO_PLAYERS, Desk

EVENTS = re.compile(r"Incoming text: \|<speak>(.*)</speak>\||INDEX MARK: __spd_(end|stopped)")


class Speech(Desk):
    def utterances(self):
        """The words of each, and whether it came to its "end" or was "stopped"."""
        found = []
        for words, ending in EVENTS.findall(self.read("speech-dispatcher.log")):
            if ending:
                found[-1][1] = ending
            else:
                found.append([re.sub("<.*?>", "", words), None])
        return found

    def hear(self, start, *endings):
        """Waits for an utterance to begin, or to end in one of these ways."""
        fits = lambda words, ending: words.startswith(start) and (not endings or ending in endings)
        return self.eventually(start, lambda: [each for each in self.utterances() if fits(*each)], self.utterances)

    def test_the_score_waits_for_no_stale_square(self):
        self.start_speech_dispatcher()
        self.start_reversi("--speech", *TWO_PLAYERS)
        self.hear("Speech: on.", "end")
        self.press("Up Left Down Right Up Left Down Right", gap=0.4)
        pressed = time.monotonic()
        self.press("k", gap=0)
        self.hear("Score: Black 2, White 2.")
        print(f"from K to the score: {time.monotonic() - pressed:.2f} s")
        self.hear("Score", "end")
        self.assertEqual([ending for words, ending in self.utterances() if "legal" in words][-1], "stopped")
        self.assertEqual(self.utterances()[-1][0], "Score: Black 2, White 2.")

    def test_keys_do_not_cut_the_computers_move_short(self):
        self.start_speech_dispatcher()
        self.start_reversi("--speech", "--play", "--black", "Ann", "--white", "COMPUTER")
        self.hear("Speech: on.")
        self.press("f 5")
        self.eventually("the reply", lambda: "White plays" in self.read("announced"))
        self.press("Up Up Left k")
        self.hear("Score: Black 3, White 3.")
        self.assertEqual([ending for _, ending in self.hear("White plays")], ["end"])

    def test_keys_turn_it_on_stop_it_and_repeat_it(self):
        self.start_speech_dispatcher()
        self.start_reversi(*TWO_PLAYERS)
        self.eventually("the match", lambda: self.read("announced"))
        self.press("0")
        self.hear("Speech: on.", "end")
        self.press("equal")
        self.hear("Corners")
        self.press("period")
        self.hear("Corners", "stopped")
        self.press("9")
        self.hear("Corners", "end")

    def test_the_fastest_rate_reaches_the_voice(self):
        self.start_speech_dispatcher()
        self.write("data/choices.toml", 'version = 1\nspeech = true\nspeech-rate = "fastest"\n')
        self.start_reversi(*TWO_PLAYERS)
        self.hear("New match", "end")
        self.assertIn("rate=93", self.read("speech-dispatcher.log"))

    def test_with_no_daemon_there_is_a_message(self):
        self.write(".config/speech-dispatcher/speechd.conf", "DisableAutoSpawn\n")
        self.start_reversi("--speech", *TWO_PLAYERS)
        self.eventually("the message", lambda: "cannot reach Speech Dispatcher" in self.read("announced"))
