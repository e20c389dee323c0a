//! What each online judge asks of a submission, as public sources had it in December 2026.

use super::links;
use super::scaffold::Settings;
use toml_edit::Array;

struct Judge {
    sites: &'static [&'static str],
    /// Its one edition, unless it has 2021.
    edition: Option<&'static str>,
    /// In KB of 1024 bytes, rounded down, where that is known.
    source_limit: Option<i64>,
    /// The crates that contestants most use of those that it has, with their versions where known.
    crates: &'static str,
}

const UNKNOWN: Judge = Judge { sites: &[], edition: None, source_limit: None, crates: "" };

const JUDGES: [Judge; 8] = [
    Judge { sites: &["acmicpc.net", "boj.kr"], source_limit: Some(512), ..UNKNOWN },
    Judge { sites: &["codeforces.com", "codeforces.net"], source_limit: Some(64), ..UNKNOWN },
    Judge {
        sites: &["atcoder.jp"],
        edition: Some("2024"),
        crates: "ac-library-rs@0.2 fixedbitset@0.5 indexmap@2 itertools@0.14 num@0.4 \
            num-bigint@0.4 num-integer@0.1 num-traits@0.2 ordered-float@5 pathfinding@4 \
            petgraph@0.8 proconio@0.5 rand@0.9 rustc-hash@2 smallvec@1 superslice@1",
        ..UNKNOWN
    },
    Judge {
        sites: &["judge.yosupo.jp"],
        edition: Some("2024"),
        source_limit: Some(1024),
        crates: "",
    },
    Judge { sites: &["kattis.com"], source_limit: Some(128), ..UNKNOWN },
    Judge { sites: &["codechef.com"], source_limit: Some(48), ..UNKNOWN },
    Judge { sites: &["cses.fi"], source_limit: Some(125), crates: "rand", ..UNKNOWN },
    Judge { sites: &["u-aizu.ac.jp"], edition: Some("2018"), ..UNKNOWN },
];

fn judge_of(link: &str) -> &'static Judge {
    let page = links::without_scheme(link);
    let host = format!(".{}", page.split(['/', '?', ':']).next().unwrap_or_default());
    let is_its =
        |judge: &&Judge| judge.sites.iter().any(|site| host.ends_with(&format!(".{site}")));
    JUDGES.iter().find(is_its).unwrap_or(&UNKNOWN)
}

/// The edition of the judge at `link`, if it has no choice of them.
pub fn only_edition(link: &str) -> Option<&'static str> {
    judge_of(link).edition
}

/// The settings of a problem at `link` that follow from its judge.
pub fn settings(link: &str) -> Settings {
    let Judge { edition, source_limit, crates, .. } = judge_of(link);
    let crates = Some(crates.split_whitespace().collect::<Array>()).filter(|all| !all.is_empty());
    let settings = [
        ("edition", edition.map(Into::into)),
        ("source-limit-kb", source_limit.map(Into::into)),
        ("judge-crates", crates.map(Into::into)),
    ];
    settings.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}
