//! Sets a better move beside a worse one, and looks for what tells them apart in the order that a teacher would.

use super::candidate::Candidate;
use super::geography::{CORNERS, Edge, neighbours, region};
use super::reason::{Fact, Reason};
use crate::rules::{Position, Squares};

/// A player can follow this many turns in their head.
const SOON: usize = 5;
/// No reason lists more turns than this, but for counting. An estimated line is no longer.
const HORIZON: usize = 8;
/// With this many empty squares it is early to go to an edge.
const EARLY_EMPTIES: u8 = 30;
/// With this many it is still the opening, where play is for the centre.
pub(super) const OPENING_EMPTIES: u8 = 38;
/// With this many, going to an edge is the first thing that a teacher sees.
const FIRST_EMPTIES: u8 = 48;
/// More safe moves than this are no restriction.
const MANY_MOVES: u8 = 8;
/// With this few empty squares the game is a matter of counting, and rules of thumb no longer hold.
const COUNTING_EMPTIES: u8 = 14;
/// With more empty squares than this, nobody thinks of parity yet.
const PARITY_EMPTIES: u8 = 22;
/// With this few, all that matters is what each move wins for good.
const LAST_EMPTIES: u8 = 3;
/// The least difference in stable counters that is worth a sentence.
const STABLE_GAP: u8 = 3;

/// A reason, and any that follow from it.
pub(super) type Point = Vec<Reason>;
/// Looks for a point about one of a better and a worse move. It never holds of the other move too.
pub(super) type Finder = fn(&Pair) -> Option<Point>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum About {
    Better,
    Worse,
}

const MIDGAME: &[(About, Finder)] = &[
    (About::Worse, |pair| pair.fault(|it| it.wiped_out(HORIZON))),
    (About::Better, |pair| pair.merit(|it| it.wipes_out(HORIZON))),
    (About::Worse, Pair::gives_corner),
    (About::Better, |pair| pair.wins_corner(1)),
    (About::Worse, Pair::x_square),
    (About::Better, Pair::saves_corner),
    (About::Better, Pair::sacrifice),
    (About::Worse, Pair::risky_c_square),
    (About::Better, Pair::leaves_few),
    (About::Better, |pair| pair.wins_corner(SOON)),
    (About::Worse, |pair| pair.loses_corner(SOON + 1)),
    (About::Better, |pair| pair.merit(|it| it.squeezes(3))),
    (About::Better, Pair::holds_diagonal),
    (About::Worse, |pair| pair.fault(|it| it.runs_out(4))),
    (About::Better, Pair::reserves),
    (About::Better, Pair::takes_corner),
    (About::Better, |pair| pair.merit(Candidate::only_safe_move)),
    (About::Better, |pair| pair.merit(|it| it.wedges(1))),
    (About::Worse, |pair| pair.fault(|it| it.allows_wedge(2))),
    (About::Better, Pair::secures),
    (About::Worse, Pair::concedes_stable),
    (About::Better, Pair::edge_fight),
    (About::Better, Pair::bare_sacrifice),
    (About::Worse, |pair| pair.fault(Candidate::turns_x_square).filter(|_| pair.better.x_square().is_none())),
    (About::Worse, Pair::rushes_to_edge),
    (About::Worse, Pair::wall),
    (About::Worse, Pair::loud),
    (About::Worse, |pair| pair.fault(Candidate::unbalances)),
    (About::Worse, Pair::c_square),
    (About::Worse, Pair::even_region),
    (About::Better, Pair::odd_region),
    (About::Better, |pair| pair.merit(Candidate::saves_corner)),
    (About::Better, Pair::tempo),
    (About::Better, Pair::takes_edge),
    (About::Worse, |pair| pair.fault(Candidate::loses_edge)),
    (About::Worse, Pair::sticks_out),
    (About::Worse, Pair::opens_moves),
    (About::Better, Pair::quiet),
    (About::Better, Pair::takes_centre),
    (About::Worse, Pair::allows_quiet_move),
    (About::Better, Pair::denies),
    (About::Better, |pair| pair.wins_corner(HORIZON)),
    (About::Worse, |pair| pair.loses_corner(HORIZON)),
    (About::Better, Pair::inside),
    (About::Worse, Pair::opens_reply),
    (About::Worse, |pair| pair.fault(Candidate::leaves_centre).filter(|_| pair.empties() >= EARLY_EMPTIES)),
    (About::Better, Pair::restricts),
    (About::Better, Pair::keeps_moves),
    (About::Better, |pair| pair.merit(|it| it.squeezes(HORIZON))),
    (About::Worse, |pair| pair.fault(|it| it.runs_out(HORIZON))),
];

const ENDGAME: &[(About, Finder)] = &[
    (About::Worse, |pair| pair.fault(|it| it.wiped_out(HORIZON))),
    (About::Better, |pair| pair.merit(|it| it.wipes_out(HORIZON))),
    (About::Better, |pair| pair.merit(|it| it.forces_miss(1))),
    (About::Better, Pair::last_counters),
    (About::Worse, Pair::gives_corner),
    (About::Better, |pair| pair.wins_corner(3)),
    (About::Better, Pair::saves_corner),
    (About::Better, Pair::holds_diagonal),
    (About::Worse, Pair::even_region),
    (About::Better, Pair::odd_region),
    (About::Better, |pair| pair.merit(|it| it.forces_miss(3))),
    (About::Better, Pair::secures),
    (About::Worse, Pair::concedes_stable),
    (About::Better, |pair| pair.merit(|it| it.wedges(3))),
    (About::Worse, |pair| pair.fault(|it| it.allows_wedge(2))),
    (About::Worse, |pair| pair.loses_corner(4)),
    (About::Worse, |pair| pair.fault(|it| it.misses_turn(2))),
    (About::Better, Pair::reserves),
    (About::Better, Pair::takes_corner),
    (About::Better, |pair| pair.merit(Candidate::only_safe_move)),
    (About::Worse, |pair| pair.worse.ends().map(|reason| vec![reason])),
    (About::Better, |pair| pair.better.ends().map(|reason| vec![reason])),
];

pub(super) fn finders(position: &Position) -> impl Iterator<Item = (About, Finder)> {
    let table = match position.empty_squares().len() {
        _ if position.is_filling_centre() => &[],
        ..=COUNTING_EMPTIES => ENDGAME,
        _ => MIDGAME,
    };
    table.iter().copied()
}

/// The reasons that were found, or `None` if the last was not.
fn leading_to<const N: usize>(causes: [Option<Reason>; N], effect: Option<Reason>) -> Option<Point> {
    let effect = effect?;
    let cause = causes.into_iter().flatten().find(|cause| cause.moves.len() < effect.moves.len());
    Some(cause.into_iter().chain([effect]).collect())
}

fn followed_by(first: Reason, next: Option<Reason>) -> Point {
    [first].into_iter().chain(next).collect()
}

#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub better: &'a Candidate,
    pub worse: &'a Candidate,
}

impl Pair<'_> {
    fn fault(&self, find: impl Fn(&Candidate) -> Option<Reason>) -> Option<Point> {
        let reason = find(self.worse).filter(|_| find(self.better).is_none())?;
        // An answer that does as well against the better move is no reason, whatever that move's line is.
        self.better
            .answered_as_in(&reason)
            .and_then(|answered| find(&answered))
            .is_none()
            .then(|| vec![reason])
    }

    fn merit(&self, find: impl Fn(&Candidate) -> Option<Reason>) -> Option<Point> {
        Pair { better: self.worse, worse: self.better }.fault(find)
    }

    fn empties(&self) -> u8 {
        self.better.before().empty_squares().len()
    }

    /// The corners that only the worse line loses. One that is merely put off a few turns is no reason.
    fn extra_losses(&self) -> Squares {
        let lost_anyway = self.better.corners_lost(SOON + 1) | self.better.corners_open();
        CORNERS & !lost_anyway
    }

    /// What the worse move does beside `corner`, if the better move does nothing of the kind.
    fn square_beside(&self, corner: Squares) -> Option<Reason> {
        let kinds = [Candidate::x_square, Candidate::c_square, Candidate::turns_x_square];
        let mut found = kinds.into_iter().filter_map(|find| self.fault(find)?.pop());
        found.find(|reason| !((neighbours(reason.squares()) | reason.squares()) & corner).is_empty())
    }

    /// A corner that can be taken at once is named, whatever the lines make of it.
    fn gives_corner(pair: &Pair) -> Option<Point> {
        let given = pair.worse.corners_open() & !pair.better.corners_open();
        let taken = pair.worse.loses_corner(given & pair.worse.corners_lost(2), 2);
        let loss = taken
            .or_else(|| pair.worse.loses_corner(given, 2))
            .filter(|_| pair.better.corners_given().is_empty())?;
        leading_to([pair.square_beside(loss.squares())], Some(loss))
    }

    fn loses_corner(&self, within: usize) -> Option<Point> {
        let balance = |it: &Candidate| {
            i32::from(it.corners_won(HORIZON).len()) - i32::from(it.corners_lost(HORIZON).len())
        };
        let lost = self.worse.corners_lost(within) & self.extra_losses();
        let loss =
            self.worse.loses_corner(lost, within).filter(|_| balance(self.worse) < balance(self.better))?;
        let causes = [
            self.square_beside(loss.squares()),
            self.fault(|it| it.allows_wedge(within)).and_then(|mut point| point.pop()),
            self.worse.runs_out(within),
        ];
        leading_to(causes, Some(loss)).filter(|_| self.better.sacrifices().is_none())
    }

    fn wins_corner(&self, within: usize) -> Option<Point> {
        let gain = self.better.wins_corner(!self.worse.corners_won(within.max(3) + 2), within);
        let corner = gain.as_ref()?.squares();
        let cut = self.better.cuts_diagonal().filter(|cut| !(cut.squares() & corner).is_empty());
        leading_to([cut, self.better.wedges(within), self.better.squeezes(within)], gain)
    }

    fn saves_corner(pair: &Pair) -> Option<Point> {
        let is_kept = |point: &Point| (point[0].squares() & pair.better.corners_lost(SOON + 1)).is_empty();
        pair.merit(Candidate::saves_corner).filter(is_kept)
    }

    fn x_square(pair: &Pair) -> Option<Point> {
        let reason = pair.fault(Candidate::x_square)?.pop().filter(|_| pair.better.sacrifices().is_none())?;
        let loss = pair.worse.loses_corner(reason.squares() & !pair.better.corners_open(), HORIZON);
        Some(followed_by(reason, loss))
    }

    fn c_square(pair: &Pair) -> Option<Point> {
        let is_fair = pair.better.x_square().is_none() && pair.better.sacrifices().is_none();
        let reason = pair.fault(Candidate::c_square)?.pop().filter(|_| is_fair)?;
        let loss = pair.worse.loses_corner(reason.squares() & pair.extra_losses(), HORIZON);
        Some(followed_by(reason, loss))
    }

    /// A C-square is often sound, so it comes early only if it stands alone or goes on to cost its corner.
    fn risky_c_square(pair: &Pair) -> Option<Point> {
        Pair::c_square(pair).filter(|point| point.len() > 1 || pair.worse.is_alone_on_edge())
    }

    fn sacrifice(pair: &Pair) -> Option<Point> {
        let it = pair.better;
        let offer =
            pair.merit(Candidate::attacks_edge).or_else(|| pair.merit(Candidate::sacrifices))?.pop()?;
        let gain = (it.squeezes(1).or_else(|| it.wedges(SOON)))
            .or_else(|| it.wins_corner(!pair.worse.corners_won(HORIZON), HORIZON))
            .or_else(|| it.squeezes(SOON))
            .or_else(|| it.odd_region(HORIZON))
            .or_else(|| it.gains_tempo());
        let few = it.leaves_few().filter(|_| it.squeezes(1).is_none());
        let point: Point = [Some(offer), few, gain].into_iter().flatten().collect();
        (point.len() > 1).then_some(point)
    }

    /// A move that offers a corner needs a word, even if what it gains is too far off to name.
    fn bare_sacrifice(pair: &Pair) -> Option<Point> {
        let offer = pair.merit(Candidate::sacrifices)?;
        Some([offer, Pair::keeps_moves(pair).unwrap_or_default()].concat())
    }

    fn holds_diagonal(pair: &Pair) -> Option<Point> {
        let reason = pair.merit(Candidate::holds_diagonal)?.pop()?;
        let is_kept = (reason.squares() & pair.better.corners_lost(4)).is_empty();
        is_kept.then(|| followed_by(reason, pair.better.squeezes(3)))
    }

    fn secures(pair: &Pair) -> Option<Point> {
        let is_more = pair.better.secured(0).len() >= pair.worse.secured(0).len() + STABLE_GAP;
        // Counters that the worse line secures a move later are no gain.
        let is_gain = (pair.better.secured(0) & !pair.worse.secured(2)).len() >= STABLE_GAP;
        pair.better.secures().filter(|_| is_more && is_gain).map(|reason| vec![reason])
    }

    fn concedes_stable(pair: &Pair) -> Option<Point> {
        let extra = pair.worse.secured(1) & !pair.better.secured(1) & !pair.better.secured(3);
        let is_more = pair.worse.secured(1).len() >= pair.better.secured(1).len() + STABLE_GAP;
        let reason = pair.worse.concedes_stable().filter(|_| is_more && extra.len() >= STABLE_GAP)?;
        let anyway =
            pair.better.answered_as_in(&reason).map_or(Squares::NONE, |answered| answered.secured(1));
        ((extra & !anyway).len() >= STABLE_GAP).then(|| vec![reason])
    }

    /// What each move wins for good, if the better wins more and the game is all but over.
    fn last_counters(pair: &Pair) -> Option<Point> {
        let is_more = pair.better.secured(0).len() > pair.worse.secured(0).len();
        let reason = pair.better.secures().filter(|_| is_more && pair.empties() <= LAST_EMPTIES)?;
        Some(followed_by(reason, pair.worse.secures()))
    }

    /// The better move captures along an edge, where the worse lets the opponent play first.
    fn edge_fight(pair: &Pair) -> Option<Point> {
        let (reply, square) = (pair.worse.reply()?, pair.better.square());
        let is_shared = |edge: &Edge| edge.squares().contains(reply) && edge.squares().contains(square);
        Pair::takes_edge(pair).filter(|_| Edge::ALL.iter().any(is_shared))
    }

    fn takes_edge(pair: &Pair) -> Option<Point> {
        let reason = pair.merit(Candidate::takes_edge)?.pop()?;
        let denial = pair.worse.reply().and_then(|reply| pair.better.denies(reply));
        Some(followed_by(reason, denial.or_else(|| pair.better.gains_tempo())))
    }

    /// How many more safe moves the worse move leaves the opponent.
    fn extra_replies(&self) -> i32 {
        i32::from(self.worse.replies().len()) - i32::from(self.better.replies().len())
    }

    /// How many more counters it turns on the frontier.
    fn extra_noise(&self) -> i32 {
        i32::from(self.worse.exposed().len()) - i32::from(self.better.exposed().len())
    }

    /// The safe moves that the worse move gives, if the better gives less than half as many.
    fn opened(&self) -> Option<Reason> {
        self.worse
            .opens_moves()
            .filter(|_| self.worse.new_replies().len() > 2 * self.better.new_replies().len())
    }

    fn wall(pair: &Pair) -> Option<Point> {
        let wall =
            pair.fault(Candidate::breaks_wall).or_else(|| pair.fault(Candidate::builds_wall))?.pop()?;
        let is_costly = match wall.fact {
            Fact::BreaksWall(_) => pair.extra_replies() >= 1,
            _ => pair.extra_replies() >= 0 && pair.extra_noise() >= 1,
        };
        is_costly.then(|| followed_by(wall, pair.opened()))
    }

    fn loud(pair: &Pair) -> Option<Point> {
        let is_costly = pair.extra_noise() >= 2 || pair.extra_noise() >= 1 && pair.extra_replies() >= 2;
        let reason = pair.fault(Candidate::loud)?.pop().filter(|_| is_costly)?;
        Some(followed_by(reason, pair.opened().filter(|_| pair.extra_replies() > 0)))
    }

    fn quiet(pair: &Pair) -> Option<Point> {
        let reason = pair.better.quiet().filter(|_| pair.extra_noise() > 0)?;
        Some([vec![reason], Pair::denies(pair).unwrap_or_default()].concat())
    }

    fn allows_quiet_move(pair: &Pair) -> Option<Point> {
        let is_avoidable = !pair.better.after().legal_squares().contains(pair.worse.reply()?);
        pair.fault(Candidate::allows_quiet_move).filter(|_| is_avoidable)
    }

    fn rushes_to_edge(pair: &Pair) -> Option<Point> {
        let reason =
            pair.fault(Candidate::leaves_centre)?.pop().filter(|_| pair.empties() >= FIRST_EMPTIES)?;
        let cost =
            Pair::loud(pair).or_else(|| Pair::wall(pair)).or_else(|| pair.fault(Candidate::loses_edge));
        Some(followed_by(reason, cost.into_iter().flatten().next()))
    }

    fn sticks_out(pair: &Pair) -> Option<Point> {
        let is_further = pair.worse.openings().len() >= pair.better.openings().len() + 2;
        let is_fair = pair.empties() >= OPENING_EMPTIES && pair.better.leaves_centre().is_none();
        let reason = pair.fault(Candidate::sticks_out)?.pop().filter(|_| is_further && is_fair)?;
        Some(followed_by(reason, pair.opened().filter(|_| pair.extra_replies() > 0)))
    }

    fn takes_centre(pair: &Pair) -> Option<Point> {
        let reason =
            pair.merit(Candidate::takes_centre)?.pop().filter(|_| pair.empties() >= OPENING_EMPTIES)?;
        let limit = Pair::restricts(pair)
            .or_else(|| Pair::denies(pair))
            .or_else(|| pair.better.quiet().map(|quiet| vec![quiet]));
        Some([vec![reason], limit.unwrap_or_default()].concat())
    }

    fn leaves_few(pair: &Pair) -> Option<Point> {
        let reason =
            pair.merit(Candidate::leaves_few)?.pop().filter(|_| pair.better.squeezes(1).is_none())?;
        Some(followed_by(reason, pair.better.squeezes(SOON)))
    }

    fn takes_corner(pair: &Pair) -> Option<Point> {
        pair.merit(|it| it.wins_corner(Squares::from(pair.better.square()), 1)).map(|mut point| {
            point.extend(pair.better.secures().filter(|won| won.squares().len() >= STABLE_GAP));
            point
        })
    }

    /// The better move takes away the reply that punishes the worse.
    fn denies(pair: &Pair) -> Option<Point> {
        let reply = pair.worse.reply().filter(|&reply| pair.worse.replies().contains(reply))?;
        pair.better.denies(reply).map(|reason| vec![reason])
    }

    fn tempo(pair: &Pair) -> Option<Point> {
        let tempo = pair.merit(Candidate::gains_tempo)?.pop().filter(|_| pair.extra_replies() >= 0)?;
        let how = pair.better.takes_edge().or_else(|| pair.better.quiet().filter(|_| pair.extra_noise() > 0));
        Some(how.into_iter().chain([tempo]).collect())
    }

    fn opens_moves(pair: &Pair) -> Option<Point> {
        pair.opened().filter(|_| pair.extra_replies() >= 2).map(|reason| vec![reason])
    }

    fn restricts(pair: &Pair) -> Option<Point> {
        let is_few = pair.better.replies().len() <= MANY_MOVES;
        pair.better.restricts().filter(|_| is_few && pair.extra_replies() >= 2).map(|reason| vec![reason])
    }

    fn inside(pair: &Pair) -> Option<Point> {
        pair.merit(Candidate::inside)
            .filter(|_| pair.extra_noise() >= 0 && pair.better.openings().len() < pair.worse.openings().len())
    }

    /// The reply that punishes the worse move is one that only it makes legal.
    fn opens_reply(pair: &Pair) -> Option<Point> {
        let opened = pair.worse.new_replies() & !pair.better.after().legal_squares();
        let is_punished = opened.contains(pair.worse.reply()?);
        pair.opened().filter(|_| is_punished).map(|reason| vec![reason])
    }

    fn keeps_moves(pair: &Pair) -> Option<Point> {
        let (more, fewer) = (pair.better.has_moves()?, pair.worse.has_moves()?);
        (more.squares().len() >= fewer.squares().len() + 2).then(|| vec![more, fewer])
    }

    /// The worse move takes a corner or a lone square, which could have waited.
    fn reserves(pair: &Pair) -> Option<Point> {
        let square = pair.worse.square();
        let is_free = CORNERS.contains(square) || region(pair.worse.before(), square).len() == 1;
        let left = || pair.better.leaves_corner().filter(|left| left.squares().contains(square));
        pair.better.reserves(square, HORIZON).or_else(left).filter(|_| is_free).map(|reason| vec![reason])
    }

    fn even_region(pair: &Pair) -> Option<Point> {
        pair.fault(|it| it.even_region(HORIZON)).filter(|_| pair.empties() <= PARITY_EMPTIES)
    }

    fn odd_region(pair: &Pair) -> Option<Point> {
        let is_later = |point: &Point| !(point[0].squares() & pair.worse.last_moves()).is_empty();
        pair.merit(|it| it.odd_region(HORIZON))
            .filter(|point| pair.empties() <= PARITY_EMPTIES && !is_later(point))
    }
}
