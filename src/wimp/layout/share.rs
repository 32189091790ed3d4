//! Shares a length among the things that lie along it.

/// The least length that something can do with, and the length that suits it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub least: i32,
    pub natural: i32,
}

impl Span {
    pub fn new(least: i32, natural: i32) -> Span {
        Span { least, natural: natural.max(least) }
    }

    pub fn exactly(length: i32) -> Span {
        Span::new(length, length)
    }

    pub fn plus(self, length: i32) -> Span {
        Span::new(self.least + length, self.natural + length)
    }

    /// Enough for either.
    pub fn max(self, other: Span) -> Span {
        Span::new(self.least.max(other.least), self.natural.max(other.natural))
    }
}

/// What one thing asks of a length that is shared.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Claim {
    pub span: Span,
    /// Whether it takes a part of what is spare, and gives way when there is too little.
    pub grows: bool,
    /// Whether it is left out unless the others have all that suits them.
    pub optional: bool,
}

/// What they need end to end, with `gap` between each and the next.
pub(super) fn total(claims: &[Claim], gap: i32) -> Span {
    let least = claims.iter().filter(|claim| !claim.optional).map(|claim| claim.span.least + gap);
    let natural = claims.iter().map(|claim| claim.span.natural + gap);
    Span::new((least.sum::<i32>() - gap).max(0), natural.sum::<i32>() - gap)
}

/// Where each thing starts and how long it is, or `None` if it is left out.
pub(super) type Places = Vec<Option<(i32, i32)>>;

pub(super) fn share(claims: &[Claim], gap: i32, room: i32) -> Places {
    let needed = claims.iter().filter(|claim| !claim.optional).map(|claim| claim.span.natural + gap);
    let mut left = room - needed.sum::<i32>();
    let keep = |claim: &Claim| {
        let is_kept = !claim.optional || claim.span.least <= left;
        left -= if is_kept && claim.optional { claim.span.natural + gap } else { 0 };
        is_kept.then_some(Claim { optional: false, ..*claim })
    };
    let kept: Vec<Option<Claim>> = claims.iter().map(keep).collect();
    let all = total(&kept.iter().flatten().copied().collect::<Vec<_>>(), gap);

    // Each starts from one of its two lengths, and takes a part of the difference by its weight.
    let start = |claim: Claim| if room >= all.natural { claim.span.natural } else { claim.span.least };
    let weight = |claim: Claim| match (all.least..all.natural).contains(&room) {
        true => i64::from(claim.span.natural - claim.span.least),
        false => i64::from(claim.grows),
    };
    let mut spare = i64::from(room - if room >= all.natural { all.natural } else { all.least });
    let (mut weights, mut next) = (kept.iter().flatten().copied().map(weight).sum::<i64>(), 0);
    let mut place = |claim: Claim| {
        let part = spare * weight(claim) / weights.max(1);
        (spare, weights) = (spare - part, weights - weight(claim));
        let (from, length) = (next, (start(claim) + part as i32).max(0));
        next += length + gap;
        (from, length)
    };
    kept.into_iter().map(|claim| claim.map(&mut place)).collect()
}

#[cfg(test)]
mod tests {
    use super::{Claim, Span, share};

    const FIXED: Claim = Claim { span: Span { least: 10, natural: 20 }, grows: false, optional: false };
    const GROWS: Claim = Claim { grows: true, ..FIXED };
    const OPTIONAL: Claim = Claim { optional: true, ..FIXED };

    #[test]
    fn what_is_spare_goes_to_those_that_grow_to_the_last_pixel() {
        assert_eq!(share(&[GROWS, FIXED, GROWS], 2, 101), [Some((0, 38)), Some((40, 20)), Some((62, 39))]);
    }

    #[test]
    fn all_shrink_to_their_least_and_then_only_those_that_grow() {
        assert_eq!(share(&[GROWS, FIXED], 0, 30), [Some((0, 15)), Some((15, 15))]);
        assert_eq!(share(&[GROWS, FIXED], 0, 14), [Some((0, 4)), Some((4, 10))]);
    }

    #[test]
    fn the_last_optional_one_is_the_first_to_be_left_out() {
        assert_eq!(share(&[OPTIONAL, FIXED, OPTIONAL], 0, 45), [Some((0, 20)), Some((20, 20)), None]);
        assert_eq!(share(&[OPTIONAL, FIXED], 0, 29), [None, Some((0, 20))]);
    }
}
