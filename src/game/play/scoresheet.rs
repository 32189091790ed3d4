use super::Player;
use crate::rules::{BySide, Outcome, Side};

/// The finished games of a match.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scoresheet {
    pub(super) lines: Vec<ScoreLine>,
}

/// A finished game, with those who were playing when it ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreLine {
    pub players: BySide<Player>,
    pub counts: BySide<u8>,
    /// The side that lost on time, whatever the counts.
    pub out_of_time: Option<Side>,
}

/// One player's results over the match, with either colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Total {
    pub player: Player,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub counters: u32,
}

impl ScoreLine {
    /// `None` for a draw.
    pub fn winner(&self) -> Option<Side> {
        match (self.out_of_time, Outcome::from_counts(self.counts)) {
            (Some(loser), _) => Some(loser.opponent()),
            (None, Outcome::Win(side)) => Some(side),
            (None, Outcome::Draw) => None,
        }
    }
}

impl Scoresheet {
    pub fn lines(&self) -> &[ScoreLine] {
        &self.lines
    }

    /// A total for each player who has finished a game: more than two if the mode has changed.
    pub fn totals(&self) -> Vec<Total> {
        let mut totals: Vec<Total> = Vec::new();
        for (line, side) in self.lines.iter().flat_map(|line| Side::BOTH.map(|side| (line, side))) {
            let player = &line.players[side];
            let index = totals.iter().position(|total| total.player == *player).unwrap_or_else(|| {
                totals.push(Total { player: player.clone(), wins: 0, draws: 0, losses: 0, counters: 0 });
                totals.len() - 1
            });
            let total = &mut totals[index];
            total.counters += u32::from(line.counts[side]);
            match line.winner() {
                Some(winner) if winner == side => total.wins += 1,
                Some(_) => total.losses += 1,
                None => total.draws += 1,
            }
        }
        totals
    }
}
