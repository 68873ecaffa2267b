use super::*;
use itertools::Itertools;

/// Whether `input` keeps to its problem's statement, checked apart from the generators.
fn is_valid(id: &str, input: &str) -> bool {
    let (heading, body) = input.split_once('\n').unwrap();
    let heading = heading.split(' ').map(|token| token.parse::<usize>().unwrap()).collect_vec();
    let number = |token: &str| token.parse::<i32>().unwrap();
    let pairs = || body.split_whitespace().map(number).tuples::<(_, _)>();
    let within = |low, high| pairs().all(|(a, b)| low <= a.min(b) && a.max(b) <= high);
    let (records, valid) = match (id, &heading[..]) {
        ("1181", &[n @ 1..=20_000]) => {
            let letters = |word: &str| word.bytes().all(|byte| byte.is_ascii_lowercase());
            (n, body.lines().all(|word| (1..=50).contains(&word.len()) && letters(word)))
        }
        ("11650", &[n @ 1..=100_000]) => (n, within(-100_000, 100_000) && pairs().all_unique()),
        ("11724", &[n @ 1..=1000, m]) => {
            let mut seen = vec![vec![false; n + 1]; n + 1];
            let mut is_new = |u: i32, v: i32| {
                u != v && !std::mem::replace(&mut seen[u.min(v) as usize][u.max(v) as usize], true)
            };
            (m, within(1, n as i32) && pairs().all(|(u, v)| is_new(u, v)))
        }
        ("11729", &[1..=20]) => (0, true),
        ("5213", &[n @ 1..=500]) => (n * n - n / 2, within(1, 6)),
        _ => return false,
    };
    valid && body.lines().count() == records
}

#[test]
fn every_shape_keeps_to_the_statement() {
    for generator in SHIPPED {
        for shape in generator.edges.iter().chain(generator.worst) {
            assert!(is_valid(generator.id, &shape.input()), "{} {}", generator.id, shape.0);
        }
    }
}

#[test]
fn random_inputs_keep_to_the_statement_and_repeat_by_seed() {
    for (generator, size) in SHIPPED.into_iter().cartesian_product(1..=MAX_SIZE) {
        let input = generator.random(size as u64, size);
        assert!(is_valid(generator.id, &input), "{} size {size}", generator.id);
        assert_eq!(input, generator.random(size as u64, size));
    }
}

#[test]
fn shrinking_stays_valid_and_comes_to_an_end() {
    for (generator, seed) in SHIPPED.into_iter().cartesian_product(0..8) {
        let mut rng = Rng::with_seed(seed);
        let mut input = generator.random(seed, 2 + seed as usize);
        let ended = (0..2000).any(|_| {
            let candidates = (generator.smaller)(&input).collect_vec();
            for candidate in &candidates {
                assert!(*candidate != input && is_valid(generator.id, candidate), "{candidate}");
            }
            rng.choice(candidates).map(|next| input = next).is_none()
        });
        assert!(ended, "{} seed {seed}", generator.id);
    }
}
