//! Makes a tree of a YAML text, within limits. A scalar stays the text that it was written as,
//! since `007` in a sample is no number.
//!
//! The parser limits the depth. The parsers that also limit what aliases expand to need a later Rust.

use anyhow::{bail, ensure, Context, Result};
use granit_parser::{Event, Options, Parser, ScalarStyle, StrInput};
use serde_json::{Map, Value};
use std::collections::HashMap;

const MOST_DEPTH: usize = 32;
/// For the tree, with every alias expanded and a copy of every anchor.
const MOST_BYTES: usize = 64 << 20;
/// What each value counts for, besides its text.
const BYTES_OF_A_VALUE: usize = 64;

struct Reader<'a> {
    events: Parser<'a, StrInput<'a>>,
    /// Maps an anchor to its value, and the bytes that this counts for.
    anchors: HashMap<usize, (Value, usize)>,
    bytes: usize,
}

pub fn parse(text: &str) -> Result<Value> {
    let mut options = Options::default();
    (options.flow_nesting_limit, options.block_nesting_limit) = (MOST_DEPTH, MOST_DEPTH);
    let events = Parser::new_from_str_with_options(text, options);
    let mut reader = Reader { events, anchors: HashMap::new(), bytes: 0 };
    let document = reader.next_value()?.context("it is empty")?;
    ensure!(reader.next_value()?.is_none(), "it holds more than one document");
    Ok(document)
}

impl Reader<'_> {
    /// `None` at the end of a list, a table or the text.
    fn next_value(&mut self) -> Result<Option<Value>> {
        let bytes_before = self.bytes;
        let (value, anchor) = loop {
            let Some((event, _)) = self.events.next().transpose()? else { return Ok(None) };
            match event {
                Event::Scalar { value, style, anchor_id, .. } => {
                    break (self.scalar(&value, style)?, anchor_id)
                }
                Event::SequenceStart { anchor_id, .. } => break (self.list()?, anchor_id),
                Event::MappingStart { anchor_id, .. } => break (self.table()?, anchor_id),
                Event::Alias { anchor_id, .. } => return self.alias(anchor_id).map(Some),
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => return Ok(None),
                _ => {}
            }
        };
        self.count(BYTES_OF_A_VALUE)?;
        if anchor != 0 {
            let bytes = self.bytes - bytes_before;
            self.count(bytes)?;
            self.anchors.insert(anchor, (value.clone(), bytes));
        }
        Ok(Some(value))
    }

    fn scalar(&mut self, text: &str, style: ScalarStyle) -> Result<Value> {
        self.count(text.len())?;
        let is_null = matches!(style, ScalarStyle::Plain { .. })
            && ["", "~", "null", "Null", "NULL"].contains(&text);
        Ok(if is_null { Value::Null } else { text.into() })
    }

    fn list(&mut self) -> Result<Value> {
        let mut list = Vec::new();
        while let Some(item) = self.next_value()? {
            list.push(item);
        }
        Ok(list.into())
    }

    fn table(&mut self) -> Result<Value> {
        let mut table = Map::new();
        while let Some(key) = self.next_value()? {
            let Value::String(key) = key else { bail!("a key is no text") };
            ensure!(!table.contains_key(&key), "it has the key {key:?} twice");
            table.insert(key, self.next_value()?.unwrap_or_default());
        }
        Ok(table.into())
    }

    fn alias(&mut self, anchor: usize) -> Result<Value> {
        let bytes = self.anchors.get(&anchor).context("an alias lies inside its own anchor")?.1;
        self.count(bytes)?;
        Ok(self.anchors[&anchor].0.clone())
    }

    fn count(&mut self, bytes: usize) -> Result<()> {
        self.bytes += bytes;
        ensure!(self.bytes <= MOST_BYTES, "it expands to more than {} MB", MOST_BYTES >> 20);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn scalars_stay_text_and_aliases_are_expanded() {
        let tree = parse("a: &x [007, '~', 1.50]\nb: *x\nc: ~\nd:\ne: |\n  * &\n").unwrap();
        let list = json!(["007", "~", "1.50"]);
        assert_eq!(tree, json!({"a": list, "b": list, "c": null, "d": null, "e": "* &\n"}));
    }

    #[test]
    fn nothing_is_lost_in_silence() {
        for text in ["a: 1\na: 2", "a: 1\n---\na: 2", "", "a: &x [*x]"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_chain_of_aliases_cannot_nest_without_end() {
        let levels = (1..5000).map(|n| format!("l{n}: &l{n} [*l{}]\n", n - 1));
        let error = parse(&format!("l0: &l0 x\n{}", String::from_iter(levels))).unwrap_err();
        assert!(error.to_string().contains("expands to more"), "{error}");
    }
}
