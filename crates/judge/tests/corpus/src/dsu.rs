/// Disjoint sets.
pub struct Dsu {
    parent: Vec<usize>,
}

impl Dsu {
    pub fn new(n: usize) -> Self {
        Self { parent: (0..n).collect() }
    }

    // A comment that goes with its method.
    pub fn unreached_method(&self) {}

    pub fn root(&mut self, x: usize) -> usize {
        // Path compression.
        if self.parent[x] != x {
            self.parent[x] = self.root(self.parent[x]);
        }
        self.parent[x]
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.root(a), self.root(b));
        self.parent[a] = b;
    }

    /// The solution cannot see this, so its own trait's method of this name has to run.
    #[allow(dead_code)]
    pub(crate) fn describe(&self) -> &'static str {
        "private"
    }
}

#[cfg(test)]
mod tests;
