//! Goes between a problem's link and the name of its crate.

use regex_lite::Regex;

/// A pattern for a link without its scheme, and the name that it gives.
const NAMES: [(&str, &str); 7] = [
    (r"(?:acmicpc\.net/problem|boj\.kr)/(\d+)", "boj${1}"),
    (r"acmicpc\.net/contest/problem/(\d+)/(\w+)", "boj-contest${1}-${2}"),
    (r"codeforces\.(?:com|net)/(?:[\w/]+/)?(?:contest|gym)/(\d+)/problem/(\w+)", "cf${1}${2}"),
    (r"codeforces\.(?:com|net)/problemset/(?:gym)?problem/(\d+)/(\w+)", "cf${1}${2}"),
    (r"atcoder\.jp/contests/[\w-]+/tasks/([a-z]\w*)", "${1}"),
    (r"cses\.fi/problemset/task/(\d+)", "cses${1}"),
    (r"programmers\.co\.kr/learn/courses/\d+/lessons/(\d+)", "programmers${1}"),
];

/// A pattern for a name, and the link that it gives.
const LINKS: [(&str, &str); 6] = [
    (r"boj(\d+)", "https://www.acmicpc.net/problem/${1}"),
    (r"cf(\d{1,5})([a-z]\d?)", "https://codeforces.com/contest/${1}/problem/${2}"),
    (r"cf(\d+)([a-z]\d?)", "https://codeforces.com/gym/${1}/problem/${2}"),
    (r"(a[brg]c\d{3})_([a-z1-4])", "https://atcoder.jp/contests/${1}/tasks/${1}_${2}"),
    (r"cses(\d+)", "https://cses.fi/problemset/task/${1}"),
    (r"programmers(\d+)", "https://school.programmers.co.kr/learn/courses/30/lessons/${1}"),
];

/// The labels that stand before a country's in a host, as in `ac.jp`, and so name no site.
const CATEGORIES: [&str; 10] = ["ac", "co", "com", "edu", "go", "gov", "ne", "net", "or", "org"];

const LONGEST_NAME: usize = 48;

fn translate(table: &[(&str, &str)], before: &str, text: &str) -> Option<String> {
    table.iter().find_map(|(pattern, template)| {
        let pattern = Regex::new(&format!("^{before}{pattern}$")).ok()?;
        pattern.is_match(text).then(|| pattern.replace(text, *template).into_owned())
    })
}

/// Whether a link leads to Programmers, whose problems are functions, and which takes no Rust.
pub fn is_programmers(link: &str) -> bool {
    known_name(link).is_some_and(|name| name.starts_with("programmers"))
}

pub fn link_of(name: &str) -> Option<String> {
    let link = translate(&LINKS, "", name)?;
    Some(old_atcoder_task(name).map_or(link.clone(), |task| link.replace(name, &task)))
}

/// The id of an AtCoder task, where that is not its contest and its letter.
fn old_atcoder_task(name: &str) -> Option<String> {
    /// The ABCs that shared their last two tasks with an ARC, from ARC 58 on.
    const SHARED: [u32; 46] = [
        42, 43, 44, 45, 46, 47, 48, 49, 50, 52, 53, 55, 56, 58, 59, 60, 62, 63, 65, 66, 67, 68, 69,
        71, 72, 74, 77, 78, 81, 82, 83, 86, 87, 90, 91, 92, 93, 94, 95, 97, 98, 101, 102, 107, 108,
        111,
    ];
    let (contest, letter) = name.split_once('_')?;
    let (series, round) = (contest.get(..3)?, contest.get(3..)?.parse().ok()?);
    let place = "abcd".find(letter)?;
    match (series, round) {
        ("abc", ..20) | ("arc", ..35) => Some(format!("{contest}_{}", place + 1)),
        ("abc", _) => {
            let arc = 58 + SHARED.iter().position(|&shared| shared == round)?;
            Some(format!("arc{arc:03}_{}", ["a", "b"][place.checked_sub(2)?]))
        }
        _ => None,
    }
}

pub fn without_scheme(link: &str) -> String {
    let rest = link.split_once("://").map_or(link, |(_, rest)| rest).trim_start_matches("www.");
    rest.split('#').next().unwrap_or(rest).trim_end_matches('/').to_lowercase()
}

/// The name of a problem on a known judge, which is the same for all forms of its link.
pub fn known_name(link: &str) -> Option<String> {
    let link = without_scheme(link);
    translate(&NAMES, r"(?:\w+\.)?", link.split('?').next()?.trim_end_matches('/'))
}

/// A name for any link. On an unknown judge it is the site and the end of the path.
pub fn name_of(link: &str) -> String {
    known_name(link).unwrap_or_else(|| {
        let (page, fragment) = (without_scheme(link), fragment(link));
        let (host, path) = page.split_once('/').unwrap_or((&page, ""));
        let site = host.rsplit('.').skip(1).find(|label| !CATEGORIES.contains(label));
        let site = site.filter(|site| site.starts_with(char::is_alphabetic));
        let words = format!("{}/{path}/{fragment}", site.unwrap_or("problem"));
        let mut words: Vec<&str> = (words.split(|c: char| !c.is_ascii_alphanumeric()))
            .enumerate()
            .filter(|&(at, word)| {
                at == 0 || !["", "problem", "problems", "task", "tasks"].contains(&word)
            })
            .map(|(_, word)| word)
            .collect();
        words.drain(1..words.len().saturating_sub(4).max(1));
        words.join("-").chars().take(LONGEST_NAME).collect()
    })
}

fn fragment(link: &str) -> String {
    link.split_once('#').map_or("", |(_, fragment)| fragment).to_lowercase()
}

/// Whether two links lead to one page, which may show several problems.
pub fn same_page(a: &str, b: &str) -> bool {
    !a.is_empty() && without_scheme(a) == without_scheme(b)
}

pub fn same_fragment(a: &str, b: &str) -> bool {
    fragment(a) == fragment(b)
}

/// The place in its contest that a title starts with, such as `C1` in `C1. Towers`.
pub fn label(title: &str) -> Option<String> {
    translate(&[(r"(?:Problem )?([A-Z]{1,2}\d?)(?:[.:]| -) .*", "${1}")], "", title)
}

/// The task's own link, where `link` is Codeforces' page of all problems of a contest.
pub fn task_link(link: &str, title: &str) -> String {
    let contest =
        translate(&[(r"(.*codeforces\.\w+/.*\d)/problems/?(?:[?#].*)?", "${1}")], "", link);
    contest
        .zip(label(title))
        .map_or(link.to_owned(), |(contest, label)| format!("{contest}/problem/{label}"))
}
