//! Another program, spoken to in the NBoard protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use reversi::internals::formats::{self, Format, Record};
use reversi::rules::{Game, Move};

use crate::Outcome;

pub struct Peer {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(command: &str, depth: u8) -> Outcome<Peer> {
        let mut shell = Command::new("sh");
        let mut process = shell.args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or("the peer has no pipes")?;
        let mut peer = Peer { process, input, output: BufReader::new(output) };
        peer.ask(&format!("nboard 2\nset depth {depth}\nping 1"), "pong")?;
        Ok(peer)
    }

    /// Apart from [`Peer::choose`], so that reading the game is not counted as thinking.
    pub fn show(&mut self, game: &Game) -> Outcome<()> {
        let ggf = formats::write(&Record { game: game.clone(), ..Record::default() }, Format::Ggf);
        self.ask(&format!("set game {}\nping 1", ggf.replace('\n', "")), "pong").map(drop)
    }

    pub fn choose(&mut self) -> Outcome<Move> {
        let reply = self.ask("go", "===")?;
        let square = reply.split(['/', ' ']).next().unwrap_or_default();
        Ok(Move::Place(square.parse().map_err(|_| format!("the peer's move is not a square: {reply}"))?))
    }

    /// Sends `commands`, and returns the rest of the first line that starts with `awaited`.
    fn ask(&mut self, commands: &str, awaited: &str) -> Outcome<String> {
        self.input.write_all(format!("{commands}\n").as_bytes())?;
        for line in (&mut self.output).lines() {
            if let Some(rest) = line?.strip_prefix(awaited) {
                return Ok(rest.trim().into());
            }
        }
        Err(format!("the peer stopped before it said {awaited}").into())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        if writeln!(self.input, "quit").is_ok() {
            let _ = self.process.wait();
        }
    }
}
