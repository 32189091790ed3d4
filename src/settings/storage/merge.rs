//! Joining two copies' changes to one file.

use std::collections::HashSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::{Table, Value};

/// `theirs`, with the changes that led from `base` to `mine`. Tables are joined key by key, and lists as
/// sets. If that makes no sense, as when two jobs are given one key, it is `mine`.
pub fn merge<T: Serialize + DeserializeOwned + Clone>(base: &T, mine: &T, theirs: &T) -> T {
    let [base_table, mine_table, theirs] =
        [base, mine, theirs].map(|value| Table::try_from(value).unwrap_or_default());
    tables(&base_table, &mine_table, theirs).try_into().unwrap_or_else(|_| mine.clone())
}

fn tables(base: &Table, mine: &Table, mut theirs: Table) -> Table {
    theirs.retain(|key, _| mine.contains_key(key) || !base.contains_key(key));
    for (key, value) in mine.iter().filter(|&(key, value)| base.get(key) != Some(value)) {
        let joined = match (value, theirs.remove(key)) {
            (Value::Table(mine), Some(Value::Table(theirs))) => {
                tables(base.get(key).and_then(Value::as_table).unwrap_or(&Table::new()), mine, theirs).into()
            }
            (Value::Array(mine), Some(Value::Array(theirs))) => {
                sets(base.get(key).and_then(Value::as_array).map_or(&[], Vec::as_slice), mine, theirs).into()
            }
            _ => value.clone(),
        };
        theirs.insert(key.clone(), joined);
    }
    theirs
}

fn sets(base: &[Value], mine: &[Value], mut theirs: Vec<Value>) -> Vec<Value> {
    let spelt = |list: &[Value]| list.iter().map(Value::to_string).collect::<HashSet<_>>();
    let (in_base, in_mine, in_theirs) = (spelt(base), spelt(mine), spelt(&theirs));
    let has = |set: &HashSet<String>, item: &Value| set.contains(&item.to_string());
    theirs.retain(|item| has(&in_mine, item) || !has(&in_base, item));
    theirs.extend(mine.iter().filter(|item| !has(&in_base, item) && !has(&in_theirs, item)).cloned());
    theirs
}
