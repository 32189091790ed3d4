//! A private PulseAudio or PipeWire, whose loudspeaker is a recording.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::bus::give_bus;
use crate::display::{Process, isolated, output_of};
use crate::program::eventually;

pub const RATE: usize = 8_000;

#[derive(Clone, Copy)]
pub enum Kind {
    PulseAudio,
    PipeWire,
}

pub struct SoundServer {
    kind: Kind,
    /// The recorder is first, so that it ends first.
    processes: Vec<Process>,
    folder: TempDir,
}

/// Whether each hundredth of a second of a 16-bit recording is loud.
pub fn loud_moments(recording: &[u8]) -> Vec<bool> {
    let is_loud = |sample: &[u8; 2]| i16::from_le_bytes(*sample).unsigned_abs() > 500;
    recording.as_chunks().0.chunks(RATE / 100).map(|moment| moment.iter().any(is_loud)).collect()
}

impl SoundServer {
    /// One that is not yet running.
    pub fn new(kind: Kind) -> SoundServer {
        let server =
            SoundServer { kind, processes: Vec::new(), folder: tempfile::tempdir_in("/tmp").unwrap() };
        let device = match kind {
            Kind::PulseAudio => "pcm.!default { type pulse }".into(),
            Kind::PipeWire => {
                let plugin = env::var("REVERSI_PIPEWIRE_PLUGIN").expect("scripts/test-desktops sets it");
                format!("pcm_type.pipewire {{ lib \"{plugin}\" }}\npcm.!default {{ type pipewire }}")
            }
        };
        fs::write(server.path("asound.conf"), device).unwrap();
        server
    }

    pub fn start(&mut self) {
        let quiet = |command: &mut Command| {
            Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
        };
        match self.kind {
            Kind::PulseAudio => {
                let flags = ["-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix"];
                self.processes.push(quiet(self.command("pulseaudio").args(flags)));
            }
            Kind::PipeWire => {
                self.processes.push(quiet(&mut self.command("pipewire")));
                self.wait_for("pw-cli", &["info", "0"]);
                let mut manager = self.command("wireplumber");
                let bus = give_bus(&mut manager, self.folder.path());
                self.processes.extend([quiet(&mut manager), quiet(&mut self.command("pipewire-pulse")), bus]);
            }
        }
        self.wait_for("pactl", &["load-module", "module-null-sink", "sink_name=speaker"]);
        self.wait_for("pactl", &["set-default-sink", "speaker"]);
        let mut recorder = self.command("parec");
        recorder.args(["--device=speaker.monitor", "--latency-msec=10", "--format=s16le", "--channels=1"]);
        recorder.arg(format!("--rate={RATE}")).stdout(fs::File::create(self.path("heard")).unwrap());
        self.processes.insert(0, Process(recorder.stderr(Stdio::null()).spawn().unwrap()));
        eventually("the recording", || self.recording().first().copied());
    }

    pub fn stop(&mut self) {
        self.processes.clear();
    }

    /// Makes this the default sound device of `command`.
    pub fn serve(&self, command: &mut Command) {
        command.env("ALSA_CONFIG_PATH", self.path("asound.conf")).env("HOME", self.folder.path());
        command.env("PULSE_SERVER", format!("unix:{}", self.path("pulse/native").display()));
        command.env("PIPEWIRE_RUNTIME_DIR", self.folder.path());
    }

    /// Waits for the sound that `act` causes to come and go. It returns the length, in hundredths of a second.
    pub fn hear(&self, act: impl FnOnce() -> usize) {
        let (before, length) = (self.recording().len(), act());
        eventually(&format!("a sound of {length} hundredths"), || {
            let since = self.recording().split_off(before);
            let heard = since.iter().filter(|&&is_loud| is_loud).count();
            (heard >= length && since.ends_with(&[false; 15])).then_some(())
        });
    }

    /// Waits until no program has the loudspeaker open.
    pub fn falls_idle(&self) {
        let is_idle = || output_of(self.command("pactl").args(["list", "short", "sink-inputs"])).is_empty();
        eventually("the device to be closed", || is_idle().then_some(()));
    }

    fn recording(&self) -> Vec<bool> {
        loud_moments(&fs::read(self.path("heard")).unwrap())
    }

    fn wait_for(&self, program: &str, arguments: &[&str]) {
        eventually(program, || {
            self.command(program).args(arguments).output().unwrap().status.success().then_some(())
        });
    }

    fn command(&self, program: &str) -> Command {
        let mut command = isolated(program);
        self.serve(command.env("XDG_RUNTIME_DIR", self.folder.path()).env_remove("XDG_CONFIG_HOME"));
        command
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }
}
