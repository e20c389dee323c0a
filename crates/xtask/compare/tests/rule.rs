use compare::{Rule, Split};

fn check(rule: Rule, answer: &str, right: &[&str], wrong: &[&str]) {
    for (outputs, expected) in [(right, true), (wrong, false)] {
        for output in outputs {
            let objection = rule.objection(answer.as_bytes(), output.as_bytes());
            assert_eq!(objection.is_none(), expected, "{answer:?} against {output:?}");
        }
    }
}

fn objection(answer: &str, output: &str) -> String {
    Rule::exact(Split::Lines).objection(answer.as_bytes(), output.as_bytes()).unwrap()
}

#[test]
fn lines() {
    let right = ["1 2\n\n3", "1 2 \r\n\t\r\n3\r\n\r\n"];
    let wrong = ["", "\n1 2\n\n3", "1  2\n\n3", " 1 2\n\n3", "1 2\n3", "1 2", "1 2\n\n3\n\n4"];
    check(Rule::exact(Split::Lines), "1 2\n\n3\n", &right, &wrong);
    check(Rule::exact(Split::Lines), "", &["", "\n"], &["0"]);
}

#[test]
fn tokens() {
    check(
        Rule::exact(Split::Tokens),
        "1 2\n3",
        &["\n1\n2  3"],
        &["12 3", "1 2", "1 2 3 4", "1 2 3.0"],
    );
}

#[test]
fn values() {
    let wrong =
        [r#"[12, "a, \" b"]"#, r#"[1 2, "a, \" b"]"#, r#"[1, 2, "a,\" b"]"#, r#"[1, 2, "a, \"b"]"#];
    check(Rule::exact(Split::Values), r#"[1,2,"a, \" b"]"#, &[r#"[ 1, 2, "a, \" b" ]"#], &wrong);
}

#[test]
fn tolerance() {
    let rule = Rule { split: Split::Tokens, tolerance: Some(1e-6), ignore_case: false };
    check(
        rule,
        "0.5 yes",
        &["0.500001 yes", "5e-1 yes"],
        &["0.500002 yes", "nan yes", "inf yes", "0.5 Yes"],
    );
    check(rule, "2000000", &["2000001.5"], &["2000003.0", "2000001"]);
    check(rule, "nan", &[], &["nan", "NaN", "1"]);
    check(rule, "inf", &["inf"], &["1e300", "-inf"]);
}

#[test]
fn a_difference_deep_in_a_long_output_is_shown_briefly() {
    let answer: String = (1..=200_000).map(|line| format!("{line} ok\n")).collect();
    let text = objection(&answer, &answer.replace("\n150000 ok", "\n150000 no"));
    assert!(text.starts_with("line 150000, token 2: expected \"ok\", found \"no\"\n"), "{text}");
    assert!(text.contains("149999 | 149999 ok") && text.len() < 400, "{text}");

    let answer = "7 ".repeat(100_000);
    let text = objection(&format!("{answer}1 {answer}"), &format!("{answer}2 {answer}"));
    assert!(text.starts_with("line 1, token 100001:") && text.contains("7 2 7"), "{text}");
    assert!(text.len() < 400, "{text}");
}

#[test]
fn the_reason_is_named() {
    assert!(objection("1 2", "1  2").ends_with("note: only white space differs\n"));
    assert!(objection("1", "\n1").ends_with("note: only white space differs\n"));
    assert!(!objection("1 2", "12").contains("white space"));
    assert!(objection("1\n2", "1\n").contains("expected \"2\", found the end of the output"));
}

#[test]
fn every_pair_of_short_texts_gets_the_verdict_of_a_plain_comparison() {
    let mut texts = vec![String::new()];
    for shorter in 0..85 {
        texts.extend(["a", "é", " ", "\n"].map(|c| texts[shorter].clone() + c));
    }
    let plain =
        |text: &str| text.trim_end().lines().map(|l| l.trim_end().to_owned()).collect::<Vec<_>>();
    for answer in &texts {
        for output in &texts {
            let objection =
                Rule::exact(Split::Lines).objection(answer.as_bytes(), output.as_bytes());
            assert_eq!(
                objection.is_none(),
                plain(answer) == plain(output),
                "{answer:?} {output:?}"
            );
        }
    }
}

#[test]
fn a_ctrl_z_that_ends_an_answer_is_no_part_of_it() {
    for answer in ["7\r\n\x1a", "7\x1a\r\n"] {
        check(Rule::exact(Split::Lines), answer, &["7\n"], &["", "8"]);
    }
    check(Rule::exact(Split::Lines), "7", &[], &["7\x1a"]);
}

#[test]
fn only_reals_that_nearly_agree_point_to_the_tolerance() {
    assert!(objection("0.333333333", "0.333333334").contains("`tolerance"));
    for (answer, output) in [("0.3", "0.4"), ("1000000001", "1000000002"), ("0.5 1", "0.5  1")] {
        assert!(!objection(answer, output).contains("`tolerance"), "{answer}");
    }
}

#[test]
fn a_negative_zero_is_named_and_no_tolerance_is_advised() {
    let text = objection("1.50 0.00", "1.50 -0.00");
    assert!(text.contains("negative zero") && !text.contains("tolerance"), "{text}");
    assert!(!objection("0.00", "-0.01").contains("negative zero"));
}
