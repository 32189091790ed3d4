use std::fmt;
use std::time::Duration;

/// Repeated timings of one thing, shortest first.
pub struct Times(Vec<Duration>);

impl FromIterator<Duration> for Times {
    fn from_iter<I: IntoIterator<Item = Duration>>(times: I) -> Times {
        let mut times: Vec<_> = times.into_iter().collect();
        times.sort();
        Times(times)
    }
}

impl Times {
    /// The milliseconds within which this many in a hundred finished.
    fn within(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1000.0
    }
}

impl fmt::Display for Times {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "median {:.2} ms, ", self.within(50))?;
        if self.0.len() >= 100 {
            write!(out, "99% within {:.2} ms, ", self.within(99))?;
        }
        write!(out, "worst {:.2} ms, of {}", self.within(100), self.0.len())
    }
}
