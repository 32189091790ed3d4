//! How many of the device's pixels make one of the desktop's.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize, Serializer};

const WHOLE: i32 = 100;

/// A factor of 1 or more, in hundredths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "f64")]
pub struct Scale(i32);

impl Scale {
    pub const ONE: Scale = Scale(WHOLE);
    /// The most that a player may ask for.
    pub const LARGEST_CHOICE: Scale = Scale(8 * WHOLE);
    const LARGEST: Scale = Scale(32 * WHOLE);

    /// For a factor that a host reports, which has to be put up with.
    pub fn nearest(factor: f64) -> Scale {
        Scale(((factor * f64::from(WHOLE)).round() as i32).clamp(WHOLE, Scale::LARGEST.0))
    }

    /// The scales that a menu offers.
    pub fn steps() -> impl Iterator<Item = Scale> {
        [100, 125, 150, 175, 200, 250, 300, 400, 500, 600, 700, 800].into_iter().map(Scale)
    }

    pub fn factor(self) -> f64 {
        f64::from(self.0) / f64::from(WHOLE)
    }

    pub fn is_whole(self) -> bool {
        self.0 % WHOLE == 0
    }

    pub fn times(self, other: Scale) -> Scale {
        Scale(self.down(other.0).min(Scale::LARGEST.0))
    }

    /// A length or a coordinate on the device, rounded down. Every edge is placed by this.
    #[inline]
    pub fn down(self, length: i32) -> i32 {
        (i64::from(length) * i64::from(self.0)).div_euclid(WHOLE.into()) as i32
    }

    pub fn up(self, length: i32) -> i32 {
        -self.down(-length)
    }

    /// The desktop's row or column that covers this one of the device's.
    pub fn back(self, device: i32) -> i32 {
        ((i64::from(device) + 1) * i64::from(WHOLE) - 1).div_euclid(self.0.into()) as i32
    }
}

impl Default for Scale {
    fn default() -> Scale {
        Scale::ONE
    }
}

/// A scale that a player may not choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadScale;

impl fmt::Display for BadScale {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a scale is from {} to {}", Scale::ONE, Scale::LARGEST_CHOICE)
    }
}

impl TryFrom<f64> for Scale {
    type Error = BadScale;

    fn try_from(factor: f64) -> Result<Scale, BadScale> {
        (1.0..=Scale::LARGEST_CHOICE.factor())
            .contains(&factor)
            .then(|| Scale::nearest(factor))
            .ok_or(BadScale)
    }
}

impl FromStr for Scale {
    type Err = BadScale;

    /// Takes the French decimal comma too.
    fn from_str(text: &str) -> Result<Scale, BadScale> {
        text.replace(',', ".").parse::<f64>().map_err(|_| BadScale)?.try_into()
    }
}

impl fmt::Display for Scale {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.factor().fmt(out)
    }
}

impl Serialize for Scale {
    /// A whole scale is an integer, which earlier releases can read.
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        if self.is_whole() { out.serialize_i32(self.0 / WHOLE) } else { out.serialize_f64(self.factor()) }
    }
}

#[cfg(test)]
mod tests {
    use super::{BadScale, Scale};

    #[test]
    fn each_device_pixel_leads_back_to_the_desktop_pixel_that_drew_it() {
        for scale in [1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 2.63].map(Scale::nearest) {
            for x in -50..50 {
                assert!((scale.down(x)..scale.down(x + 1)).all(|device| scale.back(device) == x), "{scale}");
            }
        }
    }

    #[test]
    fn a_choice_is_a_number_from_one_to_eight() {
        let read = |text: &str| text.parse::<Scale>().map(|scale| scale.to_string());
        assert_eq!(["2", "1.25", "1,5", "8.0"].map(|text| read(text).unwrap()), ["2", "1.25", "1.5", "8"]);
        assert_eq!(["0", "0.99", "8.01", "NaN", "inf", "-2", ""].map(read), [const { Err(BadScale) }; 7]);
    }
}
