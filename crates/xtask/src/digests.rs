//! Numbers that tell whether files have changed.

use compare::file_digest;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

/// Of the names and contents of all files below `folder`, but for what editors leave there.
pub fn of_folder(folder: &Path) -> u64 {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().flatten();
    let files = entries.filter(|it| it.file_type().is_file() && !is_litter(it.path()));
    let digests: Vec<_> = files.map(|it| (file_digest(it.path()), it.into_path())).collect();
    compare::digest(format!("{digests:?}").as_bytes())
}

/// Of this program, which is built anew when its sources or the toolchain change.
pub fn of_the_tool() -> u64 {
    let file = std::env::current_exe().and_then(fs::metadata).ok();
    compare::digest(format!("{:?}", file.map(|it| (it.len(), it.modified().ok()))).as_bytes())
}

/// Whether it is an editor's backup, lock or swap file.
pub fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let endings = ["~", "#", ".swp", ".swx", ".kate-swp"];
    name.starts_with(".#") || endings.iter().any(|ending| name.ends_with(ending))
}
