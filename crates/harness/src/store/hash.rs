//! Short names for long things.

use std::hash::{DefaultHasher, Hash, Hasher};

/// A file name for whatever is made from `key`.
pub fn hash_name(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
