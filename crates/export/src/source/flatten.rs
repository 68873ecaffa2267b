//! Puts the files of a crate into one text.
//!
//! ```text
//! mod dsu;                              mod dsu { <the text of dsu.rs> }
//! include!("gcd.rs");             ->    <the text of gcd.rs>
//! const N: &str = env!("NAME");         const N: &str = "what cargo sets it to";
//! ```
//!
//! What cannot be found stays as it is, for the compiler to report.

use super::config::Config;
use super::text::{Edits, Text};
use super::tokens::*;
use anyhow::{bail, ensure, Result};
use boj_harness::files::text::short_path;
use proc_macro2::{Group, Literal, TokenTree};
use std::path::{Path, PathBuf};

/// Deeper than any real crate, and so the sign of a file that includes itself.
const MOST_DEPTH: usize = 40;

/// Reads the crate whose root is `file`.
pub fn read(file: &Path, config: &Config) -> Result<Text> {
    config.snapshot.add(file);
    flatten(file, &Text::read(file)?, config)
}

/// `text` is that of the crate's root `file`.
pub fn flatten(file: &Path, text: &Text, config: &Config) -> Result<Text> {
    File { path: file, text, config, depth: 0, edits: Edits::default() }.flatten(None, true)
}

struct File<'a> {
    path: &'a Path,
    text: &'a Text,
    config: &'a Config,
    depth: usize,
    edits: Edits,
}

/// Where the files of the modules in some part of a file lie.
struct Folders {
    for_plain_modules: PathBuf,
    for_path_attributes: PathBuf,
}

impl File<'_> {
    /// `own_folder` is for a file such as `a.rs`, whose modules lie in `a/`.
    fn flatten(mut self, own_folder: Option<PathBuf>, holds_items: bool) -> Result<Text> {
        // A mistake such as a missing bracket is for the compiler to report.
        let Ok(tokens) = self.text.tokens() else { return Ok(self.text.clone()) };
        let for_plain_modules = own_folder.unwrap_or(self.folder().into());
        let folders = Folders { for_plain_modules, for_path_attributes: self.folder().into() };
        self.visit(&tokens, &folders, holds_items)?;
        Ok(self.text.edited(self.edits))
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(self.path)
    }

    fn visit(&mut self, tokens: &[TokenTree], folders: &Folders, holds_items: bool) -> Result<()> {
        for index in 0..tokens.len() {
            match tokens.split_at(index) {
                ([before @ .., keyword, name], [body, ..]) if is_ident(keyword, "mod") => {
                    self.module(before, name, body, folders)?;
                }
                (before, rest @ [TokenTree::Ident(_), bang, TokenTree::Group(arguments), ..])
                    if is_punct(bang, '!') =>
                {
                    self.call(before, rest, arguments, holds_items)?;
                }
                (_, [TokenTree::Group(group), ..]) => self.visit(&inside(group), folders, false)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// `body` is a semicolon, or the braces.
    fn module(
        &mut self,
        before: &[TokenTree],
        module: &TokenTree,
        body: &TokenTree,
        folders: &Folders,
    ) -> Result<()> {
        let attributes = attributes(before);
        let Some(name) = name(module) else { return Ok(()) };
        if attributes.iter().any(|attribute| self.config.allows(&attribute.content) == Some(false))
        {
            return Ok(());
        }
        let chosen = self.path_attribute(&attributes)?;
        let chosen =
            chosen.map(|(attribute, path)| (attribute, folders.for_path_attributes.join(path)));
        let usual = folders.for_plain_modules.join(name);
        if let TokenTree::Group(group) = body {
            let folder = chosen.map_or(usual, |(_, path)| path);
            let folders =
                Folders { for_plain_modules: folder.clone(), for_path_attributes: folder };
            return self.visit(&inside(group), &folders, true);
        }
        let (plain, nested) = (usual.with_extension("rs"), usual.join("mod.rs"));
        self.config.snapshot.add(&plain);
        self.config.snapshot.add(&nested);
        let (file, own_folder) = match &chosen {
            Some((_, path)) => (path.clone(), None),
            None if plain.is_file() && nested.is_file() => {
                bail!(
                    "{} and {} are both one module: keep one",
                    short_path(&plain),
                    short_path(&nested)
                )
            }
            None if plain.is_file() => (plain, Some(usual)),
            None => (nested, None),
        };
        self.config.snapshot.add(&file);
        if is_punct(body, ';') && file.is_file() {
            if let Some((attribute, _)) = chosen {
                self.edits.replace(attribute.range.clone(), "");
            }
            let text = self.load(&file, own_folder, true, [" {", "}"])?;
            self.edits.replace(range(body), text);
        }
        Ok(())
    }

    /// The attribute that gives a module's path, if one does, and that path.
    fn path_attribute<'a>(
        &self,
        attributes: &'a [Attribute],
    ) -> Result<Option<(&'a Attribute, String)>> {
        // Of several, the first in the file counts.
        for attribute in attributes.iter().rev() {
            let (applies, content) = match &attribute.content[..] {
                [_, TokenTree::Group(arguments)] if attribute.is("cfg_attr") => {
                    let arguments = inside(arguments);
                    let comma =
                        arguments.iter().position(|token| is_punct(token, ',')).unwrap_or(0);
                    (self.config.holds(&arguments[..comma]), arguments[comma..].to_vec())
                }
                content => (Some(true), content.to_vec()),
            };
            let path = content
                .windows(3)
                .find(|three| is_ident(&three[0], "path") && is_punct(&three[1], '='));
            match (path.and_then(|three| string_value(&three[2])), applies) {
                (Some(path), Some(true)) => return Ok(Some((attribute, path))),
                (Some(_), None) => {
                    let place = self.text.place(attribute.range.start);
                    bail!("{place}: a module whose file depends on the machine cannot be exported");
                }
                _ => {}
            }
        }
        Ok(None)
    }

    /// `call` starts with a macro's name, its `!` and its `arguments`.
    fn call(
        &mut self,
        mut before: &[TokenTree],
        call: &[TokenTree],
        arguments: &Group,
        holds_items: bool,
    ) -> Result<()> {
        let mut place = range(&call[0]).start..range(&call[2]).end;
        if let [earlier @ .., root, first, second] = before {
            if is_ident(root, "std") && are_colons(first, second) {
                (before, place.start) = (earlier, range(root).start);
            }
        }
        let file = || {
            self.string(&inside(arguments))
                .map(|path| self.folder().join(path))
                .inspect(|path| self.config.snapshot.add(path))
                .filter(|path| path.is_file())
        };
        let replacement: Option<Text> = match name(&call[0]).unwrap_or_default().as_str() {
            "env" => {
                self.string(&call[..3]).map(|value| Literal::string(&value).to_string().into())
            }
            "include_str" => file()
                .and_then(|path| std::fs::read_to_string(path).ok())
                .map(|text| Literal::string(&text).to_string().into()),
            "include_bytes" => file()
                .and_then(|path| std::fs::read(path).ok())
                .map(|bytes| Literal::byte_string(&bytes).to_string().into()),
            "include" => {
                let Some(file) = file() else { return Ok(()) };
                let starts_item = before
                    .last()
                    .is_none_or(|last| is_punct(last, ';') || matches!(last, TokenTree::Group(_)));
                if !(holds_items && starts_item) {
                    let is_one_token = Text::read(&file)?.tokens().is_ok_and(|all| all.len() == 1);
                    Some(self.load(
                        &file,
                        None,
                        false,
                        if is_one_token { ["", ""] } else { ["(", ")"] },
                    )?)
                } else if self.is_compiled(&attributes(before))? {
                    place.end = call
                        .get(3)
                        .filter(|next| is_punct(next, ';'))
                        .map_or(place.end, |end| range(end).end);
                    Some(self.load(&file, None, true, ["", ""])?)
                } else {
                    None
                }
            }
            _ => None,
        };
        if let Some(replacement) = replacement {
            self.edits.replace(place, replacement);
        }
        Ok(())
    }

    /// For an `include!` of items. Its attributes will stand before the first of them only, so a
    /// condition has to be settled here.
    fn is_compiled(&self, attributes: &[Attribute]) -> Result<bool> {
        let mut is_compiled = true;
        for attribute in attributes {
            let Some(allowed) = self.config.allows(&attribute.content) else {
                let place = self.text.place(attribute.range.start);
                bail!("{place}: an `include!` under this `cfg` cannot be exported: put it in a module");
            };
            is_compiled &= allowed;
        }
        Ok(is_compiled)
    }

    /// The value of a literal, an `env!` or a `concat!` of such.
    fn string(&self, tokens: &[TokenTree]) -> Option<String> {
        let [word, _, TokenTree::Group(arguments)] = tokens else {
            return string_value(tokens.first()?);
        };
        let arguments = inside(arguments);
        let mut parts =
            arguments.split(|token| is_punct(token, ',')).filter(|part| !part.is_empty());
        match name(word)?.as_str() {
            "env" => self.config.environment.get(&self.string(parts.next()?)?).cloned(),
            "concat" => parts.map(|part| self.string(part)).collect(),
            _ => None,
        }
    }

    /// Another file, flattened, on lines of its own between `open` and `close`.
    fn load(
        &self,
        path: &Path,
        own_folder: Option<PathBuf>,
        holds_items: bool,
        [open, close]: [&str; 2],
    ) -> Result<Text> {
        ensure!(
            self.depth < MOST_DEPTH,
            "{} includes itself",
            path.file_name().unwrap_or_default().to_string_lossy()
        );
        let (text, depth) = (&Text::read(path)?, self.depth + 1);
        let file = File { path, text, config: self.config, depth, edits: Edits::default() };
        let mut framed = Text::from(format!("{open}\n"));
        framed.push(file.flatten(own_folder, holds_items)?);
        framed.push(if framed.as_str().ends_with('\n') { "" } else { "\n" });
        framed.push(close);
        Ok(framed)
    }
}
