use super::parsed::Parsed;
use super::*;
use fastrand::Rng;
use itertools::Itertools;

fn is_valid(problem: &BuiltIn, input: &str) -> bool {
    let (heading, body) = input.split_once('\n').unwrap();
    let heading = heading.split(' ').map(|token| token.parse().unwrap()).collect();
    (problem.is_valid)(&Parsed { heading, lines: body.lines().collect() })
}

#[test]
fn every_shape_keeps_to_the_statement() {
    for problem in BUILT_IN {
        for shape in problem.pitfalls.iter().chain(problem.worst) {
            assert!(is_valid(problem, &shape.input()), "{} {}", problem.id, shape.0);
        }
    }
}

#[test]
fn random_inputs_keep_to_the_statement_and_repeat_by_seed() {
    for (problem, size) in BUILT_IN.iter().cartesian_product(1..=MAX_SIZE) {
        let input = problem.random(size as u64, size);
        assert!(is_valid(problem, &input), "{} size {size}", problem.id);
        assert_eq!(input, problem.random(size as u64, size));
    }
}

#[test]
fn shrinking_stays_valid_and_comes_to_an_end() {
    for (problem, seed) in BUILT_IN.iter().cartesian_product(0..8) {
        let mut rng = Rng::with_seed(seed);
        let mut input = problem.random(seed, 2 + seed as usize);
        let ended = (0..2000).any(|_| {
            let candidates = (problem.smaller)(&input).collect_vec();
            for candidate in &candidates {
                assert!(*candidate != input && is_valid(problem, candidate), "{candidate}");
            }
            let Some(next) = rng.choice(candidates) else { return true };
            input = next;
            false
        });
        assert!(ended, "{} seed {seed}", problem.id);
    }
}
