//! Reading, writing, ordering and locking files.

pub(crate) mod disk;
pub(crate) mod lease;
pub mod natural;
pub mod text;
