//! Which findings a review has to tell.

use super::Review;
use crate::game::play::Finding;
use crate::game::play::openings::opening_name;
use crate::rules::BySide;

impl Review {
    /// Where the game was lost, or how far the first pass has got.
    pub fn conclusion(&self) -> Finding {
        let progress = self.game.progress();
        match self.game.lead(0) {
            _ if progress.valued < progress.total => Finding::Working(progress),
            Some(lead) if self.game.last_ply() == 0 => Finding::Lead(lead),
            _ => Finding::Conclusion(self.game.conclusion()),
        }
    }

    /// Each side's total loss, or how far the first pass has got.
    pub fn losses(&self) -> Finding {
        let progress = self.game.progress();
        if progress.valued < progress.total {
            return Finding::Working(progress);
        }
        Finding::Losses(BySide::from_fn(|side| self.game.total_loss(side)))
    }

    /// How far the deepening has got, or what it has proved.
    pub fn certainty(&self) -> Finding {
        if !self.game.is_complete() {
            return Finding::Deepening(self.game.progress());
        }
        let moves: Vec<_> = self.game.moves().collect();
        let proved =
            moves.iter().rev().take_while(|entry| entry.comparison.as_ref().is_some_and(|it| it.is_exact()));
        match proved.last() {
            Some(first) if first.ply == 1 => Finding::AllProved,
            Some(first) => Finding::ProvedFrom(first.number.max(1)),
            None if moves.is_empty() && self.game.lead(0).is_some_and(|lead| lead.exact) => {
                Finding::AllProved
            }
            None => Finding::NothingProved,
        }
    }

    pub fn opening(&self) -> Option<Finding> {
        opening_name(self.game.game(), self.game.last_ply()).map(Finding::Opening)
    }

    /// The conclusion comes first, since a status line may have room for no more.
    pub(in crate::game::play) fn summary(&self) -> Vec<Finding> {
        match self.conclusion() {
            working @ Finding::Working(_) => vec![working],
            lead @ Finding::Lead(_) => vec![lead],
            conclusion => {
                let keys = (1..).zip(self.key_moves()).map(|(rank, entry)| Finding::KeyMove(rank, entry));
                [conclusion, self.losses()]
                    .into_iter()
                    .chain(keys)
                    .chain([self.certainty()])
                    .chain(self.opening())
                    .collect()
            }
        }
    }

    /// The selected move, and then what there is to say of it or of the position on show.
    pub(in crate::game::play) fn findings_here(&self) -> Vec<Finding> {
        let arrival = self.selected_move().map_or(Finding::Start, Finding::Move);
        let place = self.fork().filter(|&fork| self.ply == fork + 1).map(|_| Finding::SideLineStarts);
        [arrival].into_iter().chain(self.details()).chain(place).collect()
    }

    /// The selected mistake's reason, who is ahead, a side line's best way on, and an opening just reached.
    pub fn details(&self) -> Vec<Finding> {
        let analysis = self.on_show();
        let reason = self.selected_move().and_then(|entry| entry.mistake().cloned()).map(Finding::Reason);
        let lead = analysis.lead(self.ply).filter(|_| !self.is_before_mistake()).map(Finding::Lead);
        let line =
            analysis.best_line(self.ply).filter(|line| self.side_line.is_some() && !line.moves.is_empty());
        let name_at = |ply| opening_name(analysis.game(), ply);
        let opening = name_at(self.ply).filter(|&name| name_at(self.ply.saturating_sub(1)) != Some(name));
        [reason, lead, line.map(Finding::BestLine), opening.map(Finding::Opening)]
            .into_iter()
            .flatten()
            .collect()
    }
}
