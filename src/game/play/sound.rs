/// What the beeper can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    /// A refusal, or a message box.
    Bell,
    Win,
    Loss,
    Draw,
}
