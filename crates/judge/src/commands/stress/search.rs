//! Searches random cases for a failure, on every core.

use super::clock::Clock;
use crate::parallel;
use crate::solution::Solution;
use crate::terminal::progress;
use crate::terminal::report::note;
use anyhow::{Context, Result};
use boj_harness::built_in::MAX_SIZE;
use boj_harness::problem::cases::Case;
use boj_harness::referee::{Attempt, NoAnswer, Referee, Solved};
use boj_harness::run::Runner;
use boj_harness::store::hash::hash_name;
use boj_harness::verdict::Verdict;
use fastrand::Rng;
use std::collections::HashSet;
use std::io::IsTerminal;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A reference that answers none of this many cases is broken.
const MOST_WITH_NO_ANSWER: usize = 10;
/// An input up to this size is not slow for being large.
pub const TINY_SIZE: usize = 4;

pub struct Candidate<'a> {
    pub solution: &'a Solution,
    /// The same with checks on, which then runs too.
    pub checked: Option<Solution>,
}

pub struct Counterexample {
    pub case: Case,
    pub attempt: Attempt,
    /// The size that the generator was asked for.
    pub size: usize,
}

/// What has come of one input.
pub enum Tried {
    Passed,
    Failed(Box<Counterexample>),
    NoAnswer(NoAnswer),
}

pub struct Outcome {
    pub tally: Tally,
    /// With the number of its case.
    pub failure: Option<(usize, Counterexample)>,
}

#[derive(Default)]
pub struct Tally {
    /// These three count only the cases that have passed.
    pub cases: usize,
    pub largest_size: usize,
    pub distinct_inputs: HashSet<String>,
    /// The hashes of the inputs that the reference was too slow for.
    pub unanswered: HashSet<String>,
    pub shortest_unanswered: Option<NoAnswer>,
}

/// What the workers share.
struct State {
    rng: Rng,
    started: usize,
    /// How many cases have not been judged.
    left_out: usize,
    /// Larger cases are passed over, since they would most likely only cost a wait.
    size_limit: usize,
    tally: Tally,
    clock: Clock,
    began: Instant,
    shown: Instant,
    /// The failure, or the error of the judge, that has the lowest case number so far.
    first: Option<(usize, Result<Counterexample>)>,
}

/// Cases are numbered as they start, and the lowest that fails counts. So a seed gives the same
/// failure, however many cores there are and whichever of them is quicker.
pub fn search(
    referee: &Referee,
    candidate: &Candidate,
    seed: u64,
    time: Duration,
) -> Result<Outcome> {
    let runners: Vec<Runner> =
        (0..parallel::cores()).map(|_| referee.runner()).collect::<Result<_>>()?;
    let state = Mutex::new(State {
        rng: Rng::with_seed(seed),
        started: 0,
        left_out: 0,
        size_limit: MAX_SIZE,
        tally: Tally::default(),
        clock: Clock::new(time, runners.len()),
        began: Instant::now(),
        shown: Instant::now(),
        first: None,
    });
    std::thread::scope(|scope| {
        for runner in runners {
            scope.spawn(|| work(referee, runner, candidate, &state));
        }
    });
    let State { first, tally, .. } = state.into_inner().unwrap_or_else(PoisonError::into_inner);
    let failure = match first {
        Some((number, found)) => Some((number, found?)),
        None => None,
    };
    Ok(Outcome { tally, failure })
}

fn work(referee: &Referee, mut runner: Runner, candidate: &Candidate, state: &Mutex<State>) {
    let lock = || -> MutexGuard<State> { state.lock().unwrap_or_else(PoisonError::into_inner) };
    loop {
        let Some((number, seed, size)) = lock().next_case() else { return };
        let input = match referee.generate(&mut runner, seed, size) {
            Ok(input) => input,
            Err(error) => return lock().record_an_end(number, Err(error)),
        };
        let hash = hash_name(&input);
        if lock().tally.unanswered.contains(&hash) {
            lock().left_out += 1;
            continue;
        }
        let asked = Instant::now();
        match try_input(referee, &mut runner, candidate, input, size) {
            Ok(Tried::Passed) => lock().record_a_pass(hash, size),
            Ok(Tried::NoAnswer(no_answer)) => {
                lock().record_no_answer(hash, size, no_answer, asked.elapsed())
            }
            Ok(Tried::Failed(found)) => lock().record_an_end(number, Ok(*found)),
            Err(error) => lock().record_an_end(number, Err(error)),
        }
    }
}

impl State {
    /// Its number, seed and size.
    fn next_case(&mut self) -> Option<(usize, u64, usize)> {
        let is_over = match self.tally.cases {
            0 => self.left_out >= MOST_WITH_NO_ANSWER,
            _ => self.clock.used(self.began.elapsed()) >= self.clock.allowed,
        };
        if is_over || self.first.is_some() {
            return None;
        }
        loop {
            self.started += 1;
            let size = size_of_case(self.started, &mut self.rng);
            let seed = generator_seed(&mut self.rng);
            if size <= self.size_limit {
                return Some((self.started, seed, size));
            }
        }
    }

    /// Where there is no terminal, it gets a new line now and then.
    fn show_progress(&mut self) {
        let milliseconds = if std::io::stderr().is_terminal() { 100 } else { 2000 };
        if self.shown.elapsed().as_millis() >= milliseconds {
            self.shown = Instant::now();
            let spent = self.clock.used(self.began.elapsed()).as_secs();
            let total = self.clock.allowed.as_secs_f64();
            let line = format!("{} cases passed, {spent} of {total} s", self.tally.cases);
            if !progress::show(&line) {
                note(line);
            }
        }
    }

    fn record_a_pass(&mut self, hash: String, size: usize) {
        self.tally.cases += 1;
        self.tally.largest_size = self.tally.largest_size.max(size);
        self.tally.distinct_inputs.insert(hash);
        self.show_progress();
    }

    fn record_no_answer(&mut self, hash: String, size: usize, no_answer: NoAnswer, wait: Duration) {
        self.clock.leave_out(wait);
        self.left_out += 1;
        self.tally.unanswered.insert(hash);
        // The first such input may have met a fault of the reference, which larger ones do not.
        if self.tally.unanswered.len() > 1 && size > TINY_SIZE {
            self.size_limit = self.size_limit.min(size * 2 / 3);
        }
        let (shortest, input) = (&mut self.tally.shortest_unanswered, &no_answer.input);
        let is_shorter =
            |other: &NoAnswer| (input.len(), input) < (other.input.len(), &other.input);
        if shortest.as_ref().is_none_or(is_shorter) {
            *shortest = Some(no_answer);
        }
        self.show_progress();
    }

    fn record_an_end(&mut self, number: usize, found: Result<Counterexample>) {
        if self.first.as_ref().is_none_or(|(first, _)| number < *first) {
            self.first = Some((number, found));
        }
    }
}

/// Small cases are quick and find most mistakes, so half of them are of size 10 or less. But
/// a slow solution must meet a large one too, so the thirtieth is of the largest size.
fn size_of_case(number: usize, rng: &mut Rng) -> usize {
    let largest = (2 + number.min(MAX_SIZE).pow(2) / 9).min(MAX_SIZE);
    if matches!(number, 10 | 20 | 30) {
        return largest;
    }
    ((largest + 1) as f64).powf(rng.f64()) as usize
}

/// Small enough for a generator that reads it with `atoi`.
pub fn generator_seed(rng: &mut Rng) -> u64 {
    rng.u64(..1 << 31)
}

pub fn try_input(
    referee: &Referee,
    runner: &mut Runner,
    candidate: &Candidate,
    input: String,
    size: usize,
) -> Result<Tried> {
    let start: String = input.chars().take(200).collect();
    let context = || format!("on the input {start:?}");
    let case = match referee.solve(runner, input, size).with_context(context)? {
        Solved::Case(case) => case,
        Solved::NoAnswer(no_answer) => return Ok(Tried::NoAnswer(no_answer)),
    };
    let mut judge = |Solution { program, limits, .. }: &Solution| {
        referee.judge(runner, program, &case, *limits).with_context(context)
    };
    let mut attempt = judge(candidate.solution)?;
    if let Some(checked) = candidate.checked.as_ref().filter(|_| attempt.run.ruling.is_accepted()) {
        let second = judge(checked)?;
        if second.run.ruling.verdict == Verdict::RuntimeError {
            attempt = second;
        }
    }
    if attempt.is_accepted() {
        return Ok(Tried::Passed);
    }
    Ok(Tried::Failed(Box::new(Counterexample { case, attempt, size })))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_reach_the_largest_soon_and_stay_mostly_small() {
        let mut rng = Rng::with_seed(1);
        let sizes: Vec<usize> = (1..=1000).map(|number| size_of_case(number, &mut rng)).collect();
        assert!(sizes.iter().all(|size| (1..=MAX_SIZE).contains(size)));
        assert!(sizes[..5].iter().all(|&size| size <= 4) && sizes[..30].contains(&MAX_SIZE));
        assert!(sizes.iter().filter(|&&size| size <= 15).count() > 500);
    }
}
