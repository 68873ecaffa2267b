//! The solution and the crates that it leads to, each loaded once something kept names it.

use super::parsed_crate::{Crate, Piece};
use super::{cut, imports, library, reach};
use crate::cargo::packages;
use crate::cargo::report::{Build, Dependency};
use crate::check::advice;
use crate::request::Request;
use crate::source::config::Config;
use crate::source::text::Text;
use crate::source::tokens;
use anyhow::{anyhow, Context, Result};
use boj_harness::compile::Built;
use boj_harness::language::package::Package;
use boj_harness::site::Site;
use boj_harness::store::project::Project;
use boj_harness::store::snapshot::Snapshot;
use cargo_metadata::PackageId;
use std::collections::{BTreeMap, BTreeSet};

pub struct Crates<'a> {
    project: &'a Project,
    site: &'static Site,
    package: Option<&'a Package>,
    build: Option<&'a Build>,
    has_debug_assertions: bool,
    /// Those of the crates that have been loaded.
    pub files_read: Snapshot,
    /// The solution comes first.
    loaded: Vec<Crate>,
    ids: Vec<Option<&'a PackageId>>,
    /// For each crate that is not the user's own, the one that they added and that led to it.
    brought_by: Vec<Option<String>>,
    /// For each crate, all that it may name.
    available: Vec<Vec<Dependency<'a>>>,
}

impl<'a> Crates<'a> {
    pub fn new(
        request: &Request<'a>,
        solution: Text,
        config: Config,
        build: Option<&'a Build>,
    ) -> Result<Self> {
        let file = solution.file_at(0).map(String::from);
        let solution = Crate::load(solution, config, None, file.as_deref())?;
        let available = vec![build.map(Build::of_the_solution).unwrap_or_default()];
        Ok(Self {
            project: request.project,
            site: request.site,
            package: request.package,
            files_read: Snapshot::default(),
            build,
            has_debug_assertions: request.has_debug_assertions,
            loaded: vec![solution],
            ids: vec![None],
            brought_by: vec![None],
            available,
        })
    }

    /// The solution and the crates, pruned or whole; or else why one cannot be exported.
    pub fn pieces(&mut self, prunes: bool) -> Result<Built<Vec<Piece<'_>>>> {
        // A crate that is loaded can make more of the others needed, and those can name more.
        let mut kept = loop {
            self.mark(prunes);
            let mut has_grown = false;
            let (mut kept, mut pending) = (BTreeMap::new(), BTreeSet::from([0]));
            while let Some(index) = pending.pop_first() {
                let text = cut::cut(&self.loaded[index].text, &self.loaded[index].root);
                let named = self.named_in(&text, index)?;
                for dependency in &named {
                    if let Some(refusal) = self.refusal(index, dependency) {
                        return Ok(Built::CompileError(refusal));
                    }
                    match self.loaded[index].dependencies.get(&dependency.name) {
                        Some(other) => {
                            pending.extend(Some(*other).filter(|other| !kept.contains_key(other)))
                        }
                        None => {
                            self.link(index, dependency)?;
                            has_grown = true;
                        }
                    }
                }
                kept.insert(index, (text, named));
            }
            if !has_grown {
                break kept;
            }
        };
        // A macro of the library may name a crate on the solution's behalf.
        for dependency in self.available[0].clone() {
            let id = Some(&dependency.library.package_id);
            if !dependency.is_the_sites && kept.keys().any(|&index| self.ids[index] == id) {
                self.link(0, &dependency)?;
                kept.entry(0).and_modify(|(_, named)| named.push(dependency));
            }
        }
        let piece = |(index, (text, named)): (usize, (Text, Vec<Dependency>))| {
            let of = &self.loaded[index];
            let module = |name: &String| self.loaded[of.dependencies[name]].module.clone();
            Piece {
                of,
                text,
                modules: named
                    .iter()
                    .map(|named| (named.name.clone(), module(&named.name)))
                    .collect(),
            }
        };
        Ok(Built::Ready(kept.into_iter().map(piece).collect()))
    }

    /// Where the compiler's `errors` lie in a crate that came with one of which the site has another
    /// version, the way out is to take the site's.
    pub fn refuse_another_version(&self, errors: &str) -> Result<()> {
        for (loaded, added) in self.loaded.iter().zip(&self.brought_by) {
            let Some(added) = added.as_ref().filter(|added| self.site.rust.has_crate(added)) else {
                continue;
            };
            if errors.contains(&loaded.label()) {
                let cause = anyhow!("it does not compile as part of one file");
                return Err(advice::unexportable(
                    self.site,
                    self.package,
                    added,
                    &loaded.module,
                    cause,
                ));
            }
        }
        Ok(())
    }

    fn mark(&self, prunes: bool) {
        if prunes {
            imports::drop_dangling(&self.loaded, &reach::mark_what_is_reached(&self.loaded));
        } else {
            self.loaded.iter().for_each(|owner| reach::mark_all(&owner.root));
        }
    }

    fn named_in(&self, text: &Text, index: usize) -> Result<Vec<Dependency<'a>>> {
        let mut named = self.available[index].clone();
        named.retain(|dependency| {
            !dependency.is_the_sites && text.as_str().contains(&dependency.name)
        });
        if !named.is_empty() {
            let roots = tokens::path_roots(&text.tokens()?);
            named.retain(|dependency| roots.contains(&dependency.name));
        }
        Ok(named)
    }

    fn refusal(
        &self,
        index: usize,
        Dependency { name, library, .. }: &Dependency,
    ) -> Option<String> {
        let obstacle =
            self.build?.obstacle(library).filter(|_| !library::is_proconio_derive(library))?;
        let refusal = format!("error: the crate `{name}` {obstacle}, so it cannot be exported");
        Some(match &self.brought_by[index] {
            Some(added) => {
                format!(
                    "{refusal}, and `{added}` needs it\n{}",
                    advice::way_round(self.site, self.package, added)
                )
            }
            None if self.site.rust.has_crate(name) => {
                format!("{refusal}\n{}", advice::way_round(self.site, self.package, name))
            }
            None => refusal,
        })
    }

    /// Makes `dependency` known to the crate at `index`, loading it if need be.
    fn link(&mut self, index: usize, dependency: &Dependency<'a>) -> Result<()> {
        let id = Some(&dependency.library.package_id);
        let position = self.ids.iter().position(|other| *other == id);
        if position.is_none() {
            let added = self.brought_by[index].clone().unwrap_or(dependency.name.clone());
            self.load(dependency).map_err(|error| {
                advice::unexportable(self.site, self.package, &added, &dependency.name, error)
            })?;
            self.brought_by.push(Some(added).filter(|_| !packages::is_own(dependency.library)));
            self.ids.push(id);
        }
        let position = position.unwrap_or(self.loaded.len() - 1);
        self.loaded[index].dependencies.insert(dependency.name.clone(), position);
        Ok(())
    }

    fn load(&mut self, Dependency { name, library, .. }: &Dependency<'a>) -> Result<()> {
        let build = self.build.context("there is no package")?;
        let (mut loaded, package) = library::read(
            self.project,
            build,
            library,
            self.has_debug_assertions,
            &self.files_read,
        )?;
        loaded.module = name.clone();
        while self.loaded.iter().any(|other| other.module == loaded.module) {
            loaded.module.push('_');
        }
        self.loaded.push(loaded);
        self.available.push(build.dependencies(&package, &library.features));
        Ok(())
    }
}
