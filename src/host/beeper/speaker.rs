//! The machine's loudspeaker.
//!
//! A thread opens the sound device when there is something to play and closes it afterwards, so
//! silence costs nothing, and a device that comes or goes is found by the next sound.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::synth::Synth;
use crate::game::play::Sound;

/// Silence before closing, in seconds: enough for any buffer to empty, and for the computer's reply.
const LINGER: u64 = 2;
/// A device that asks for no samples for this long has gone. Wireless headphones take a while to wake.
const PATIENCE: Duration = Duration::from_secs(3);
/// Less, if it has been playing and a sound is waiting. When PipeWire restarts, there is no other sign.
const PATIENCE_WHEN_AWAKE: Duration = Duration::from_millis(400);
/// A device that fails this often in a row has gone too. A few failures are usual: ALSA's plug-in for PulseAudio gives
/// an error for the delay of a new stream, until the server has measured it.
const MOST_FAILURES: u32 = 50;
/// The device is tried again as soon as it has failed, which without this pause would take a whole core.
const RETRY: Duration = Duration::from_millis(5);

enum Message {
    Play(Sound),
    Stop,
    /// The device may have finished.
    Check,
    Quit,
}

/// Plays one sound at a time, and never waits.
#[derive(Default)]
pub struct Beeper {
    /// There is no thread until the first sound.
    thread: Option<Sender<Message>>,
}

impl Beeper {
    pub fn play(&mut self, sound: Sound) {
        self.thread.get_or_insert_with(|| {
            let (sender, messages) = mpsc::channel();
            let checks = sender.clone();
            // Without a thread the game is silent, as it is without a device.
            let _ = thread::Builder::new().name("beeper".into()).spawn(move || serve(&messages, &checks));
            sender
        });
        self.send(Message::Play(sound));
    }

    pub fn stop(&mut self) {
        self.send(Message::Stop);
    }

    fn send(&self, message: Message) {
        if let Some(thread) = &self.thread {
            let _ = thread.send(message);
        }
    }
}

impl Drop for Beeper {
    fn drop(&mut self) {
        self.send(Message::Quit);
    }
}

fn serve(messages: &Receiver<Message>, checks: &Sender<Message>) {
    let mut device = None::<Device>;
    loop {
        let timeout = if device.is_some() { PATIENCE_WHEN_AWAKE } else { Duration::MAX };
        let message = messages.recv_timeout(timeout).unwrap_or(Message::Check);
        let finished = device.take_if(|open| open.playback.lock().is_finished());
        let mut sounds = finished.map(|old| old.playback.lock().take_unheard()).unwrap_or_default();
        match message {
            Message::Play(sound) => sounds.push(sound),
            Message::Stop => {
                sounds.clear();
                device.iter().for_each(|open| open.playback.lock().stop());
            }
            Message::Check => {}
            Message::Quit => return,
        }
        for sound in sounds {
            device = device.or_else(|| Device::open(checks.clone()));
            device.iter().for_each(|open| open.playback.lock().play(sound));
        }
    }
}

/// An open sound device, in whatever rate, channels and sample format it prefers.
struct Device {
    _stream: cpal::Stream,
    playback: SharedPlayback,
}

impl Device {
    /// The default device, if there is one that works.
    fn open(checks: Sender<Message>) -> Option<Device> {
        #[cfg(target_os = "linux")]
        hush_alsa();
        let device = cpal::default_host().default_output_device()?;
        let preferred = device.default_output_config().ok()?;
        let build = match preferred.sample_format() {
            SampleFormat::I8 => build::<i8>,
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I24 => build::<cpal::I24>,
            SampleFormat::I32 => build::<i32>,
            SampleFormat::I64 => build::<i64>,
            SampleFormat::U8 => build::<u8>,
            SampleFormat::U16 => build::<u16>,
            SampleFormat::U24 => build::<cpal::U24>,
            SampleFormat::U32 => build::<u32>,
            SampleFormat::U64 => build::<u64>,
            SampleFormat::F64 => build::<f64>,
            _ => build::<f32>,
        };
        let playback = SharedPlayback(Arc::new(Mutex::new(Playback::new(preferred.sample_rate()))));
        let stream = build(&device, preferred.into(), playback.clone(), checks)?;
        stream.play().ok()?;
        Some(Device { _stream: stream, playback })
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: StreamConfig,
    shared: SharedPlayback,
    checks: Sender<Message>,
) -> Option<cpal::Stream> {
    let (channels, failed) = (usize::from(config.channels.max(1)), shared.clone());
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        let mut playback = shared.lock();
        (playback.last_filled, playback.failures) = (Instant::now(), 0);
        playback.unheard.clear();
        samples.chunks_mut(channels).for_each(|frame| frame.fill(T::from_sample(playback.sample())));
        if playback.is_finished() {
            let _ = checks.send(Message::Check);
        }
    };
    let fail = move |error: cpal::Error| match error.kind() {
        ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
        ErrorKind::DeviceNotAvailable | ErrorKind::StreamInvalidated => {
            failed.lock().failures = MOST_FAILURES
        }
        _ => {
            failed.lock().failures += 1;
            thread::sleep(RETRY);
        }
    };
    device.build_output_stream(config, fill, fail, None).ok()
}

#[derive(Clone)]
struct SharedPlayback(Arc<Mutex<Playback>>);

impl SharedPlayback {
    fn lock(&self) -> MutexGuard<'_, Playback> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a device is playing, and how it is faring.
struct Playback {
    synth: Synth,
    /// The device's samples in a second, and how many have been silent since the last sound.
    rate: u64,
    silence: u64,
    played: u64,
    /// The sounds that have come since it was last filled.
    unheard: Vec<Sound>,
    last_filled: Instant,
    /// Since it was last filled.
    failures: u32,
}

impl Playback {
    fn new(rate: u32) -> Playback {
        Playback {
            synth: Synth::new(rate),
            rate: rate.into(),
            silence: 0,
            played: 0,
            unheard: Vec::new(),
            last_filled: Instant::now(),
            failures: 0,
        }
    }

    fn play(&mut self, sound: Sound) {
        self.synth.play(sound);
        self.unheard.push(sound);
        self.silence = 0;
    }

    fn stop(&mut self) {
        self.synth.stop();
        self.unheard.clear();
    }

    /// Whether it has taken more than its buffer holds.
    fn is_awake(&self) -> bool {
        self.played > self.rate / 4
    }

    /// For another device to play. One that never woke passes nothing on, or the tries would have no end.
    fn take_unheard(&mut self) -> Vec<Sound> {
        if self.is_awake() { std::mem::take(&mut self.unheard) } else { Vec::new() }
    }

    fn sample(&mut self) -> f32 {
        self.played += 1;
        self.silence += u64::from(self.synth.is_quiet());
        self.synth.sample()
    }

    fn is_broken(&self) -> bool {
        let patience =
            if self.is_awake() && !self.unheard.is_empty() { PATIENCE_WHEN_AWAKE } else { PATIENCE };
        self.failures >= MOST_FAILURES || self.last_filled.elapsed() >= patience
    }

    fn is_finished(&self) -> bool {
        self.silence >= LINGER * self.rate || self.is_broken()
    }
}

/// With no sound card, ALSA would print eight lines on standard error for each attempt.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: cpal links this function. The handler is called with arguments, which it never reads
    // and which, in C's convention, the caller clears away.
    unsafe { snd_lib_error_set_handler(ignore) };
}
