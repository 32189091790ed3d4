//! The folder of a training run: each round's games, the model, and the weights made from it.

use std::fs;
use std::io;
use std::path::PathBuf;

use crate::model::Model;

pub struct Folder(PathBuf);

impl Folder {
    pub fn open(path: PathBuf) -> io::Result<Folder> {
        fs::create_dir_all(&path)?;
        Ok(Folder(path))
    }

    /// `None` if the round has not been played.
    pub fn games(&self, round: u32) -> io::Result<Option<Vec<u8>>> {
        self.read(&games_name(round))
    }

    pub fn save_games(&self, round: u32, record: &[u8]) -> io::Result<()> {
        self.write(&games_name(round), record)
    }

    /// Loads the saved model, if there is one, and returns the number of rounds that it has learned.
    pub fn resume(&self, model: &mut Model) -> io::Result<u32> {
        let Some(bytes) = self.read("model")? else { return Ok(0) };
        match bytes.as_chunks() {
            ([rounds, numbers @ ..], []) if numbers.len() == model.numbers().len() => {
                for (number, &bytes) in model.numbers().iter_mut().zip(numbers) {
                    *number = f32::from_le_bytes(bytes);
                }
                Ok(u32::from_le_bytes(*rounds))
            }
            _ => {
                Err(io::Error::other(format!("{} does not fit this network", self.0.join("model").display())))
            }
        }
    }

    pub fn save(&self, model: &mut Model, rounds: u32) -> io::Result<()> {
        self.write("weights.bin", &model.export())?;
        let mut words = vec![rounds.to_le_bytes()];
        words.extend(model.numbers().iter().map(|number| number.to_le_bytes()));
        self.write("model", words.as_flattened())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match fs::read(self.0.join(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            read => read.map(Some),
        }
    }

    /// Replaces the file in one step, so that a run can be killed at any moment.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let unfinished = self.0.join("unfinished");
        fs::write(&unfinished, bytes)?;
        fs::rename(unfinished, self.0.join(name))
    }
}

fn games_name(round: u32) -> String {
    format!("games-{round:04}")
}
