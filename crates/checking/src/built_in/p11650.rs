//! 11650 좌표 정렬하기 (point sort)

use super::inputs::{pairs_text, record_count, with_one_simpler, without_runs};
use super::knowledge::{BlockTests, BuiltIn, Largest, Shape, Smaller};
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use proconio::input;
use proconio::source::once::OnceSource;

const MOST: usize = 100_000;
const FAR: i32 = 100_000;

type Point = (i32, i32);

pub const POINTS: BuiltIn = BuiltIn {
    id: "11650",
    title: "좌표 정렬하기",
    seconds: 1,
    megabytes: 256,
    solve,
    pitfalls: &[
        Shape("one-point", |_| text(&[(-FAR, FAR)])),
        Shape("corners", |_| text(&iproduct!([FAR, 0, -FAR], [FAR, 0, -FAR]).collect_vec())),
        Shape("equal-x", |rng| text(&distinct(20, || (7, rng.i32(-50..50))))),
        Shape("digit-counts", |_| {
            let values = (0..=5).map(|power| 10_i32.pow(power)).flat_map(|n| [n, n - 1, -n]);
            text(&iproduct!(values.clone(), values).collect_vec())
        }),
    ],
    worst: &[
        Shape("scattered", |rng| text(&scattered(rng))),
        Shape("one-column", |rng| text(&distinct(MOST, || (-FAR, rng.i32(-FAR..=FAR))))),
        Shape("descending", |rng| text(&scattered(rng).into_iter().sorted().rev().collect_vec())),
    ],
    random,
    smaller,
    check: None,
    picture: None,
    block_tests: BlockTests {
        refused: &[
            ("0\n", r#"1: expected a point count from 1 to 1000000, found "0""#),
            ("1000001\n", r#"1: expected a point count from 1 to 1000000, found "1000001""#),
            (
                "1\n1 1000001\n",
                r#"2: expected a coordinate from -1000000 to 1000000, found "1000001""#,
            ),
            (
                "1\n-1000001 1\n",
                r#"2: expected a coordinate from -1000000 to 1000000, found "-1000001""#,
            ),
            ("1\n- 1\n", r#"2: expected a coordinate from -1000000 to 1000000, found "-""#),
            ("1\n1.5 1\n", r#"2: expected a coordinate from -1000000 to 1000000, found "1.5""#),
        ],
        tolerated: &[("repeated_points", "3\n1 2\n0 5\n1 2\n", "0 5\n1 2\n1 2\n")],
        largest,
        long_input: Some(("99999", "-12 345\n")),
    },
    #[cfg(test)]
    is_valid: |input| {
        matches!(input.heading[..], [n @ 1..=100_000] if input.has_pairs(n, -100_000..=100_000))
            && input.pairs().all_unique()
    },
};

fn solve(input: &str) -> String {
    input! { from OnceSource::from(input), points: [(i32, i32)] }
    points.iter().sorted().map(|(x, y)| format!("{x} {y}")).join("\n") + "\n"
}

fn text(points: &[Point]) -> String {
    pairs_text(points.len(), points)
}

fn distinct(count: usize, point: impl FnMut() -> Point) -> Vec<Point> {
    std::iter::repeat_with(point).unique().take(count).collect()
}

fn scattered(rng: &mut Rng) -> Vec<Point> {
    distinct(MOST, || (rng.i32(-FAR..=FAR), rng.i32(-FAR..=FAR)))
}

fn random(rng: &mut Rng, size: usize) -> String {
    let centre = rng.i32(1 - FAR..FAR);
    let mut coordinate = || match rng.u8(..5) {
        0 => [-FAR, 1 - FAR, FAR - 1, FAR][rng.usize(..4)],
        1 => rng.i32(-FAR..=FAR),
        2 => rng.i32(-12..=12),
        _ => centre + rng.i32(-1..=1),
    };
    text(&distinct(record_count(size), || (coordinate(), coordinate())))
}

fn smaller(input: &str) -> Smaller {
    input! { from OnceSource::from(input), points: [(i32, i32)] }
    // Moving every point at once keeps equal coordinates equal.
    let scaled = iproduct!([FAR + 1, 10, 2], [true, false]).map(|(divisor, along_x)| {
        let scale = |&(x, y): &Point| if along_x { (x / divisor, y) } else { (x, y / divisor) };
        points.iter().map(scale).collect_vec()
    });
    let scaled = scaled.filter(|moved| *moved != points).collect_vec();
    let nearer_points = |&(x, y): &Point| {
        nearer_zero(x).map(|x| (x, y)).chain(nearer_zero(y).map(|y| (x, y))).collect()
    };
    let candidates =
        without_runs(points.clone()).chain(scaled).chain(with_one_simpler(points, nearer_points));
    Box::new(
        candidates
            .filter(|points| !points.is_empty() && points.iter().all_unique())
            .map(|points| text(&points)),
    )
}

fn nearer_zero(value: i32) -> impl Iterator<Item = i32> {
    [0, 1, 2, value / 10, value / 2].into_iter().unique().filter(move |n| n.abs() < value.abs())
}

fn largest() -> Largest {
    let points = ["1000000 -1000000\n", "-1000000 1000000\n", "999999 1\n", "-1000000 -1000000\n"];
    let input = format!("1000000\n{}", points.concat().repeat(250_000));
    let sorted = [3, 1, 2, 0].map(|index| points[index].repeat(250_000));
    Largest { input, answer: sorted.concat(), is_whole: true }
}
