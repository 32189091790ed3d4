use super::Failure;

#[derive(Debug, clap::Args)]
pub struct Arguments {}

pub fn run(_: Arguments, _: Option<crate::messages::Language>) -> Result<(), Failure> {
    Err(Failure::BadInput("not built yet".into()))
}
