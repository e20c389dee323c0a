//! Links, and the names that go with them.

use ::authoring::links::*;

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
fn old_atcoder_tasks_have_other_ids() {
    for (name, task) in [
        ("abc001_a", "abc001_1"),
        ("abc019_4", "abc019_4"),
        ("abc020_a", "abc020_a"),
        ("arc034_c", "arc034_3"),
        ("arc035_a", "arc035_a"),
        ("abc042_b", "abc042_b"),
        ("abc042_c", "arc058_a"),
        ("abc074_d", "arc083_b"),
        ("abc090_c", "arc091_a"),
        ("abc111_c", "arc103_a"),
    ] {
        let link = format!("https://atcoder.jp/contests/{}/tasks/{task}", &name[..6]);
        assert_eq!(link_of(name), Some(link));
    }
}
