//! Reading, writing, ordering, locking and showing files.

pub mod disk;
pub(crate) mod lease;
pub mod natural;
pub mod place;
pub mod shown;
pub mod stamp;
pub mod text;
