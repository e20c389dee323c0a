use itertools::Itertools;
use shared::{run_on, OrPrint, Random, Writer};

#[test]
fn integers_print_as_in_std() {
    let mut random = Random::new(3);
    let powers = (0..39).map(|exponent| 10i128.pow(exponent));
    let mut values =
        powers.flat_map(|power| [power - 1, power, -power]).chain(0..20_000).collect_vec();
    values.extend((0..20_000).map(|_| random.int(i128::MIN..=i128::MAX) >> random.int(0..=127)));
    macro_rules! each {
        ($($int:ty)*) => {$(
            let values = values.iter().map(|&x| x as $int).chain([<$int>::MIN, <$int>::MAX]).collect_vec();
            let printed = run_on("", |_, output| output.println_all(&values, ", ")).unwrap();
            assert!(printed == values.iter().join(", ") + "\n", stringify!($int));
        )*};
    }
    each!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);
}

#[test]
fn text_and_results() {
    let printed = run_on("", |_, output| {
        output.print('é')?;
        output.println(String::from("a"))?;
        output.println_all([""; 0], " ")?;
        output.println_result((vec![vec![-1, 2], vec![]]).as_slice())?;
        output.println_result([true, false])?;
        output.println_result("숨 \"'\\\n")
    });
    assert_eq!(printed.unwrap(), "éa\n\n[[-1, 2], []]\n[true, false]\n\"숨 \\\"'\\\\\\n\"\n");
}

#[test]
fn tuples_and_fallbacks() {
    let printed = run_on("", |_, output| {
        let both = [Some(7u64), None].map(|value| value.or_print(-1));
        output.println((1, 'a', "b", (2u8, -3), both[1]))?;
        output.println_result(both)?;
        writeln!(output, "{:>3}|{}", both[1], both.iter().join("|"))
    });
    assert_eq!(printed.unwrap(), "1 a b 2 -3 -1\n[7, -1]\n -1|7|-1\n");
}

#[test]
fn a_writer_sends_what_it_holds_when_it_goes_out_of_scope() {
    let mut sent = Vec::new();
    Writer::new(&mut sent).print_grid(&shared::grid::Grid::new(1, 2, 7), " ").unwrap();
    assert_eq!(sent, b"7 7\n");
}

#[test]
fn reals_lists_bytes_and_types_of_ones_own() {
    struct Point(i32);
    impl std::fmt::Display for Point {
        fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
            write!(formatter, "<{}>", self.0)
        }
    }
    let printed = run_on("", |_, output| {
        let (points, word) = (vec![Point(1), Point(2)], String::from("ab"));
        output.println((1e21, 2.5e-9f32, true, word.as_str()))?;
        output.println(Point(0))?;
        output.println((&points, &points[1..], [(3, 'x')]))?;
        output.println_all([Some(vec![4, 5]), None].map(|path| path.or_print(-1)), "|")?;
        output.println_bytes(word.as_bytes())
    });
    let expected =
        "1000000000000000000000 0.0000000025 true ab\n<0>\n<1> <2> <2> 3 x\n4 5|-1\nab\n";
    assert_eq!(printed.unwrap(), expected);
}

#[test]
fn bytes_that_are_no_text_keep_their_place() {
    let mut sent = Vec::new();
    let mut output = Writer::new(&mut sent);
    output.print(1).and_then(|()| output.println_bytes(b"\xff")).unwrap();
    output.println(2).and_then(|()| output.flush()).unwrap();
    drop(output);
    assert_eq!(sent, b"1\xff\n2\n");
}
