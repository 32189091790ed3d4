//! The ideas that teachers use. Every reason belongs to one, and so does every chapter of the course.

use serde::{Deserialize, Serialize};

use crate::messages::{Language, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    Corners,
    XSquares,
    CSquares,
    QuietMoves,
    Walls,
    Mobility,
    Tempo,
    Wedges,
    UnbalancedEdges,
    StableCounters,
    Diagonals,
    Parity,
    Sacrifices,
    Counting,
}

/// Each idea with its name, its meaning and its teaching, in the order of the enum and of the course.
const WORDS: [(Idea, Token, Token, Token); 14] = [
    (Idea::Corners, Token::IdeaCorners, Token::MeansCorners, Token::TeachCorners),
    (Idea::XSquares, Token::IdeaXSquares, Token::MeansXSquares, Token::TeachXSquares),
    (Idea::CSquares, Token::IdeaCSquares, Token::MeansCSquares, Token::TeachCSquares),
    (Idea::QuietMoves, Token::IdeaQuiet, Token::MeansQuiet, Token::TeachQuiet),
    (Idea::Walls, Token::IdeaWalls, Token::MeansWalls, Token::TeachWalls),
    (Idea::Mobility, Token::IdeaMobility, Token::MeansMobility, Token::TeachMobility),
    (Idea::Tempo, Token::IdeaTempo, Token::MeansTempo, Token::TeachTempo),
    (Idea::Wedges, Token::IdeaWedges, Token::MeansWedges, Token::TeachWedges),
    (Idea::UnbalancedEdges, Token::IdeaEdges, Token::MeansEdges, Token::TeachEdges),
    (Idea::StableCounters, Token::IdeaStable, Token::MeansStable, Token::TeachStable),
    (Idea::Diagonals, Token::IdeaDiagonals, Token::MeansDiagonals, Token::TeachDiagonals),
    (Idea::Parity, Token::IdeaParity, Token::MeansParity, Token::TeachParity),
    (Idea::Sacrifices, Token::IdeaSacrifices, Token::MeansSacrifices, Token::TeachSacrifices),
    (Idea::Counting, Token::IdeaCounting, Token::MeansCounting, Token::TeachCounting),
];

impl Idea {
    pub fn all() -> impl Iterator<Item = Idea> {
        WORDS.into_iter().map(|words| words.0)
    }

    pub fn name(self) -> Token {
        WORDS[self as usize].1
    }

    /// One line that explains the term.
    pub fn meaning(self) -> Token {
        WORDS[self as usize].2
    }

    /// How to use the idea, in a few sentences.
    pub fn teaching(self) -> Token {
        WORDS[self as usize].3
    }
}

/// The idea behind the mistakes that have cost a player most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Habit {
    pub idea: Idea,
    pub mistakes: usize,
    pub counters: i32,
}

impl Habit {
    pub fn sentence(self, language: Language) -> String {
        language
            .fill(Token::FindingHabit, &[&language.text(self.idea.name()), &self.mistakes, &self.counters])
    }
}
