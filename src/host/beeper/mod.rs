//! The beeper: its tunes, its voice, and the loudspeaker that plays them.

#[cfg(not(target_family = "wasm"))]
mod speaker;
mod synth;
mod tunes;

#[cfg(not(target_family = "wasm"))]
pub use speaker::Beeper;

/// A whole sound, for a host that has a loudspeaker of its own.
#[cfg(target_family = "wasm")]
pub fn samples(sound: crate::game::play::Sound, rate: u32) -> Vec<f32> {
    let mut synth = synth::Synth::new(rate);
    synth.play(sound);
    std::iter::from_fn(|| (!synth.is_quiet()).then(|| synth.sample())).collect()
}
