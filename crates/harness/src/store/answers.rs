//! Answers that are worked out once for a command, such as a compiler's version.

use anyhow::Result;
use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Answer = Arc<OnceLock<Box<dyn Any + Send + Sync>>>;

/// Clones share their answers.
#[derive(Clone, Default)]
pub struct Answers(Arc<Mutex<HashMap<(TypeId, String), Answer>>>);

impl Answers {
    /// Calls `ask` only the first time that this question is put. Other threads wait for that.
    pub fn once<V: Any + Clone + Send + Sync>(
        &self,
        question: impl Hash,
        ask: impl FnOnce() -> V,
    ) -> V {
        let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer =
            Arc::clone(answers.entry((TypeId::of::<V>(), hash_name(question))).or_default());
        drop(answers);
        let answer = answer.get_or_init(|| Box::new(ask()));
        answer.downcast_ref::<V>().expect("the type is part of the key").clone()
    }

    /// The same, where asking can fail.
    pub fn try_once<V: Any + Clone + Send + Sync>(
        &self,
        question: impl Hash,
        ask: impl FnOnce() -> Result<V>,
    ) -> Result<V> {
        let answer = self.once(question, || ask().map_err(|error| format!("{error:#}")));
        answer.map_err(anyhow::Error::msg)
    }
}

/// A file name for whatever is made from `key`.
pub fn hash_name(key: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
