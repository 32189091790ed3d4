//! An open sound device, in whatever rate, channels and sample format it prefers.

use std::sync::mpsc::{self, Receiver, Sender};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::synth::Synth;
use super::tunes::Note;

/// Silence before closing, in seconds: enough for any buffer to empty, and for the computer's reply.
const LINGER: u32 = 2;

#[derive(Clone, Copy)]
pub enum Report {
    /// It has been silent for a while, after taking this many tunes.
    Quiet(u64),
    Lost,
}

pub struct Device {
    _stream: cpal::Stream,
    tunes: Sender<Vec<Note>>,
    tunes_sent: u64,
}

impl Device {
    /// Opens the default device, if there is one that works, and starts a tune.
    pub fn open(notes: Vec<Note>, report: impl Fn(Report) + Clone + Send + 'static) -> Option<Device> {
        #[cfg(target_os = "linux")]
        hush_alsa();
        let device = cpal::default_host().default_output_device()?;
        let preferred = device.default_output_config().ok()?;
        let (tunes, receiver) = mpsc::channel();
        tunes.send(notes).ok()?;
        let build = match preferred.sample_format() {
            SampleFormat::I8 => build::<i8, _>,
            SampleFormat::I16 => build::<i16, _>,
            SampleFormat::I24 => build::<cpal::I24, _>,
            SampleFormat::I32 => build::<i32, _>,
            SampleFormat::I64 => build::<i64, _>,
            SampleFormat::U8 => build::<u8, _>,
            SampleFormat::U16 => build::<u16, _>,
            SampleFormat::U24 => build::<cpal::U24, _>,
            SampleFormat::U32 => build::<u32, _>,
            SampleFormat::U64 => build::<u64, _>,
            SampleFormat::F64 => build::<f64, _>,
            _ => build::<f32, _>,
        };
        let stream = build(&device, preferred.into(), receiver, report)?;
        stream.play().ok()?;
        Some(Device { _stream: stream, tunes, tunes_sent: 1 })
    }

    pub fn play(&mut self, notes: Vec<Note>) {
        self.tunes_sent += 1;
        let _ = self.tunes.send(notes);
    }

    /// A report of silence is out of date if a tune was on its way.
    pub fn is_ended_by(&self, report: Report) -> bool {
        match report {
            Report::Quiet(tunes_taken) => tunes_taken == self.tunes_sent,
            Report::Lost => true,
        }
    }
}

fn build<T: SizedSample + FromSample<f32>, R: Fn(Report) + Clone + Send + 'static>(
    device: &cpal::Device,
    config: StreamConfig,
    tunes: Receiver<Vec<Note>>,
    report: R,
) -> Option<cpal::Stream> {
    let (channels, linger) = (usize::from(config.channels.max(1)), u64::from(LINGER * config.sample_rate));
    let (mut synth, mut tunes_taken, mut silence) = (Synth::new(config.sample_rate), 0, 0);
    let report_error = report.clone();
    let fill = move |samples: &mut [T], _: &cpal::OutputCallbackInfo| {
        for notes in tunes.try_iter() {
            synth.play(notes);
            (tunes_taken, silence) = (tunes_taken + 1, 0);
        }
        for frame in samples.chunks_mut(channels) {
            frame.fill(T::from_sample(synth.sample()));
            silence += u64::from(synth.is_quiet());
            if silence == linger {
                report(Report::Quiet(tunes_taken));
            }
        }
    };
    let fail = move |error: cpal::Error| {
        if !matches!(error.kind(), ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied) {
            report_error(Report::Lost);
        }
    };
    device.build_output_stream(config, fill, fail, None).ok()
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
