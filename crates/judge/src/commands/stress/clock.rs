//! How much of `--seconds` a search has used.

use std::time::Duration;

/// To wait for an input that gets no answer is not to search. On a busy machine a few such waits
/// would use up all of the time, so they are left out of it, up to as long again.
pub struct Clock {
    pub allowed: Duration,
    workers: u32,
    /// By all of the workers together.
    waited: Duration,
}

impl Clock {
    pub fn new(allowed: Duration, workers: usize) -> Self {
        Self { allowed, workers: workers as u32, waited: Duration::ZERO }
    }

    pub fn leave_out(&mut self, wait: Duration) {
        self.waited += wait;
    }

    /// While one worker waits, the others search on.
    pub fn used(&self, since_the_start: Duration) -> Duration {
        let lost = self.waited / self.workers;
        since_the_start.saturating_sub(lost.min(self.allowed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn waits_are_not_counted_up_to_as_long_again() {
        let seconds = Duration::from_secs;
        let mut clock = Clock::new(seconds(10), 2);
        assert_eq!(clock.used(seconds(10)), seconds(10));
        clock.leave_out(seconds(5));
        clock.leave_out(seconds(7));
        assert_eq!(clock.used(seconds(10)), seconds(4));
        clock.leave_out(seconds(100));
        assert_eq!(clock.used(seconds(20)), seconds(10));
    }
}
