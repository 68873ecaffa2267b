use itertools::Itertools;

pub fn area(side: u64) -> String {
    super::twice(side * crate::TABLE[0]).iter().join("x")
}
