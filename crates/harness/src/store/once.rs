//! A cache of what is worked out once for a command, such as a compiler's version.

use super::hash::hash_name;
use anyhow::Result;
use std::any::Any;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// What is asked, and a hash of what it is asked about.
type Key = (&'static str, String);
type Slot = Arc<OnceLock<Box<dyn Any + Send + Sync>>>;

/// Clones share their contents.
#[derive(Clone, Default)]
pub struct OnceCache(Arc<Mutex<HashMap<Key, Slot>>>);

impl OnceCache {
    /// Calls `work` only the first time that `question` is asked about `subject`. Other threads
    /// wait for that. Each place that asks has a `question` of its own.
    pub fn get<V: Any + Clone + Send + Sync>(
        &self,
        question: &'static str,
        subject: impl Hash,
        work: impl FnOnce() -> V,
    ) -> V {
        let slot = self.slot((question, hash_name(subject)));
        let value = slot.get_or_init(|| Box::new(work()));
        value.downcast_ref::<V>().expect("two places ask one question").clone()
    }

    /// The same, where the work can fail.
    pub fn try_get<V: Any + Clone + Send + Sync>(
        &self,
        question: &'static str,
        subject: impl Hash,
        work: impl FnOnce() -> Result<V>,
    ) -> Result<V> {
        let value = self.get(question, subject, || work().map_err(|error| format!("{error:#}")));
        value.map_err(anyhow::Error::msg)
    }

    fn slot(&self, key: Key) -> Slot {
        let mut slots = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(slots.entry(key).or_default())
    }
}
