//! Copying and moving. Nothing is replaced without asking, and a directory is never replaced.

use std::collections::HashMap;

use crate::desktop::shell::{Job, Reply, Transfer};
use crate::game::folder::{Directory, FileName};
use crate::host::disc::{DiscError, Drive, Replace};
use crate::messages::{Language, Token};

/// Whether each name in a directory is that of another directory.
fn kinds(drive: &impl Drive) -> Result<HashMap<String, bool>, DiscError> {
    Ok(drive.catalogue()?.into_iter().map(|info| (key(&info.name), info.is_directory)).collect())
}

/// A disc may ignore case, so two names that differ only in that are taken to clash.
fn key(name: &FileName) -> String {
    name.to_string().to_lowercase()
}

pub fn run<D: Drive>(
    root: &D,
    from: &Directory,
    job: &Transfer,
    language: Language,
) -> Result<Reply, DiscError> {
    let (source, target) = (root.within(from)?, root.within(&job.into)?);
    let (here, there) = (kinds(&source)?, kinds(&target)?);
    for (index, (old, new)) in job.names.iter().enumerate() {
        let is_directory = here.get(&key(old)) == Some(&true);
        let refusal = |token| Ok(Reply::Failed(language.fill(token, &[new])));
        let may_replace = job.replace && index == 0;
        match there.get(&key(new)) {
            _ if is_directory && from.child(old).contains(&job.into) => return refusal(Token::IntoItself),
            Some(&is_other)
                if is_other || is_directory || (*from == job.into && old.matches_in_any_case(new)) =>
            {
                return refusal(Token::DiscAlreadyExists);
            }
            Some(_) if !may_replace => {
                let rest = Transfer { names: job.names[index..].to_vec(), replace: true, ..job.clone() };
                return Ok(Reply::Exists { name: new.clone(), retry: Job::Transfer(rest) });
            }
            _ => {}
        }
        if !(job.moves && source.relocate(old, &target, new)?) {
            copy((&source, old), (&target, new), is_directory, Replace::allowed_if(may_replace))?;
            if job.moves {
                source.delete(old)?;
            }
        }
    }
    if let ([(_, new)], true) = (&job.names[..], job.moves && *from == job.into) {
        return Ok(Reply::Done(language.fill(Token::Renamed, &[new])));
    }
    let done = if job.moves { Token::MovedTo } else { Token::CopiedTo };
    Ok(Reply::Done(language.fill(done, &[&job.names.len(), &job.into])))
}

fn copy<D: Drive>(
    (source, old): (&D, &FileName),
    (target, new): (&D, &FileName),
    is_directory: bool,
    replace: Replace,
) -> Result<(), DiscError> {
    if !is_directory {
        return target.write(new, &source.bytes(old)?, replace);
    }
    target.make_directory(new)?;
    let (source, target) =
        (source.within(&Directory::ROOT.child(old))?, target.within(&Directory::ROOT.child(new))?);
    let mut inside = source.catalogue()?.into_iter();
    inside.try_for_each(|info| {
        copy((&source, &info.name), (&target, &info.name), info.is_directory, Replace::Never)
    })
}
