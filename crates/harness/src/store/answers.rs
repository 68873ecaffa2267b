//! Answers that are worked out once for a command, such as a compiler's version.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

type Answer = Arc<OnceLock<Box<dyn Any + Send + Sync>>>;

/// Clones share their answers.
#[derive(Clone, Default)]
pub struct Answers(Arc<Mutex<HashMap<(TypeId, String), Answer>>>);

impl Answers {
    /// Threads that ask the same question wait for one of them to answer it.
    pub fn get<V: Any + Clone + Send + Sync>(
        &self,
        question: String,
        ask: impl FnOnce() -> V,
    ) -> V {
        let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let answer = Arc::clone(answers.entry((TypeId::of::<V>(), question)).or_default());
        drop(answers);
        let answer = answer.get_or_init(|| Box::new(ask()));
        answer.downcast_ref::<V>().expect("the type is part of the key").clone()
    }
}
