//! Reading, writing, ordering and locking files.

pub mod disk;
pub(crate) mod lease;
pub mod natural;
pub mod text;
