use super::Failure;

#[derive(Debug, clap::Args)]
pub struct Arguments {}

pub fn run_nboard(_: Arguments) -> Result<(), Failure> {
    Err(Failure::BadInput("not built yet".into()))
}

pub fn run_gtp(_: Arguments) -> Result<(), Failure> {
    Err(Failure::BadInput("not built yet".into()))
}
