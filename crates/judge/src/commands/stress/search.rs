//! Searches random cases for a failure, on every core.

use crate::parallel;
use crate::solution::Solution;
use crate::terminal::progress;
use crate::terminal::report::note;
use anyhow::{Context, Result};
use boj_harness::built_in::MAX_SIZE;
use boj_harness::problem::cases::Case;
use boj_harness::referee::{Attempt, Referee, TooLarge};
use boj_harness::run::Runner;
use boj_harness::store::hash::hash_name;
use boj_harness::verdict::Verdict;
use fastrand::Rng;
use std::collections::HashSet;
use std::io::IsTerminal;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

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

pub enum Outcome {
    Failed { number: usize, counterexample: Counterexample },
    Passed(Tally),
}

#[derive(Default)]
pub struct Tally {
    pub cases: usize,
    pub largest_size: usize,
    pub distinct_inputs: HashSet<String>,
}

/// What the workers share.
struct State {
    rng: Rng,
    started: usize,
    tally: Tally,
    time: Duration,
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
        tally: Tally::default(),
        time,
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
    Ok(match first {
        Some((number, found)) => Outcome::Failed { number, counterexample: found? },
        None => Outcome::Passed(tally),
    })
}

fn work(referee: &Referee, mut runner: Runner, candidate: &Candidate, state: &Mutex<State>) {
    let lock = || -> MutexGuard<State> { state.lock().unwrap_or_else(PoisonError::into_inner) };
    loop {
        let Some((number, seed, size)) = lock().next_case() else { return };
        let in_reach = referee.require_a_size_in_reach(size);
        let result =
            in_reach.and_then(|()| referee.generate(&mut runner, seed, size)).and_then(|input| {
                lock().tally.distinct_inputs.insert(hash_name(&input));
                try_input(referee, &mut runner, candidate, input, size)
            });
        lock().record(number, size, result);
        if referee.largest_size() == 0 {
            return;
        }
    }
}

impl State {
    /// Its number, seed and size.
    fn next_case(&mut self) -> Option<(usize, u64, usize)> {
        if self.first.is_some() || (self.started > 0 && self.began.elapsed() >= self.time) {
            return None;
        }
        self.started += 1;
        let size = size_of_case(self.started, &mut self.rng);
        Some((self.started, generator_seed(&mut self.rng), size))
    }

    /// Where there is no terminal, it gets a new line now and then.
    fn show_progress(&mut self) {
        let milliseconds = if std::io::stderr().is_terminal() { 100 } else { 2000 };
        if self.shown.elapsed().as_millis() >= milliseconds {
            self.shown = Instant::now();
            let (spent, total) = (self.began.elapsed().as_secs(), self.time.as_secs_f64());
            let line = format!("{} cases passed, {spent} of {total} s", self.tally.cases);
            if !progress::show(&line) {
                note(line);
            }
        }
    }

    fn record(&mut self, number: usize, size: usize, result: Result<Option<Counterexample>>) {
        match result.transpose() {
            Some(Err(error)) if error.is::<TooLarge>() => {}
            None => {
                self.tally.cases += 1;
                self.tally.largest_size = self.tally.largest_size.max(size);
                self.show_progress();
            }
            Some(found) if self.first.as_ref().is_none_or(|(first, _)| number < *first) => {
                self.first = Some((number, found));
            }
            Some(_) => {}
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
) -> Result<Option<Counterexample>> {
    let start: String = input.chars().take(200).collect();
    let context = || format!("on the input {start:?}");
    let case = referee.solve(runner, input, size).with_context(context)?;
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
    Ok((!attempt.run.ruling.is_accepted()).then_some(Counterexample { case, attempt, size }))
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
