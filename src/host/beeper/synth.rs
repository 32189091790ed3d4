//! WaveSynth-Beep, the Archimedes' default voice: a sine wave in 8-bit logarithmic samples.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::tunes::{Note, tune};
use crate::game::play::Sound;

/// The machine's samples in a second.
const RATE: u32 = 20_833;
const STEPS_PER_DOUBLING: f32 = 16.0;
/// The top of the logarithmic scale, on which samples, levels and the envelope all lie.
const TOP: f32 = 127.0;
const SUSTAIN: f32 = 112.0;
/// The envelope's times, in seconds.
const ATTACK: f32 = 0.049;
const DECAY: f32 = 0.092;
const SUSTAIN_STEP: f32 = 0.096;
const RELEASE_STEP: f32 = 0.000_384;
/// A sine wave at full scale is far louder than other programs' sounds.
const VOLUME: f32 = 0.5;
/// The most beeps that may wait their turn. More would trail too far behind the moves.
const MOST_WAITING: usize = 10;

fn seconds(samples: u32) -> f32 {
    samples as f32 / RATE as f32
}

/// The envelope of a note that is still held.
fn held_envelope(age: f32) -> f32 {
    if age < ATTACK {
        TOP * age / ATTACK
    } else if age < ATTACK + DECAY {
        TOP - (TOP - SUSTAIN) * (age - ATTACK) / DECAY
    } else {
        SUSTAIN - (age - ATTACK - DECAY) / SUSTAIN_STEP
    }
}

/// One note, from its attack to the end of its release.
struct Voice {
    frequency: f32,
    level: f32,
    /// Both in samples.
    age: u32,
    held_for: u32,
}

impl Voice {
    fn new(note: Note) -> Voice {
        Voice {
            frequency: 258.45 * ((f32::from(note.pitch) - 53.0) / 48.0).exp2(),
            level: if note.amplitude == 0 { 0.0 } else { TOP - 4.0 * (15.0 + f32::from(note.amplitude)) },
            age: 0,
            held_for: u32::from(note.twentieths) * RATE / 20,
        }
    }

    fn is_held(&self) -> bool {
        self.age < self.held_for
    }

    fn envelope(&self) -> f32 {
        let released = seconds(self.age.saturating_sub(self.held_for));
        held_envelope(seconds(self.age.min(self.held_for))) - released / RELEASE_STEP
    }

    fn next(&mut self) -> f32 {
        let wave = (TAU * (self.frequency * seconds(self.age)).fract()).sin();
        let step = (STEPS_PER_DOUBLING * wave.abs().log2() + self.envelope() + self.level - TOP).round();
        self.age += 1;
        if step > 0.0 { ((step - TOP) / STEPS_PER_DOUBLING).exp2().copysign(wave) } else { 0.0 }
    }
}

/// Plays one tune at a time, at a device's rate.
pub struct Synth {
    notes: VecDeque<Note>,
    /// The last sound was a move's beep.
    is_beeping: bool,
    /// A note that is replaced dies away under the next, as cutting it would click.
    voices: Vec<Voice>,
    /// The machine's samples to each of the device's.
    stride: f32,
    /// The two samples of the machine between which the device is, and how far between them.
    span: (f32, f32),
    between: f32,
}

impl Synth {
    pub fn new(device_rate: u32) -> Synth {
        let stride = RATE as f32 / device_rate.max(1) as f32;
        Synth {
            notes: VecDeque::new(),
            is_beeping: false,
            voices: Vec::with_capacity(8),
            stride,
            span: (0.0, 0.0),
            between: 0.0,
        }
    }

    /// A sound waits for the beeps of moves, so that each is heard, and cuts anything else short.
    pub fn play(&mut self, sound: Sound) {
        if !std::mem::replace(&mut self.is_beeping, sound == Sound::Move) {
            self.stop();
        }
        if !self.is_beeping || self.notes.len() < MOST_WAITING {
            self.notes.extend(tune(sound));
        }
    }

    pub fn stop(&mut self) {
        self.voices.iter_mut().for_each(|voice| voice.held_for = voice.held_for.min(voice.age));
        self.notes.clear();
    }

    pub fn is_quiet(&self) -> bool {
        self.voices.is_empty() && self.notes.is_empty()
    }

    /// The device's next sample, between -1 and 1.
    pub fn sample(&mut self) -> f32 {
        self.between += self.stride;
        while self.between >= 1.0 {
            self.between -= 1.0;
            self.span = (self.span.1, self.machine_sample());
        }
        VOLUME * (self.span.0 + (self.span.1 - self.span.0) * self.between)
    }

    fn machine_sample(&mut self) -> f32 {
        self.voices.retain(|voice| voice.is_held() || voice.envelope() > 0.0);
        if !self.voices.iter().any(Voice::is_held) {
            self.voices.extend(self.notes.pop_front().map(Voice::new));
        }
        self.voices.iter_mut().map(Voice::next).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::{Note, Synth, VOLUME};
    use crate::game::play::Sound;
    use crate::host::beeper::tunes::tune;

    const SOUNDS: [Sound; 5] = [Sound::Move, Sound::Bell, Sound::Win, Sound::Loss, Sound::Draw];

    fn finish(synth: &mut Synth) -> Vec<f32> {
        std::iter::from_fn(|| (!synth.is_quiet()).then(|| synth.sample())).collect()
    }

    fn record(notes: Vec<Note>, rate: u32) -> Vec<f32> {
        let mut synth = Synth::new(rate);
        synth.notes = notes.into();
        finish(&mut synth)
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn the_pitch_is_right_at_any_rate() {
        for rate in [8_000, 44_100, 48_000, 192_000] {
            for (pitch, hertz) in [(53, 258.45), (100, 509.5), (149, 1033.8)] {
                let samples = record(vec![Note { amplitude: -15, pitch, twentieths: 24 }], rate);
                let second = &samples[rate as usize / 10..][..rate as usize];
                let cycles = second.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count();
                assert!(
                    (cycles as f32 - hertz).abs() <= 1.0,
                    "pitch {pitch} at {rate} Hz has {cycles} cycles"
                );
            }
        }
    }

    #[test]
    fn the_bell_rises_falls_and_ends_as_the_machines_did() {
        let samples = record(tune(Sound::Bell), 48_000);
        // Amplitude -13 is 8 steps down, and 16 steps halve the gain.
        for (millisecond, envelope) in [(49, 127.0), (141, 112.0), (290, 110.4)] {
            let heard = peak(&samples[(millisecond - 1) * 48..(millisecond + 1) * 48]) / VOLUME;
            let steps = 16.0 * heard.log2() + 127.0 + 8.0;
            assert!((steps - envelope).abs() < 1.0, "the envelope is {steps} at {millisecond} ms");
        }
        assert_eq!(samples.len() / 48, 300 + 42);
    }

    #[test]
    fn every_sound_has_its_own_tune() {
        for sound in SOUNDS {
            assert!((0.1..=1.0).contains(&peak(&record(tune(sound), 8_000))), "{sound:?}");
            assert_eq!(SOUNDS.iter().filter(|&&other| tune(other) == tune(sound)).count(), 1);
        }
    }

    #[test]
    fn nothing_clicks_when_a_sound_starts_ends_or_is_cut_short() {
        for next in SOUNDS.map(Some).into_iter().chain([None]) {
            for cut in [7, 2_351, 2_380, 9_999] {
                let mut synth = Synth::new(48_000);
                synth.play(Sound::Win);
                let mut samples = vec![0.0];
                samples.extend((0..cut).map(|_| synth.sample()));
                match next {
                    Some(sound) => synth.play(sound),
                    None => synth.stop(),
                }
                samples.extend(finish(&mut synth).into_iter().chain([0.0]));
                // The highest note moves by a seventh of its height between samples, and a click by all of it.
                for near in samples.windows(96).step_by(48).chain([&samples[samples.len() - 9..]]) {
                    let jump = near.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max);
                    assert!(jump <= 0.2 * peak(near) + 0.002, "a jump of {jump} after a cut at {cut}");
                }
            }
        }
    }

    #[test]
    fn beeps_that_come_at_once_are_heard_in_turn_up_to_a_limit_and_then_the_tune() {
        let length = |moves| {
            let mut synth = Synth::new(8_000);
            (0..moves).for_each(|_| synth.play(Sound::Move));
            synth.play(Sound::Win);
            finish(&mut synth).len()
        };
        let tenths_more = |moves| (length(moves) - length(0) + 400) / 800;
        assert_eq!([1, 3, 60].map(tenths_more), [1, 3, 10]);
    }

    #[test]
    fn a_tune_stops_within_a_twentieth_of_a_second() {
        let mut synth = Synth::new(48_000);
        synth.play(Sound::Loss);
        assert!(peak(&(0..2_400).map(|_| synth.sample()).collect::<Vec<_>>()) > 0.1);
        synth.stop();
        assert!(finish(&mut synth).len() < 2_400);
    }
}
