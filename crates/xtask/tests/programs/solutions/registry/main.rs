use itertools::{chain, iproduct, izip, Either, EitherOrBoth, Itertools};

macro_rules! show {
    ($($value:expr;)*) => { $(println!("{:?}", $value);)* };
}

fn main() {
    let v = || [3, 1, 4, 1, 5, 9, 2, 6].into_iter();
    show! {
        iproduct!(0..2, 0..2, 0..2).collect_vec();
        izip!(v(), 0.., "abc".chars()).collect_vec();
        chain!(v(), [7], Some(8)).collect_vec();
        chain([1], [2]).collect_vec();
        v().all_equal();
        v().all_unique();
        v().array_combinations::<2>().count();
        v().at_most_one().is_err();
        v().batching(|it| Some(it.next()? + it.next()?)).collect_vec();
        v().cartesian_product("ab".chars()).collect_vec();
        v().chunk_by(|x| x % 2).into_iter().map(|(key, run)| (key, run.count())).collect_vec();
        v().chunks(3).into_iter().map(|chunk| chunk.sum::<i32>()).collect_vec();
        v().circular_tuple_windows::<(_, _)>().collect_vec();
        v().coalesce(|a, b| if a < b { Ok(b) } else { Err((a, b)) }).collect_vec();
        v().take(2).collect_array::<2>();
        v().take(3).collect_tuple::<(_, _, _)>();
        v().combinations(3).nth(7);
        (0..3).combinations_with_replacement(2).collect_vec();
        [vec![1], vec![2]].into_iter().concat();
        v().contains(&9);
        v().counts()[&1];
        v().counts_by(|x| x % 2)[&0];
        v().sorted().dedup().collect_vec();
        v().sorted().dedup_with_count().collect_vec();
        v().dropping(6).collect_vec();
        v().duplicates().collect_vec();
        v().take(1).exactly_one().ok();
        v().find_position(|&x| x > 4);
        v().format("-").to_string();
        v().format_with(" ", |x, f| f(&format_args!("<{x}>"))).to_string();
        v().get(2..4).collect_vec();
        v().interleave(0..2).collect_vec();
        Itertools::intersperse(v(), 0).collect_vec();
        v().map(|x| (x % 2, x)).into_group_map()[&1];
        v().into_grouping_map_by(|x| x % 3).sum()[&0];
        v().join(", ");
        v().k_largest(2).collect_vec();
        v().k_smallest(3).collect_vec();
        [0..2, 1..3].into_iter().kmerge().collect_vec();
        v().max_set_by_key(|x| x % 3);
        (0..3).merge(1..4).collect_vec();
        (0..3).merge_join_by(2..4, |a, b| a.cmp(b)).map(EitherOrBoth::left).collect_vec();
        v().min_set();
        v().minmax().into_option();
        (0..2).map(|_| 0..2).multi_cartesian_product().collect_vec();
        v().map(|x| (x, -x)).multiunzip::<(Vec<_>, Vec<_>)>();
        v().next_tuple::<(_, _)>();
        v().pad_using(9, |_| 0).last();
        v().partition_map::<Vec<_>, Vec<_>, _, _, _>(|x| if x > 3 { Either::Left(x) } else { Either::Right(x) });
        v().peekable().peeking_take_while(|&x| x < 5).count();
        (0..3).permutations(2).collect_vec();
        v().position_max();
        v().position_min_by_key(|x| x % 3);
        v().positions(|x| x == 1).collect_vec();
        (0..3).powerset().collect_vec();
        v().sorted_by_key(|x| -x).collect_vec();
        v().sorted_unstable().rev().collect_vec();
        v().sum1::<i32>();
        v().tail(2).collect_vec();
        v().take_while_inclusive(|&x| x < 4).collect_vec();
        v().tree_reduce(|a, b| a - b);
        v().take(4).tuple_combinations::<(_, _, _)>().collect_vec();
        v().tuple_windows::<(_, _)>().collect_vec();
        v().tuples::<(_, _, _)>().collect_vec();
        v().unique().collect_vec();
        v().unique_by(|x| x % 3).collect_vec();
        v().take(2).with_position().collect_vec();
        v().zip_eq(0..8).last();
        v().zip_longest(0..2).map(|pair| pair.or(0, 0)).collect_vec();
    }
}
