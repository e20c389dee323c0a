//! Links, and what the table of judges makes of them.

use xtask::authoring::judges::*;
use xtask::authoring::links::*;

#[test]
fn links_give_names() {
    for (link, name) in [
        ("https://www.acmicpc.net/problem/1697", "boj1697"),
        ("https://codeforces.com/problemset/problem/4/A?locale=en", "cf4a"),
        ("https://m1.codeforces.com/contest/1234/problem/F2/", "cf1234f2"),
        ("https://atcoder.jp/contests/abc300/tasks/abc300_c", "abc300_c"),
        ("https://open.kattis.com/problems/hello", "kattis-hello"),
        ("https://judge.example/../../%EB/x?id=3", "judge-eb-x-id-3"),
        ("https://codeforces.net/contest/4/problem/A", "cf4a"),
        ("https://codeforces.com/group/Ab1/contest/219158/problem/A", "cf219158a"),
        (
            "https://codeforces.com/edu/course/2/lesson/4/1/practice/contest/273169/problem/B",
            "cf273169b",
        ),
        ("https://codeforces.com/problemset/gymProblem/100001/C", "cf100001c"),
        ("https://vjudge.net/contest/7#problem/A", "vjudge-contest-7-a"),
        ("https://onlinejudge.u-aizu.ac.jp/problems/0001", "u-aizu-0001"),
        ("https://acm.hdu.edu.cn/showproblem.php?pid=1000", "hdu-showproblem-php-pid-1000"),
        ("", "problem"),
    ] {
        assert_eq!(name_of(link), name);
    }
}

#[test]
fn names_give_links_that_give_them_back() {
    for name in ["boj1697", "cf4a", "cf100001b", "abc300_c", "cses1068", "programmers132266"] {
        assert_eq!(known_name(&link_of(name).unwrap()).unwrap(), name);
    }
    assert_eq!(link_of("boj1697-fast"), None);
}

#[test]
fn a_judge_is_known_by_its_host_alone() {
    let shown = |link| {
        settings(link).iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>()
    };
    assert_eq!(shown("https://www.acmicpc.net/problem/1"), ["source-limit-kb=512"]);
    assert_eq!(shown("https://open.kattis.com/problems/hello"), ["source-limit-kb=128"]);
    assert_eq!(
        shown("https://judge.yosupo.jp/problem/aplusb"),
        ["edition=\"2024\"", "source-limit-kb=1024"]
    );
    for other in ["https://notatcoder.jp/a", "https://vjudge.net/atcoder.jp", ""] {
        assert!(shown(other).is_empty(), "{other}");
    }
}
